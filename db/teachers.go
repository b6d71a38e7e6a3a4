package db

import (
	"context"
	"crypto/rand"
	"errors"
	"time"
)

// Teacher is an account. The first one is an admin.
type Teacher struct {
	ID                     int64
	Username, PasswordHash string
	Admin                  bool
	// Disabled keeps a teacher from signing in, by any means.
	Disabled bool
}

const teacherColumns = `teachers.id, username, password_hash, admin, disabled`

func (t *Teacher) columns() []any {
	return []any{&t.ID, &t.Username, &t.PasswordHash, &t.Admin, &t.Disabled}
}

// Teachers lists every account.
func (d *DB) Teachers(ctx context.Context) ([]Teacher, error) {
	teachers, err := queryAll(ctx, d.readers, (*Teacher).columns, `SELECT `+teacherColumns+` FROM teachers ORDER BY username`)
	SortForReader(ctx, teachers, func(t Teacher) string { return t.Username })
	return teachers, err
}

// TeacherNamed finds an account by its username, which is in lower case.
func (d *DB) TeacherNamed(ctx context.Context, username string) (Teacher, error) {
	return queryOne(ctx, d.readers, (*Teacher).columns, `SELECT `+teacherColumns+` FROM teachers WHERE username = ?`, username)
}

// SetPassword changes a password, and ends the teacher's sessions and reset links.
func (d *DB) SetPassword(ctx context.Context, teacherID int64, hash string) error {
	return d.writeStatements(ctx, func(t *tx) { t.setPassword(teacherID, hash) })
}

func (t *tx) setPassword(teacherID int64, hash string) {
	t.execOrFail(ErrNotFound, `UPDATE teachers SET password_hash = ? WHERE id = ?`, hash, teacherID)
	t.exec(`DELETE FROM teacher_sessions WHERE teacher_id = ?`, teacherID)
	t.exec(`DELETE FROM links WHERE teacher_id = ?`, teacherID)
	t.audit(AuditEntry{Action: auditPassword, TeacherID: teacherID})
}

// What a Link is for.
const (
	LinkSetUp  = "set-up"
	LinkInvite = "invite"
	LinkReset  = "reset"
	// LinkFirstPassword is never handed on: a teacher who has no password goes straight to it.
	LinkFirstPassword = "first-password"
)

// Link is a token that works once. Only a reset and a first password have a teacher.
type Link struct {
	Purpose   string
	TeacherID int64
	Username  string
	// Note says whom an invitation is for, so that admins can tell them apart.
	Note string
}

// CreateLink returns the token of a new link. It replaces any earlier set-up
// link, and any earlier reset for the same teacher.
func (d *DB) CreateLink(ctx context.Context, link Link, life time.Duration) (string, error) {
	token := rand.Text()
	return token, d.writeStatements(ctx, func(t *tx) {
		t.requireAdmin()
		t.requireEnabled(link.TeacherID)
		t.exec(`DELETE FROM links WHERE expires_at <= ? OR purpose = ? OR teacher_id = ?`, d.Now().Unix(), LinkSetUp, link.TeacherID)
		t.exec(`INSERT INTO links (token_hash, purpose, teacher_id, expires_at, made_by, note) VALUES (?, ?, nullif(?, 0), ?, nullif(?, 0), ?)`,
			hashToken(token), link.Purpose, link.TeacherID, d.Now().Add(life).Unix(), t.actor.teacher.ID, link.Note)
		switch link.Purpose {
		case LinkInvite:
			t.audit(AuditEntry{Action: auditInvite})
		case LinkReset:
			t.audit(AuditEntry{Action: auditResetLink, TeacherID: link.TeacherID})
		}
	})
}

// Link returns a link that still works.
func (d *DB) Link(ctx context.Context, token string) (Link, error) {
	return d.link(ctx, d.readers, token)
}

func (d *DB) link(ctx context.Context, q querier, token string) (Link, error) {
	return queryOne(ctx, q, func(l *Link) []any { return []any{&l.Purpose, &l.TeacherID, &l.Username} },
		`SELECT purpose, coalesce(teacher_id, 0), coalesce(username, '') FROM links LEFT JOIN teachers ON id = teacher_id
		WHERE token_hash = ? AND expires_at > ? AND (purpose <> ? OR NOT EXISTS (SELECT 1 FROM teachers))`,
		hashToken(token), d.Now().Unix(), LinkSetUp)
}

