// Package dbtest gives tests a real, empty database.
package dbtest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
)

// Open returns a database that lasts as long as the test.
func Open(t testing.TB) *db.DB {
	t.Helper()
	return OpenAt(t, filepath.Join(t.TempDir(), "test.db"))
}

// OpenAt is Open, for a test that needs to know the file.
func OpenAt(t testing.TB, file string) *db.DB {
	t.Helper()
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		enginetest.Must(t, os.WriteFile(file, emptyDatabase(t), 0o600))
	}
	store, err := db.Open(t.Context(), file)
	enginetest.Must(t, err)
	t.Cleanup(func() { enginetest.Must(t, store.Close()) })
	return store
}

var (
	migrateOnce sync.Once
	emptyFile   []byte
)

// emptyDatabase returns the bytes of a new database, since migrating one for each test would take longer than most tests.
func emptyDatabase(t testing.TB) []byte {
	migrateOnce.Do(func() {
		file := filepath.Join(t.TempDir(), "empty.db")
		store, err := db.Open(t.Context(), file)
		enginetest.Must(t, err)
		enginetest.Must(t, store.Close())
		emptyFile, err = os.ReadFile(file)
		enginetest.Must(t, err)
	})
	return emptyFile
}
