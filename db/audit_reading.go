package db

import (
	"cmp"
	"context"
	"math"
	"time"
)

// AuditRecord is an entry of the audit log, as it is read back.
type AuditRecord struct {
	ID, CreatedAt int64
	Source        string
	// Actor did it, to Teacher. Each is a username or empty.
	Actor, Teacher string
	Action         AuditAction
	ClassID        int64
	// ClassName is the class's name today, or empty once it has been erased.
	ClassName string
	Pupils    int
	Detail    string
}

// AuditFilter narrows the log. Its zero value is all of it.
type AuditFilter struct {
	// Kind is one of AuditKinds. Person is a username, of either the actor or the teacher.
	Kind, Person string
	ClassID      int64
	// From is included, and Until is not.
	From, Until time.Time
	// Before is the id of the last entry of the page before.
	Before int64
}

// AuditLog returns at most so many entries, newest first.
func (d *DB) AuditLog(ctx context.Context, filter AuditFilter, most int) ([]AuditRecord, error) {
	until := int64(math.MaxInt64)
	if !filter.Until.IsZero() {
		until = filter.Until.Unix()
	}
	columns := func(r *AuditRecord) []any {
		return []any{&r.ID, &r.CreatedAt, &r.Source, &r.Actor, &r.Teacher, &r.Action, &r.ClassID, &r.ClassName, &r.Pupils, &r.Detail}
	}
	// The plus signs keep SQLite to the order of ids. By the index of times, it would sort the whole log for every page.
	return queryAll(ctx, d.readers, columns, `SELECT log.id, log.created_at, source, actor, teacher, action, class_id, coalesce(name, ''), pupils, detail
		FROM audit_log AS log LEFT JOIN classes ON classes.id = class_id
		WHERE log.id < ?1 AND +log.created_at >= ?2 AND +log.created_at < ?3
			AND (?4 = '' OR instr(action, ?4 || '.') = 1) AND (?5 = '' OR ?5 IN (actor, teacher)) AND ?6 IN (0, class_id)
		ORDER BY log.id DESC LIMIT ?7`,
		cmp.Or(filter.Before, math.MaxInt64), filter.From.Unix(), until, filter.Kind, filter.Person, filter.ClassID, most)
}
