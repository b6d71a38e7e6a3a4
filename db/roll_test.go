package db

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

func changeRoll(t *testing.T, d *DB, change RollChange) error {
	codes := 0
	// The first code drawn for each class is one that the first class has.
	change.NewCode = func() string {
		codes++
		return fmt.Sprint("CODE", codes*(1-codes%2))
	}
	return d.ChangeRoll(t.Context(), func(Roll) (RollChange, error) { return change, nil })
}

func listedClass(name string, pupils ...Candidate) ClassChange {
	return ClassChange{Name: name, Source: name, Title: name, Pupils: pupils}
}

func withCard(card string) Candidate {
	return Candidate{Pupil: Pupil{Learner: Learner{Name: "Ana"}, Card: card}}
}

func TestANewYearThatFailsAtItsLastPupilStoresNothing(t *testing.T) {
	d := fresh(t)
	enginetest.Must(t, changeRoll(t, d, RollChange{Classes: []ClassChange{listedClass("2B", withCard("A"))}}))
	before, err := d.Roll(t.Context())
	enginetest.Must(t, err)
	err = changeRoll(t, d, RollChange{NewYear: "2027", Ended: before.Classes,
		Classes: []ClassChange{listedClass("3B", before.Pupils[0], withCard("B")), listedClass("4B", withCard("B"))}})
	if err == nil {
		t.Fatal("two pupils were given one card")
	}
	after, err := d.Roll(t.Context())
	enginetest.Must(t, err)
	entries, err := queryOne(t.Context(), d.readers, singleColumn[string], `SELECT group_concat(action || ' ' || pupils) FROM audit_log`)
	if err != nil || fmt.Sprint(after) != fmt.Sprint(before) || entries != "import.school-class 1,import.school 1" {
		t.Errorf("%+v became %+v, and the log has %s, %v", before, after, entries, err)
	}
}

func TestAServerSeesAPupilWhomAnotherProgramMoved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	server := open(t, path)
	enginetest.Must(t, changeRoll(t, server, RollChange{Classes: []ClassChange{listedClass("2B", withCard("A"))}}))
	token, _, err := server.CreatePupilSession(t.Context(), 1, time.Hour)
	enginetest.Must(t, err)
	pupil, err := server.SessionPupil(t.Context(), token)
	enginetest.Must(t, err)

	nightly, err := OpenBeside(t.Context(), path)
	enginetest.Must(t, err)
	err = changeRoll(t, nightly, RollChange{Classes: []ClassChange{listedClass("3B", Candidate{Pupil: pupil})}})
	enginetest.Must(t, errors.Join(err, nightly.Close()))
	for began := time.Now(); pupil.ClassID == 1 && time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		pupil, err = server.SessionPupil(t.Context(), token)
		enginetest.Must(t, err)
	}
	enginetest.Must(t, server.Close())
	if pupil.ClassID == 1 {
		t.Error("the server's cache still has the old class")
	}
}

func TestADatabaseIsNeitherMadeNorUpgradedBesideAServer(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	if _, err := OpenBeside(t.Context(), path); err == nil || exists(path) {
		t.Fatalf("a missing file gave %v", err)
	}
	d := open(t, path)
	err := d.writeStatements(t.Context(), func(t *tx) { t.exec(`DELETE FROM goose_db_version WHERE version_id = ?`, latestSchema()) })
	enginetest.Must(t, errors.Join(err, d.Close()))
	if _, err := OpenBeside(t.Context(), path); err == nil || exists(BackupFolder(path)) {
		t.Errorf("an older file gave %v", err)
	}
}
