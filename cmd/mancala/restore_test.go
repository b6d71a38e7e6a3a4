package main

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
)

func TestRestoreSaysTheDateAndWhatToDoAgain(t *testing.T) {
	folder := t.TempDir()
	path, backup := filepath.Join(folder, "school.db"), filepath.Join(folder, "2027-03-31-daily.db")
	enginetest.Must(t, db.Backup(t.Context(), "../../db/testdata/schema-005.db", backup))
	_, out, _ := command(t, "", "restore", "--db", path, backup)
	if !strings.Contains(out, "backup of 2027-03-31") || !strings.Contains(out, "ask the teachers") {
		t.Errorf("with nothing to replace it said: %s", out)
	}

	store, err := db.Open(t.Context(), path)
	enginetest.Must(t, err)
	pupils, err := store.Pupils(t.Context(), 1)
	enginetest.Must(t, err)
	enginetest.Must(t, errors.Join(store.EraseLearner(t.Context(), pupils[0].ID), store.Close()))
	_, out, _ = command(t, "", "restore", "--db", path, backup)
	if !strings.Contains(out, "Erase these pupils again:\n  "+pupils[0].Name) || !strings.Contains(out, "kept as "+path+".replaced-") {
		t.Errorf("it said: %s", out)
	}
}
