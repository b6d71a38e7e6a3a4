package db

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

func TestARestoreNamesWhatMustBeDoneAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "school.db")
	enginetest.Must(t, open(t, path).Close())
	execute(t, path, `INSERT INTO teachers (id, username, password_hash, admin, created_at)
		VALUES (1, 'lee', 'old', 1, 0), (2, 'obi', 'same', 0, 0), (4, 'ito', '', 1, 0), (5, 'roy', '', 0, 0);
		INSERT INTO links (token_hash, purpose, teacher_id, expires_at) VALUES (x'01', 'invite', NULL, 9999999999);
		INSERT INTO classes (id, name, code, created_at) VALUES (1, '2B', 'a', 0), (2, '3C', 'b', 0), (3, '4D', 'c', 0);
		INSERT INTO class_teachers VALUES (1, 1), (2, 1), (1, 2);
		INSERT INTO learners (id, name, created_at) VALUES (1, 'Ada', 1), (2, 'Ben', 2), (3, 'Cy', 3), (4, 'Di', 4), (5, 'Ed', 5), (6, '', 1000);
		INSERT INTO pupils (learner_id, class_id, school_id, namesake, pictures, card) SELECT id, 1 + (id = 5), '', 1, '', id FROM learners WHERE id < 6`)
	backup := filepath.Join(t.TempDir(), "2027-03-31-daily.db")
	enginetest.Must(t, Backup(t.Context(), path, backup))
	execute(t, path, `DELETE FROM learners WHERE id IN (1, 5, 6); DELETE FROM classes WHERE id = 2; DELETE FROM class_teachers WHERE teacher_id = 2;
		UPDATE pupils SET removed = 1 WHERE learner_id = 2; UPDATE pupils SET card = 'new' WHERE learner_id = 3;
		UPDATE teachers SET password_hash = 'new' WHERE id = 1; INSERT INTO teachers (id, username, password_hash, admin, created_at) VALUES (3, 'paz', '', 0, 0);
		UPDATE teachers SET admin = 0, disabled = 1 WHERE id = 4; DELETE FROM teachers WHERE id = 5;
		UPDATE classes SET open = 0 WHERE id = 1; UPDATE classes SET archived = 1 WHERE id = 3;
		INSERT INTO classes (name, code, created_at) VALUES ('5E', 'd', 0);
		INSERT INTO learners (id, name, created_at) VALUES (7, 'Flo', 2000); INSERT INTO pupils VALUES (7, 1, '', 1, '', '7', 0, '', '')`)
	replaced, _ := contents(t, path, nil)

	restored, err := Restore(t.Context(), path, backup)
	enginetest.Must(t, err)
	want := &Undone{ErasedClasses: []string{"3C"}, ArchivedClasses: []string{"4D"}, ClassCodes: []string{"2B"},
		ErasedPupils: []string{"Ada (2B)"}, RemovedPupils: []string{"Ben (2B)"}, Cards: []string{"Cy (2B)"},
		Passwords: []string{"lee"}, Unshared: []string{"obi (2B)"}, ErasedGuests: 1,
		ShutOutTeachers: []string{"ito", "roy"}, Demoted: []string{"ito"},
		NewClasses: []string{"5E"}, NewPupils: []string{"Flo (2B)"}, NewTeachers: []string{"paz"}}
	if !reflect.DeepEqual(restored.Undone, want) {
		t.Errorf("got  %+v\nwant %+v", restored.Undone, want)
	}
	if restored.Made.Format(time.DateOnly) != "2027-03-31" || restored.LatestWork.Unix() != 1000 {
		t.Errorf("it was made on %v, with work until %v", restored.Made, restored.LatestWork)
	}
	kept, _ := contents(t, restored.Kept, nil)
	if !reflect.DeepEqual(kept, replaced) {
		t.Error("the replaced file was not kept whole")
	}
	now, _ := contents(t, path, nil)
	backedUp, _ := contents(t, backup, nil)
	backedUp["links"] = nil
	if log := now["audit_log"]; len(log) != 1 || !strings.Contains(log[0], "'command','','import.restore'") {
		t.Errorf("the audit log has %q", log)
	}
	now["audit_log"] = nil
	if !reflect.DeepEqual(now, backedUp) {
		t.Errorf("got  %v\nwant %v", now, backedUp)
	}
}

