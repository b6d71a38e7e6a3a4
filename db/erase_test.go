package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"mancala/internal/enginetest"
)

func TestErasingLeavesNoNameInTheFilesAndASharedGameWithTheOtherPlayer(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	d := open(t, filepath.Join(folder, "test.db"))
	defer func() { enginetest.Must(t, d.Close()) }()
	gone, _, noGone := d.CreateProfile(ctx, "", Learner{Name: "Wilhelmina"})
	stays, _, noStays := d.CreateProfile(ctx, "", Learner{Name: "Bartholomew"})
	enginetest.Must(t, errors.Join(noGone, noStays,
		d.CreateGame(ctx, Game{ID: "alone", Seats: [2]int64{0, gone.ID}}), d.CreateGame(ctx, Game{ID: "shared", Seats: [2]int64{gone.ID, stays.ID}}),
		d.SaveStepRun(ctx, StepRun{LearnerID: gone.ID, Rev: 1}, &Attempt{Answer: "her answer"}), d.EraseLearner(ctx, gone.ID)))

	_, alone := d.Game(ctx, "alone")
	if shared, err := d.Game(ctx, "shared"); err != nil || shared.Seats != [2]int64{0, stays.ID} || !errors.Is(alone, ErrNotFound) {
		t.Errorf("shared: %+v, %v; alone: %v", shared, err, alone)
	}
	var stored []byte
	for _, name := range []string{"test.db", "test.db-wal"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		enginetest.Must(t, err)
		stored = append(stored, data...)
	}
	for text, want := range map[string]bool{"Wilhelmina": false, "her answer": false, "Bartholomew": true} {
		if bytes.Contains(stored, []byte(text)) != want {
			t.Errorf("%q in the files: %v", text, !want)
		}
	}
}
