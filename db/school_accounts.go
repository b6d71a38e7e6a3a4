package db

import (
	"context"
	"crypto/rand"
	"errors"
	"time"
)

// ErrLinkedAlready refuses a school account that is another teacher's.
var ErrLinkedAlready = errors.New("the school account is linked to a teacher")

const (
	auditLinked           AuditAction = "account.school-linked"
	auditUnlinked         AuditAction = "account.school-unlinked"
	auditUnlinkedByAdmin  AuditAction = "account.school-taken-off"
	auditJoinedByInvite   AuditAction = "account.school-invited"
	auditJoinedFromDomain AuditAction = "account.school-domain"
)

// SchoolAccount is who a teacher is at the school's sign-in provider. A teacher has at most one.
type SchoolAccount struct {
	TeacherID       int64
	Issuer, Subject string
	// Label is their address there. It is shown, and never used to find anyone.
	Label string
}

const selectSchoolAccounts = `SELECT teacher_id, issuer, subject, label FROM school_accounts `

func (a *SchoolAccount) columns() []any { return []any{&a.TeacherID, &a.Issuer, &a.Subject, &a.Label} }

// SchoolAccounts lists every link.
func (d *DB) SchoolAccounts(ctx context.Context) ([]SchoolAccount, error) {
	return queryAll(ctx, d.readers, (*SchoolAccount).columns, selectSchoolAccounts+`ORDER BY teacher_id`)
}

// SchoolAccountOf returns a teacher's school account, or the zero value if they have none.
func (d *DB) SchoolAccountOf(ctx context.Context, teacherID int64) (SchoolAccount, error) {
	account, err := queryOne(ctx, d.readers, (*SchoolAccount).columns, selectSchoolAccounts+`WHERE teacher_id = ?`, teacherID)
	if errors.Is(err, ErrNotFound) {
		return SchoolAccount{}, nil
	}
	return account, err
}

// FindSchoolAccount returns the link of an identity.
func (d *DB) FindSchoolAccount(ctx context.Context, issuer, subject string) (SchoolAccount, error) {
	return queryOne(ctx, d.readers, (*SchoolAccount).columns, selectSchoolAccounts+`WHERE issuer = ? AND subject = ?`, issuer, subject)
}

// RelabelSchoolAccount notes that an identity's address has changed.
func (d *DB) RelabelSchoolAccount(ctx context.Context, a SchoolAccount) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`UPDATE school_accounts SET label = ? WHERE issuer = ? AND subject = ?`, a.Label, a.Issuer, a.Subject)
	})
}

// LinkSchoolAccount gives a teacher a school account, in place of any that they had.
func (d *DB) LinkSchoolAccount(ctx context.Context, a SchoolAccount) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM school_accounts WHERE teacher_id = ?`, a.TeacherID)
		t.addSchoolAccount(a)
		t.audit(AuditEntry{Action: auditLinked})
	})
}

func (t *tx) addSchoolAccount(a SchoolAccount) {
	t.execOrFail(ErrLinkedAlready, `INSERT OR IGNORE INTO school_accounts VALUES (?, ?, ?, ?)`, a.TeacherID, a.Issuer, a.Subject, a.Label)
}

// UnlinkSchoolAccount also ends every session of the teacher's but one, since the others may have come by that account.
func (d *DB) UnlinkSchoolAccount(ctx context.Context, teacherID int64, keptSession string) error {
	return d.writeStatements(ctx, func(t *tx) {
		if t.exec(`DELETE FROM school_accounts WHERE teacher_id = ?`, teacherID) == 0 {
			return
		}
		t.exec(`DELETE FROM teacher_sessions WHERE teacher_id = ? AND token_hash <> ?`, teacherID, hashToken(keptSession))
		t.audit(AuditEntry{Action: auditUnlinked})
	})
}

// UnlinkTeacher is an admin's way to shut out a school account. The teacher's sessions end, and so do the links that they made.
// It is ErrStale if they have linked another account since, and changes nothing if they have none.
func (d *DB) UnlinkTeacher(ctx context.Context, a SchoolAccount) error {
	return d.changeAccount(ctx, a.TeacherID, func(t *tx) error {
		t.require(ErrStale, `NOT EXISTS (SELECT 1 FROM school_accounts WHERE teacher_id = ? AND (issuer <> ? OR subject <> ?))`,
			a.TeacherID, a.Issuer, a.Subject)
		unlinked := t.exec(`DELETE FROM school_accounts WHERE teacher_id = ?`, a.TeacherID)
		if unlinked == 0 {
			return nil
		}
		t.exec(`DELETE FROM teacher_sessions WHERE teacher_id = ?`, a.TeacherID)
		t.exec(`DELETE FROM links WHERE made_by = ?`, a.TeacherID)
		t.audit(AuditEntry{Action: auditUnlinkedByAdmin, TeacherID: a.TeacherID})
		return nil
	})
}

// CreateLinkedTeacher makes a teacher who has a school account and no password. It uses up an invitation,
// if one is given. A username that is in use is ErrTaken, and is never linked.
func (d *DB) CreateLinkedTeacher(ctx context.Context, username string, a SchoolAccount, invitation string) (teacherID int64, err error) {
	err = d.write(ctx, func(t *tx) error {
		how := auditJoinedFromDomain
		if invitation != "" {
			how = auditJoinedByInvite
			t.execOrFail(ErrNotFound, `DELETE FROM links WHERE token_hash = ? AND purpose = ? AND expires_at > ?`,
				hashToken(invitation), LinkInvite, t.now().Unix())
		}
		t.execOrFail(ErrTaken, `INSERT OR IGNORE INTO teachers (username, password_hash, admin, created_at) VALUES (?, '', 0, ?)`, username, t.now().Unix())
		a.TeacherID = t.insert(`SELECT id FROM teachers WHERE username = ?`, username)
		t.addSchoolAccount(a)
		if t.err != nil {
			return t.err
		}
		err := t.actAs(a.TeacherID)
		t.audit(AuditEntry{Action: how})
		return err
	})
	return a.TeacherID, err
}

// CreateFirstPasswordLink returns the token of a link that a teacher with no password has asked for themselves.
func (d *DB) CreateFirstPasswordLink(ctx context.Context, teacherID int64, life time.Duration) (string, error) {
	token := rand.Text()
	return token, d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM links WHERE teacher_id = ? AND purpose = ?`, teacherID, LinkFirstPassword)
		t.execOrFail(ErrDisabled, `INSERT INTO links (token_hash, purpose, teacher_id, expires_at, made_by)
			SELECT ?, ?, id, ?, id FROM teachers WHERE id = ? AND NOT disabled`, hashToken(token), LinkFirstPassword, t.now().Add(life).Unix(), teacherID)
	})
}
