package db

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"mancala/internal/enginetest"
)

// classWith makes a class of pupils, with ids from 1 in a fresh database.
func classWith(t *testing.T, d *DB, names ...string) {
	t.Helper()
	noClass := d.writeStatements(t.Context(), func(t *tx) { t.exec(`INSERT INTO classes (name, code, created_at) VALUES ('2B', 'CODE', 0)`) })
	enginetest.Must(t, errors.Join(noClass, d.ChangePupils(t.Context(), 1, func([]Pupil) (added []Pupil, _ error) {
		for i, name := range names {
			added = append(added, Pupil{Learner: Learner{Name: name}, Card: fmt.Sprint(i)})
		}
		return added, nil
	})))
}

func mergeSecondIntoFirst(t *testing.T, d *DB) {
	t.Helper()
	first := func(class []Pupil) (Pupil, error) { return class[0], nil }
	enginetest.Must(t, d.MergePupils(t.Context(), Merge{ClassID: 1, AbsorbedID: 2, Kept: first, CheckUps: ownCheckUps}))
}

func TestAMergedPupilTakesTheOthersPlaceInATournament(t *testing.T) {
	d := fresh(t)
	classWith(t, d, "Sam Ito", "Sam Itoh", "Bo")
	enginetest.Must(t, d.StartBatch(t.Context(), Batch{ClassID: 1, Number: 1, Tournament: &Tournament{Members: []int64{2, 3}}}))
	mergeSecondIntoFirst(t, d)
	tournament, err := d.Tournament(t.Context(), 1)
	if err != nil || !slices.Equal(tournament.Members, []int64{1, 3}) {
		t.Errorf("the members are %v, %v", tournament.Members, err)
	}
}

func TestAnAliasIsErasedWithItsPupil(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	d := open(t, path)
	classWith(t, d, "Sam Ito", "Sam Formername")
	mergeSecondIntoFirst(t, d)
	aliases, err := d.Aliases(t.Context(), 1)
	enginetest.Must(t, errors.Join(err, d.EraseLearner(t.Context(), 1), d.Close()))
	file, err := os.ReadFile(path)
	enginetest.Must(t, err)
	if !slices.Equal(aliases, []Alias{{Name: "Sam Formername"}}) || bytes.Contains(file, []byte("Formername")) {
		t.Errorf("the aliases were %v, and the file must not hold them now", aliases)
	}
}

func TestClaimNeverAddsToAPupilsCheckUp(t *testing.T) {
	d := fresh(t)
	classWith(t, d, "Ana")
	guest, _, err := d.CreateProfile(t.Context(), "", Learner{})
	enginetest.Must(t, err)
	for _, id := range []int64{1, guest.ID} {
		result := PuzzleResult{Puzzle: fmt.Sprint("by ", id), CheckUp: 1}
		enginetest.Must(t, d.SaveStepRun(t.Context(), StepRun{LearnerID: id, Rev: 1}, nil, result))
	}
	enginetest.Must(t, d.Claim(t.Context(), guest.ID, 1))
	results, err := d.PuzzleResults(t.Context(), 1)
	if err != nil || len(results) != 2 || results[0].CheckUp != 1 || results[1].CheckUp != 0 {
		t.Errorf("the results are %+v, %v", results, err)
	}
}