func TestARestoreRefusesWithNothingTouched(t *testing.T) {
	for cause, spoil := range map[string]func(t *testing.T, path, backup string){
		"stop the server": func(t *testing.T, path, _ string) {
			lock, err := TakeLock(path)
			enginetest.Must(t, err)
			t.Cleanup(func() { enginetest.Must(t, lock.Release()) })
		},
		"another program": func(t *testing.T, path, _ string) {
			d := open(t, path)
			enginetest.Must(t, d.Checkpoint())
			t.Cleanup(func() { enginetest.Must(t, d.Close()) })
		},
		"damaged": func(t *testing.T, _, backup string) { zeroRoot(t, backup, "pupils_by_class") },
		"empty":   func(t *testing.T, _, backup string) { enginetest.Must(t, os.Truncate(backup, 0)) },
		"not a database": func(t *testing.T, _, backup string) {
			enginetest.Must(t, os.WriteFile(backup, []byte("my notes"), 0o600))
		},
		"newer release": func(t *testing.T, _, backup string) {
			execute(t, backup, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
		},
		"database itself": func(t *testing.T, path, backup string) {
			enginetest.Must(t, errors.Join(os.Remove(backup), os.Link(path, backup)))
		},
	} {
		t.Run(strings.ReplaceAll(cause, " ", "-"), func(t *testing.T) {
			path, backup := stoppedSchool(t)
			spoil(t, path, backup)
			before := folderContents(t, filepath.Dir(path))
			_, err := Restore(t.Context(), path, backup)
			// The folder is named after the test, and so after the cause.
			if err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), filepath.Dir(path), ""), cause) {
				t.Errorf("it gave %v", err)
			}
			if !maps.Equal(before, folderContents(t, filepath.Dir(path))) {
				t.Error("the folder was changed")
			}
		})
	}
}

func TestARestoreMendsWhatOpenRefuses(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"missing": func(path string) { enginetest.Must(t, os.Remove(path)) },
		"damaged": func(path string) { zeroRoot(t, path, "pupils") },
		"emptied beside its log": func(path string) {
			enginetest.Must(t, errors.Join(os.Truncate(path, 0), os.WriteFile(path+"-wal", []byte("work"), 0o600)))
		},
	} {
		path, backup := stoppedSchool(t)
		spoil(path)
		before := folderContents(t, filepath.Dir(path))
		restored, err := Restore(t.Context(), path, backup)
		enginetest.Must(t, err)
		after := folderContents(t, filepath.Dir(path))
		if restored.Undone != nil || after[restored.Kept] != before[path] || after[restored.Kept+"-wal"] != before[path+"-wal"] || exists(path+"-wal") {
			t.Errorf("%s: %+v, leaving %v", name, restored, slices.Sorted(maps.Keys(after)))
		}
		enginetest.Must(t, open(t, path).Close())
	}
}

func TestARestoreKeepsAKilledServersWorkInOneFile(t *testing.T) {
	d := fresh(t)
	_, _, err := d.CreateProfile(t.Context(), "", Learner{Name: "Wilhelmina"})
	enginetest.Must(t, err)
	path := killedCopy(t, d)
	restored, err := Restore(t.Context(), path, "testdata/schema-005.db")
	enginetest.Must(t, err)
	if exists(restored.Kept+"-wal") || !slices.Equal(ask[string](t, restored.Kept, `SELECT name FROM learners`), []string{"Wilhelmina"}) {
		t.Error("the kept file lacks the work in its log")
	}
	version, err := schemaOf(t.Context(), path)
	if version != 5 || restored.Undone == nil {
		t.Errorf("an older backup gave schema %d and %+v: %v", version, restored, err)
	}
	again, err := Restore(t.Context(), path, restored.Kept)
	if err != nil || again.Kept == restored.Kept {
		t.Errorf("going back gave %+v: %v", again, err)
	}
}
