// Package dbtest gives tests a real, empty database.
package dbtest

import (
	"path/filepath"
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
	store, err := db.Open(t.Context(), file)
	enginetest.Must(t, err)
	t.Cleanup(func() { enginetest.Must(t, store.Close()) })
	return store
}
