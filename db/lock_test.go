package db

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"mancala/internal/enginetest"
)

func TestALockStopsAnotherLockButNotOpenOrBackup(t *testing.T) {
	d := fresh(t)
	lock, err := TakeLock(d.path)
	enginetest.Must(t, err)
	names := []string{d.path}
	link := filepath.Join(t.TempDir(), "link.db")
	if os.Symlink(d.path, link) == nil { // Windows may not allow it
		names = append(names, link)
	}
	for _, name := range names {
		if _, err := TakeLock(name); !errors.Is(err, ErrInUse) {
			t.Errorf("%s: %v", name, err)
		}
	}
	enginetest.Must(t, open(t, d.path).Close())
	enginetest.Must(t, Backup(t.Context(), d.path, filepath.Join(t.TempDir(), "copy.db")))
	enginetest.Must(t, lock.Release())
	if exists(d.path + ".lock") {
		t.Error("the lock's file was left")
	}
}

func TestOfManyWhoTakeAndReleaseALockOneHoldsIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	var holders atomic.Int32
	var takers sync.WaitGroup
	for range 8 {
		takers.Go(func() {
			for range 500 {
				lock, err := TakeLock(path)
				if err != nil {
					continue
				}
				if holders.Add(1) > 1 || !exists(path+".lock") {
					t.Error("the lock is not one holder's")
				}
				holders.Add(-1)
				_ = lock.Release()
			}
		})
	}
	takers.Wait()
}
