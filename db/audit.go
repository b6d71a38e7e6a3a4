package db

import (
	"context"
	"errors"
	"time"
)

// AuditAction is what an entry of the audit log records: one of AuditKinds, a dot, and a name.
// Its words are the message "audit." + action. Declare a new one beside the code that records it.
type AuditAction string

// AuditKinds are the groups of actions that the log can be narrowed to.
func AuditKinds() []string {
	return []string{"sign-in", "account", "sharing", "export", "import", "erase", "setting"}
}

// AuditEntry is an act, as it is given to the log. Who acted comes from the context: see AsTeacher.
// There is no place for a child on purpose.
type AuditEntry struct {
	Action AuditAction
	// TeacherID is the teacher whom it was done to, and ClassID the class that it was done to, if any.
	TeacherID, ClassID int64
	// Pupils is how many pupils it covered, if that is worth saying.
	Pupils int
	// Detail is shown as it is in every language: a format, or a setting's new value.
	// It must never hold a secret, the name of a file or a class, or anything about a child.
	Detail string
}

// Where an act came from.
const (
	SourceTeacher = "teacher"
	SourceCommand = "command"
	SourceServer  = "server"
	// SourceVisitor is someone who has not signed in.
	SourceVisitor = "visitor"
)

type actor struct {
	source string
	// teacher is set for SourceTeacher.
	teacher Teacher
}

type actorKey struct{}

// AsTeacher marks the writes made with a context as a teacher's. A signed-in teacher's request is marked already.
// Writes with an unmarked context are the server's own.
func AsTeacher(ctx context.Context, teacher Teacher) context.Context {
	return context.WithValue(ctx, actorKey{}, actor{source: SourceTeacher, teacher: teacher})
}

// AsCommand marks the writes made with a context as coming from the command line.
func AsCommand(ctx context.Context) context.Context {
	return context.WithValue(ctx, actorKey{}, actor{source: SourceCommand})
}

func actorOf(ctx context.Context) actor {
	if who, marked := ctx.Value(actorKey{}).(actor); marked {
		return who
	}
	return actor{source: SourceServer}
}

// Audit records an act that writes nothing else. Inside a write, use tx.audit.
func (d *DB) Audit(ctx context.Context, entry AuditEntry) error {
	return d.writeStatements(ctx, func(t *tx) { t.audit(entry) })
}

// audit records an act in the write that does it, so that neither is stored without the other.
func (t *tx) audit(entry AuditEntry) {
	t.exec(`INSERT INTO audit_log (created_at, source, actor, action, teacher, class_id, pupils, detail)
		VALUES (?, ?, ?, ?, coalesce((SELECT username FROM teachers WHERE id = ?), ''), ?, ?, ?)`,
		t.now().Unix(), t.actor.source, t.actor.teacher.Username, string(entry.Action), entry.TeacherID, entry.ClassID, entry.Pupils, entry.Detail)
}

// auditPupil records an act on one pupil, under their class. A guest is no concern of the school's, and gets no entry.
func (t *tx) auditPupil(action AuditAction, learnerID int64) {
	classID := t.insert(`SELECT coalesce((SELECT class_id FROM pupils WHERE learner_id = ?), 0)`, learnerID)
	if classID != 0 {
		t.audit(AuditEntry{Action: action, ClassID: classID, Pupils: 1})
	}
}

// refusalsApart keeps anyone who can reach the sign-in page from filling the disk.
const refusalsApart = 10 * time.Minute

// AuditRefusedSignIn records a failure to sign in to an account, unless the same was recorded in the last few minutes.
// All unknown usernames count as account 0, and are not kept: people type their password there by mistake.
func (d *DB) AuditRefusedSignIn(ctx context.Context, why AuditAction, teacherID int64) error {
	return d.write(ctx, func(t *tx) error {
		recorded, err := queryOne(t.ctx, t, singleColumn[bool], `SELECT EXISTS (SELECT 1 FROM audit_log WHERE created_at > ? AND action = ?
			AND teacher = coalesce((SELECT username FROM teachers WHERE id = ?), ''))`, t.now().Add(-refusalsApart).Unix(), string(why), teacherID)
		if err != nil || recorded {
			return err
		}
		t.actor = actor{source: SourceVisitor}
		t.audit(AuditEntry{Action: why, TeacherID: teacherID})
		return nil
	})
}

// AuditFile records a command's act in a database that it must not migrate. One from before the log is left as it is.
func AuditFile(ctx context.Context, path string, action AuditAction) error {
	return auditFile(ctx, path, "mode=rw", action)
}

func auditFile(ctx context.Context, path, options string, action AuditAction) error {
	conn := connect(path, options)
	hasLog, err := queryOne(ctx, conn, singleColumn[bool], `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'audit_log')`)
	if hasLog {
		_, err = conn.ExecContext(ctx, `INSERT INTO audit_log (created_at, source, actor, action, teacher, class_id, pupils, detail)
			VALUES (?, ?, '', ?, '', 0, 0, '')`, time.Now().Unix(), SourceCommand, string(action))
	}
	return errors.Join(err, conn.Close())
}
