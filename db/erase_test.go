package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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

// holdReader keeps a view of the database as it is now, as a backup does, until release is called.
func holdReader(t *testing.T, path string) (release func()) {
	conn := connect(path, "mode=ro")
	reader, err := conn.BeginTx(t.Context(), nil)
	enginetest.Must(t, err)
	_, err = queryOne(t.Context(), reader, singleColumn[int], `SELECT count(*) FROM learners`)
	enginetest.Must(t, err)
	return func() { enginetest.Must(t, errors.Join(reader.Rollback(), conn.Close())) }
}

func inFiles(t *testing.T, path, text string) bool {
	for _, data := range folderContents(t, filepath.Dir(path)) {
		if strings.Contains(data, text) {
			return true
		}
	}
	return false
}

func awaitWipe(t *testing.T, path, name string) {
	for tries := 0; inFiles(t, path, name); tries++ {
		if tries == 3000 {
			t.Fatal("the name is still in the files")
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestErasingBesideAReaderSaysSoAndFinishesByItself(t *testing.T) {
	d, ctx := fresh(t), t.Context()
	d.writer.checkpointTimeout = time.Millisecond
	gone, _, err := d.CreateProfile(ctx, "", Learner{Name: "Wilhelmina"})
	enginetest.Must(t, err)
	release := holdReader(t, d.path)

	err = d.EraseLearner(ctx, gone.ID)
	if !errors.Is(err, ErrStillInFile) || !inFiles(t, d.path, "Wilhelmina") {
		t.Errorf("erasing gave %v", err)
	}
	_, _, err = d.CreateProfile(ctx, "", Learner{})
	enginetest.Must(t, err)
	if d.Checkpoint() == nil {
		t.Error("the file was said to be whole by itself")
	}
	release()
	awaitWipe(t, d.path, "Wilhelmina")
	var wait int64
	err = d.write(ctx, func(t *tx) (err error) {
		wait, err = queryOne(ctx, t, singleColumn[int64], `PRAGMA busy_timeout`)
		return err
	})
	if err != nil || wait != busyTimeout.Milliseconds() {
		t.Errorf("writes now wait %d ms for a lock: %v", wait, err)
	}
}

func TestAWipeThatAKillCutShortIsFinishedAtTheNextStart(t *testing.T) {
	d := fresh(t)
	gone, _, err := d.CreateProfile(t.Context(), "", Learner{Name: "Wilhelmina"})
	enginetest.Must(t, err)
	enginetest.Must(t, d.writeStatements(t.Context(), func(t *tx) { t.eraseLearners(`SELECT ?1`, gone.ID) }))
	path := killedCopy(t, d)
	if !inFiles(t, path, "Wilhelmina") {
		t.Fatal("there is nothing to wipe")
	}
	restarted := open(t, path)
	awaitWipe(t, path, "Wilhelmina")
	enginetest.Must(t, restarted.Close())
}
