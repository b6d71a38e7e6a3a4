package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
)

func TestImportWorksBesideAServerAndADryRunStoresNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "school.db")
	server := dbtest.OpenAt(t, path)
	lock, err := db.TakeLock(path)
	enginetest.Must(t, err)
	defer func() { enginetest.Must(t, lock.Release()) }()
	listOf := func(class string, pupils int) string {
		list := "Name,ID,Class\n"
		for n := range pupils {
			list += fmt.Sprintf("Pupil %d,S%d,%s\n", n, n, class)
		}
		return list
	}
	for _, step := range []struct {
		list, flags, says string
		code, classes     int
	}{
		{listOf("2B", 12), "--dry-run", "Pupil 11 · S11 (2B)\n\nThis was a dry run", 0, 0},
		{listOf("2B", 12), "", "2B []: 12 new", 0, 1},
		{listOf("2B", 12), "", "nothing to change", 0, 1},
		{listOf("3B", 11), "", "use --new-year", 1, 1},
		{listOf("3B", 11), "--new-year=", "Give the new year a name", 1, 1},
		{listOf("3B", 11), "--new-year 2027-28", "Pupil 10 · S10, from 2B to 3B", 0, 2},
		{listOf("3B", 11), "--new-year 2027-28", "Pupil 11 · S11 (2B)", 0, 2},
		{listOf("3B", 11), "--new-year 2027/28", "has been started already", 0, 2},
		{listOf("3B", 11), "--new-year 2027", "--allow-same-classes", 1, 2},
		{listOf("3B", 11), "--new-year 2027 --dry-run", "Warning: This looks like this year’s list", 0, 2},
		{listOf("2B", 12), "", "If it is last year’s", 1, 2},
		{listOf("3C", 11), "--allow-many-moves", "Saved.", 0, 3},
		{"Name,Class\nPupil 1,3B", "", "may be Pupil 1 · S1 (3C)", 0, 3},
		{"Name,Class\nPupil 1,3B", "--same-names", "Pupil 1, from 3C to 3B", 0, 3},
		{listOf("3C", 11), "", "Saved.", 0, 3},
		{listOf("3C", 11), "--new-year 2028 --allow-same-classes", "from 3C to 3C", 0, 4},
	} {
		code, out, refusal := command(t, step.list, strings.Fields("import - --db "+path+" "+step.flags)...)
		roll, err := server.Roll(t.Context())
		enginetest.Must(t, err)
		if code != step.code || !strings.Contains(out+refusal, step.says) || len(roll.Classes) != step.classes {
			t.Fatalf("with %q: exit %d, %d classes, and no %q in\n%s%s", step.flags, code, len(roll.Classes), step.says, out, refusal)
		}
	}
}