// UseLink makes the account that a link invites, or resets its password.
func (d *DB) UseLink(ctx context.Context, token, username, hash string) (teacherID int64, err error) {
	err = d.write(ctx, func(t *tx) error {
		link, err := d.link(t.ctx, t, token)
		if err != nil {
			return err
		}
		t.exec(`DELETE FROM links WHERE token_hash = ?`, hashToken(token))
		teacherID = link.TeacherID
		if teacherID != 0 {
			err = t.actAs(teacherID)
			t.setPassword(teacherID, hash)
			return err
		}
		t.execOrFail(ErrTaken, `INSERT OR IGNORE INTO teachers (username, password_hash, admin, created_at) VALUES (?, ?, ?, ?)`,
			username, hash, link.Purpose == LinkSetUp, d.Now().Unix())
		teacherID = t.insert(`SELECT id FROM teachers WHERE username = ?`, username)
		err = t.actAs(teacherID)
		if link.Purpose == LinkSetUp {
			t.audit(AuditEntry{Action: auditSetUp})
		} else {
			t.audit(AuditEntry{Action: auditCreate})
		}
		return err
	})
	return teacherID, err
}

// TeacherSession is a signed-in teacher, and when they signed in and last did something.
type TeacherSession struct {
	Teacher
	CreatedAt, UsedAt int64
}

// CreateTeacherSession returns a new token, and clears out sessions older than longest.
// A teacher who is disabled, or gone, is ErrDisabled.
func (d *DB) CreateTeacherSession(ctx context.Context, teacherID int64, longest time.Duration) (string, error) {
	token := rand.Text()
	return token, d.writeStatements(ctx, func(t *tx) { t.createTeacherSession(token, teacherID, longest) })
}

// SignInTeacher is CreateTeacherSession, with an entry in the audit log that says how they signed in.
func (d *DB) SignInTeacher(ctx context.Context, teacherID int64, how AuditAction, longest time.Duration) (string, error) {
	token := rand.Text()
	err := d.write(ctx, func(t *tx) error {
		t.createTeacherSession(token, teacherID, longest)
		err := t.actAs(teacherID)
		t.audit(AuditEntry{Action: how})
		return err
	})
	if errors.Is(err, ErrDisabled) {
		return "", errors.Join(err, d.AuditRefusedSignIn(ctx, auditDisabledSignIn, teacherID))
	}
	return token, err
}

func (t *tx) createTeacherSession(token string, teacherID int64, longest time.Duration) {
	t.exec(`DELETE FROM teacher_sessions WHERE created_at < ?`, t.now().Add(-longest).Unix())
	t.execOrFail(ErrDisabled, `INSERT INTO teacher_sessions (token_hash, teacher_id, created_at, used_at)
		SELECT ?1, id, ?3, ?3 FROM teachers WHERE id = ?2 AND NOT disabled`, hashToken(token), teacherID, t.now().Unix())
	t.exec(`UPDATE teachers SET signed_in_at = ? WHERE id = ?`, t.now().Unix(), teacherID)
}

// actAs credits the rest of a write to a teacher who had not signed in when it began.
func (t *tx) actAs(teacherID int64) error {
	teacher, err := teacherByID(t.ctx, t, teacherID)
	t.actor = actor{source: SourceTeacher, teacher: teacher}
	return err
}

func teacherByID(ctx context.Context, q querier, id int64) (Teacher, error) {
	return queryOne(ctx, q, (*Teacher).columns, `SELECT `+teacherColumns+` FROM teachers WHERE id = ?`, id)
}

// TeacherSession returns a session, however old.
func (d *DB) TeacherSession(ctx context.Context, token string) (TeacherSession, error) {
	return queryOne(ctx, d.readers, func(s *TeacherSession) []any { return append(s.columns(), &s.CreatedAt, &s.UsedAt) },
		`SELECT `+teacherColumns+`, s.created_at, used_at FROM teacher_sessions s JOIN teachers ON id = teacher_id
		WHERE token_hash = ? AND NOT disabled`, hashToken(token))
}

// TouchTeacherSession notes that a session is in use.
func (d *DB) TouchTeacherSession(ctx context.Context, token string) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`UPDATE teacher_sessions SET used_at = ? WHERE token_hash = ?`, d.Now().Unix(), hashToken(token))
	})
}

// EndTeacherSession signs a teacher out.
func (d *DB) EndTeacherSession(ctx context.Context, token string) error {
	return d.writeStatements(ctx, func(t *tx) { t.exec(`DELETE FROM teacher_sessions WHERE token_hash = ?`, hashToken(token)) })
}
