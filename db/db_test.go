package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"mancala/internal/enginetest"
)

func open(t *testing.T, path string) *DB {
	t.Helper()
	d, err := Open(t.Context(), path)
	enginetest.Must(t, err)
	return d
}

func fresh(t *testing.T) *DB {
	d := open(t, filepath.Join(t.TempDir(), "test.db"))
	t.Cleanup(func() { enginetest.Must(t, d.Close()) })
	return d
}

func TestAGuestOutlivesARestartAndOnlyAHashIsStored(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd ?#%20 name.db")
	d := open(t, path)
	guest, token, err := d.CreateProfile(t.Context(), "", Learner{})
	enginetest.Must(t, errors.Join(err, d.Close()))

	file, err := os.ReadFile(path)
	enginetest.Must(t, err)
	if bytes.Contains(file, []byte(token)) || !bytes.Contains(file, hashToken(token)) {
		t.Error("the file should hold the token's hash alone")
	}
	d = open(t, path)
	found, err := d.SessionLearner(t.Context(), token)
	enginetest.Must(t, errors.Join(err, d.Close()))
	if found.ID != guest.ID {
		t.Errorf("found %+v, want %+v", found, guest)
	}
}

func TestOfManyWritesAtOneRevisionOneWins(t *testing.T) {
	d := fresh(t)
	guest, _, err := d.CreateProfile(t.Context(), "", Learner{})
	enginetest.Must(t, errors.Join(err, d.CreateGame(t.Context(), Game{ID: "g", Seats: [2]int64{guest.ID}})))
	var saved atomic.Int32
	var clients sync.WaitGroup
	for range 64 {
		clients.Go(func() {
			run := StepRun{LearnerID: guest.ID, Lesson: "l", Step: "s", Rev: 1}
			for _, err := range []error{d.SaveGame(t.Context(), Game{ID: "g", Rev: 1}, 0), d.SaveStepRun(t.Context(), run, &Attempt{})} {
				if err == nil {
					saved.Add(1)
				} else if !errors.Is(err, ErrStale) {
					t.Error(err)
				}
			}
		})
	}
	clients.Wait()
	attempts, err := d.Attempts(t.Context(), guest.ID, -1)
	if err != nil || saved.Load() != 2 || len(attempts) != 1 {
		t.Errorf("%d saves, %d attempts, %v", saved.Load(), len(attempts), err)
	}
}

func TestAFailedWriteIsUndoneAndSparesTheRestOfItsBatch(t *testing.T) {
	d := fresh(t)
	add := func(then func() error) job {
		return job{change: func(t *tx) error {
			t.exec(`INSERT INTO learners (created_at) VALUES (0)`)
			return then()
		}}
	}
	succeed := add(func() error { return nil })
	results := make([]error, 4)
	enginetest.Must(t, d.writer.commit([]job{succeed, add(func() error { return ErrStale }), add(func() error { panic("bug") }), succeed}, results))
	learners, err := queryOne(t.Context(), d.readers, singleColumn[int], `SELECT count(*) FROM learners`)
	if err != nil || learners != 2 || results[0] != nil || results[1] == nil || results[2] == nil || results[3] != nil {
		t.Errorf("%d learners, results %v, %v", learners, results, err)
	}
}
