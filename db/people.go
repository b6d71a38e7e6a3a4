package db

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// TeacherOverview is a teacher, as admins see them.
type TeacherOverview struct {
	Teacher
	// Sets counts their own puzzle sets.
	Sets int
	// SignedInAt is their latest sign-in, or 0 if none is known.
	SignedInAt int64
	// CanSignIn is true of an enabled account that has a password or a school account.
	CanSignIn bool
}

// canSignIn is a condition on a row of teachers.
const canSignIn = `(NOT disabled AND (password_hash <> '' OR id IN (SELECT teacher_id FROM school_accounts)))`

// TeacherOverviews lists every account.
func (d *DB) TeacherOverviews(ctx context.Context) ([]TeacherOverview, error) {
	teachers, err := queryAll(ctx, d.readers, func(o *TeacherOverview) []any { return append(o.columns(), &o.Sets, &o.SignedInAt, &o.CanSignIn) },
		`SELECT `+teacherColumns+`, (SELECT count(*) FROM puzzle_sets WHERE teacher_id = teachers.id), signed_in_at, `+canSignIn+`
		FROM teachers ORDER BY username`)
	SortForReader(ctx, teachers, func(o TeacherOverview) string { return o.Username })
	return teachers, err
}

// require fails the write with an error unless a condition, in SQL, holds.
func (t *tx) require(otherwise error, condition string, args ...any) {
	if t.err != nil {
		return
	}
	holds, err := queryOne(t.ctx, t, singleColumn[bool], `SELECT `+condition, args...)
	t.err = err
	if err == nil && !holds {
		t.err = otherwise
	}
}

// requireAdmin checks again what the route's guard did, since another admin's write may have come first.
func (t *tx) requireAdmin() {
	if t.actor.source == SourceTeacher {
		t.require(ErrNotAdmin, `EXISTS (SELECT 1 FROM teachers WHERE id = ? AND admin AND NOT disabled)`, t.actor.teacher.ID)
	}
}

func (t *tx) requireEnabled(teacherID int64) {
	t.require(ErrDisabled, `NOT EXISTS (SELECT 1 FROM teachers WHERE id = ? AND disabled)`, teacherID)
}

// changeAccount makes an admin's change to an account, unless it would leave no admin who can sign in.
func (d *DB) changeAccount(ctx context.Context, teacherID int64, change func(*tx) error) error {
	return d.write(ctx, func(t *tx) error {
		t.requireAdmin()
		t.require(ErrNotFound, `EXISTS (SELECT 1 FROM teachers WHERE id = ?)`, teacherID)
		if t.err != nil {
			return t.err
		}
		err := change(t)
		if err != nil {
			return err
		}
		t.require(ErrLastAdmin, `EXISTS (SELECT 1 FROM teachers WHERE admin AND `+canSignIn+`)`)
		return nil
	})
}

// SetAdmin gives the role or takes it away. With it go the links that they made, and the classes that they joined as an admin.
func (d *DB) SetAdmin(ctx context.Context, teacherID int64, admin bool) error {
	return d.changeAccount(ctx, teacherID, func(t *tx) error {
		changed := t.exec(`UPDATE teachers SET admin = ?1 WHERE id = ?2 AND admin <> ?1`, admin, teacherID)
		if changed == 0 {
			return nil
		}
		if admin {
			t.audit(AuditEntry{Action: auditPromote, TeacherID: teacherID})
			return nil
		}
		t.audit(AuditEntry{Action: auditDemote, TeacherID: teacherID})
		t.exec(`DELETE FROM links WHERE made_by = ?`, teacherID)
		return t.leaveVisitedClasses(teacherID)
	})
}

// SetDisabled shuts a teacher out, or lets them back in. Their sessions end, and so do the links that were made for or by them.
// They keep their classes, whose pupils carry on.
func (d *DB) SetDisabled(ctx context.Context, teacherID int64, disabled bool) error {
	return d.changeAccount(ctx, teacherID, func(t *tx) error {
		changed := t.exec(`UPDATE teachers SET disabled = ?1 WHERE id = ?2 AND disabled <> ?1`, disabled, teacherID)
		if changed == 0 {
			return nil
		}
		if !disabled {
			t.audit(AuditEntry{Action: auditEnable, TeacherID: teacherID})
			return nil
		}
		t.audit(AuditEntry{Action: auditDisable, TeacherID: teacherID})
		t.exec(`DELETE FROM teacher_sessions WHERE teacher_id = ?`, teacherID)
		t.exec(`DELETE FROM links WHERE teacher_id = ?1 OR made_by = ?1`, teacherID)
		return nil
	})
}

// RemoveTeacher deletes an account. The heir gets its puzzle sets, and each class that DependsOn it.
// With nothing to pass on, no heir is needed; otherwise the lack of one is ErrNoHeir.
func (d *DB) RemoveTeacher(ctx context.Context, teacherID, heirID int64) error {
	return d.changeAccount(ctx, teacherID, func(t *tx) error {
		t.require(ErrLastAdmin, `EXISTS (SELECT 1 FROM teachers WHERE admin AND `+canSignIn+` AND id <> ?)`, teacherID)
		classes, err := classOverviews(t.ctx, t)
		if err != nil {
			return err
		}
		for _, class := range classes {
			if class.DependsOn(teacherID) {
				t.handOver(class.ID, teacherID, heirID)
			} else if class.IsTaughtBy(teacherID) {
				t.takeOffClass(class.ID, teacherID)
			}
		}
		err = t.passOnPuzzleSets(teacherID, heirID)
		if err != nil {
			return err
		}
		t.audit(AuditEntry{Action: auditRemove, TeacherID: teacherID})
		t.exec(`DELETE FROM teachers WHERE id = ?`, teacherID)
		return nil
	})
}

func (t *tx) requireHeir(teacherID, heirID int64) {
	t.require(ErrNoHeir, `EXISTS (SELECT 1 FROM teachers WHERE id = ? AND id <> ? AND NOT disabled)`, heirID, teacherID)
}

// passOnPuzzleSets numbers a set whose name the heir uses already, since a teacher saves a puzzle into a set by its name.
func (t *tx) passOnPuzzleSets(teacherID, heirID int64) error {
	sets, err := queryAll(t.ctx, t, (*PuzzleSet).columns, selectPuzzleSets+`WHERE teacher_id = ? ORDER BY id`, teacherID)
	if len(sets) == 0 {
		return err
	}
	t.requireHeir(teacherID, heirID)
	taken, err := queryAll(t.ctx, t, singleColumn[string], `SELECT name FROM puzzle_sets WHERE teacher_id = ?`, heirID)
	if err != nil {
		return err
	}
	for _, set := range sets {
		name := set.Name
		for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
			name = fmt.Sprintf("%s (%d)", set.Name, n)
		}
		taken = append(taken, name)
		t.exec(`UPDATE puzzle_sets SET teacher_id = ?, name = ? WHERE id = ?`, heirID, name, set.ID)
	}
	t.audit(AuditEntry{Action: auditPassOnSets, TeacherID: heirID})
	return nil
}
