package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
)

func TestResetPasswordIsTheWayBackInAndIsLogged(t *testing.T) {
	file := filepath.Join(t.TempDir(), "school.db")
	store := dbtest.OpenAt(t, file)
	for _, account := range []struct{ purpose, name string }{{db.LinkSetUp, "head"}, {db.LinkInvite, "ms lee"}} {
		token, err := store.CreateLink(t.Context(), db.Link{Purpose: account.purpose}, time.Hour)
		enginetest.Must(t, err)
		_, err = store.UseLink(t.Context(), token, account.name, "matches no password")
		enginetest.Must(t, err)
	}
	enginetest.Must(t, store.SetDisabled(t.Context(), 2, true))
	if code, _, said := command(t, "", "reset-password", "--db", file, "ms lee"); code == 0 || !strings.Contains(said, "--admin") {
		t.Errorf("for a disabled account: %d, %s", code, said)
	}
	_, out, _ := command(t, "", "reset-password", "--db", file, "--admin", "ms lee")
	command(t, "", "backup", "--db", file, file+".copy")

	records, err := store.AuditLog(t.Context(), db.AuditFilter{}, 4)
	enginetest.Must(t, err)
	var logged []string
	for _, r := range slices.Backward(records) {
		logged = append(logged, r.Source+" "+string(r.Action))
	}
	if want := []string{"command account.enable", "command account.promote", "command account.password", "command export.backup"}; !slices.Equal(logged, want) {
		t.Errorf("logged %q", logged)
	}
	school := &classroom.School{DB: store}
	_, err = school.SignInTeacher(t.Context(), "ms lee", strings.TrimSpace(strings.TrimPrefix(out, "The new password is ")))
	enginetest.Must(t, err)
}
