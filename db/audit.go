package db

import "context"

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

// Audit records an act that writes nothing else, such as an export. Inside a write, use tx.audit.
func (d *DB) Audit(ctx context.Context, entry AuditEntry) error {
	return d.writeStatements(ctx, func(t *tx) { t.audit(entry) })
}

// audit records an act in the write that does it, so that neither is stored without the other.
func (t *tx) audit(entry AuditEntry) {
	t.exec(`INSERT INTO audit_log (created_at, source, actor, action, teacher, class_id, pupils, detail)
		VALUES (?, ?, ?, ?, coalesce((SELECT username FROM teachers WHERE id = ?), ''), ?, ?, ?)`,
		t.now().Unix(), t.actor.source, t.actor.teacher.Username, string(entry.Action), entry.TeacherID, entry.ClassID, entry.Pupils, entry.Detail)
}
