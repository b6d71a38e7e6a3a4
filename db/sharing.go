package db

import "context"

// isVisiting is true of a row of class_teachers that is an admin's visit.
const isVisiting = `EXISTS (SELECT 1 FROM admin_visits AS visit WHERE visit.class_id = class_teachers.class_id
	AND visit.teacher_id = class_teachers.teacher_id AND left_at = 0 AND NOT teaches)`

// ShareClass lets another teacher teach a class. A disabled one is ErrDisabled.
func (d *DB) ShareClass(ctx context.Context, classID, teacherID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.requireEnabled(teacherID)
		added := t.addToClass(classID, teacherID)
		// A visitor cannot make their own visit into a post.
		kept := teacherID != t.actor.teacher.ID && t.keepVisitor(classID, teacherID)
		if added || kept {
			t.audit(AuditEntry{Action: auditShare, ClassID: classID, TeacherID: teacherID})
		}
	})
}

// UnshareClass takes a teacher off a class, unless they are its last, or the last who can sign in: that is ErrNotFound.
// A visiting admin can always leave a class as they found it.
func (d *DB) UnshareClass(ctx context.Context, classID, teacherID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.require(ErrNotFound, `EXISTS (SELECT 1 FROM class_teachers WHERE class_id = ?1 AND teacher_id = ?2 AND EXISTS (
			SELECT 1 FROM class_teachers AS other JOIN teachers ON id = other.teacher_id
			WHERE other.class_id = ?1 AND id <> ?2 AND (NOT disabled OR `+isVisiting+`)))`, classID, teacherID)
		t.takeOffClass(classID, teacherID)
	})
}

func (t *tx) addToClass(classID, teacherID int64) (added bool) {
	return t.exec(`INSERT OR IGNORE INTO class_teachers VALUES (?, ?)`, teacherID, classID) > 0
}

func (t *tx) takeOffClass(classID, teacherID int64) {
	// The end of an admin's visit says nothing of whether they should teach the class.
	t.exec(`INSERT OR IGNORE INTO former_teachers SELECT class_id, teacher_id FROM class_teachers
		WHERE class_id = ? AND teacher_id = ? AND NOT `+isVisiting, classID, teacherID)
	t.exec(`DELETE FROM class_teachers WHERE class_id = ? AND teacher_id = ?`, classID, teacherID)
	t.exec(`UPDATE admin_visits SET left_at = ? WHERE class_id = ? AND teacher_id = ? AND left_at = 0`, t.now().Unix(), classID, teacherID)
	t.audit(AuditEntry{Action: auditUnshare, ClassID: classID, TeacherID: teacherID})
}

// keepVisitor makes a visiting admin one of the class's own teachers.
func (t *tx) keepVisitor(classID, teacherID int64) (kept bool) {
	return t.exec(`UPDATE admin_visits SET teaches = 1 WHERE class_id = ? AND teacher_id = ? AND left_at = 0 AND NOT teaches`, classID, teacherID) > 0
}

func (t *tx) beginVisit(classID, teacherID int64) {
	t.exec(`INSERT INTO admin_visits (class_id, teacher_id, username, joined_at) SELECT ?, id, username, ? FROM teachers WHERE id = ?`,
		classID, t.now().Unix(), teacherID)
}

// JoinClass lets an admin open a class as its teachers do, and notes it where they can see.
func (d *DB) JoinClass(ctx context.Context, classID, adminID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.requireAdmin()
		t.require(ErrNotFound, `EXISTS (SELECT 1 FROM classes WHERE id = ?)`, classID)
		if t.addToClass(classID, adminID) {
			t.beginVisit(classID, adminID)
			t.audit(AuditEntry{Action: auditJoin, ClassID: classID})
		}
	})
}

// leaveVisitedClasses stays in a class that has nobody else.
func (t *tx) leaveVisitedClasses(adminID int64) error {
	classes, err := classOverviews(t.ctx, t)
	for _, class := range classes {
		if class.IsVisitedBy(adminID) {
			t.takeOffClass(class.ID, adminID)
		}
	}
	return err
}

// HandOver puts an heir in a teacher's place in some classes. If one of them is no longer that teacher's, it is ErrStale.
func (d *DB) HandOver(ctx context.Context, teacherID, heirID int64, classIDs []int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.requireAdmin()
		for _, classID := range classIDs {
			t.require(ErrStale, `EXISTS (SELECT 1 FROM class_teachers WHERE class_id = ? AND teacher_id = ?)`, classID, teacherID)
			t.handOver(classID, teacherID, heirID)
		}
	})
}

func (t *tx) handOver(classID, teacherID, heirID int64) {
	t.requireHeir(teacherID, heirID)
	t.giveClass(classID, heirID)
	t.takeOffClass(classID, teacherID)
}

// GiveClass finds a teacher for a class that has none, as an import can leave it. One that has since got a teacher is ErrStale.
func (d *DB) GiveClass(ctx context.Context, classID, teacherID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.requireAdmin()
		t.require(ErrNotFound, `EXISTS (SELECT 1 FROM classes WHERE id = ?)`, classID)
		t.requireHeir(0, teacherID)
		t.require(ErrStale, `NOT EXISTS (SELECT 1 FROM class_teachers WHERE class_id = ?)`, classID)
		t.giveClass(classID, teacherID)
	})
}

func (t *tx) giveClass(classID, heirID int64) {
	// An admin who takes a class and gives it back has still been in it.
	if t.addToClass(classID, heirID) && heirID == t.actor.teacher.ID {
		t.beginVisit(classID, heirID)
	}
	t.keepVisitor(classID, heirID)
	t.audit(AuditEntry{Action: auditHandOver, ClassID: classID, TeacherID: heirID})
}

// AdminVisit is a time that an admin let themselves into a class.
type AdminVisit struct {
	TeacherID int64
	Username  string
	// LeftAt is 0 while they are still there.
	JoinedAt, LeftAt int64
	// Teaches is set if the class was then given to them.
	Teaches bool
}

// AdminVisits lists a class's, newest first.
func (d *DB) AdminVisits(ctx context.Context, classID int64) ([]AdminVisit, error) {
	return queryAll(ctx, d.readers, func(v *AdminVisit) []any { return []any{&v.TeacherID, &v.Username, &v.JoinedAt, &v.LeftAt, &v.Teaches} },
		`SELECT teacher_id, username, joined_at, left_at, teaches FROM admin_visits WHERE class_id = ? ORDER BY id DESC`, classID)
}
