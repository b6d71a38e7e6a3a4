package db

import "context"

// What the audit log says of the retention period.
const (
	auditErasureWarned AuditAction = "erase.warned"
	auditExpired       AuditAction = "erase.expired"
)

// ArchivedClass is a class that the retention period applies to.
type ArchivedClass struct {
	ID   int64
	Name string
	// ArchivedAt is when the server first found it archived.
	ArchivedAt int64
	Warning    ErasureWarning
	// Taught says whether the teacher who asked teaches it.
	Taught bool
}

// ErasureWarning is how long a warning that a class will be erased has stood. The zero value has not been seen.
type ErasureWarning struct {
	Days int
	// CountedAt is when it was first seen, or else when the latest day was counted.
	CountedAt int64
}

// NoteArchivedClasses starts the retention period of each class that has been archived since the last call.
// It waits if the clock is earlier than the class itself, as on a computer that has lost the date.
func (d *DB) NoteArchivedClasses(ctx context.Context) error {
	const unnoted = `FROM classes WHERE archived AND created_at <= ?1 AND id NOT IN (SELECT class_id FROM class_retention)`
	now := d.Now().Unix()
	found, err := queryOne(ctx, d.readers, singleColumn[int], `SELECT count(*) `+unnoted, now)
	if found == 0 {
		return err
	}
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`INSERT INTO class_retention (class_id, archived_at) SELECT id, ?1 `+unnoted, now)
	})
}

// ArchivedClasses lists every archived class in the school, the longest archived first. The teacher may be 0.
func (d *DB) ArchivedClasses(ctx context.Context, teacherID int64) ([]ArchivedClass, error) {
	columns := func(c *ArchivedClass) []any {
		return []any{&c.ID, &c.Name, &c.ArchivedAt, &c.Warning.Days, &c.Warning.CountedAt, &c.Taught}
	}
	return queryAll(ctx, d.readers, columns, `SELECT id, name, coalesce(archived_at, ?2) AS since, coalesce(warned_days, 0), coalesce(counted_at, 0),
		EXISTS (SELECT 1 FROM class_teachers WHERE class_id = classes.id AND teacher_id = ?1)
		FROM classes LEFT JOIN class_retention ON class_id = id WHERE archived ORDER BY since, name, id`, teacherID, d.Now().Unix())
}

// stillAsRead picks a class's row only if nobody has reopened the class, or changed the period, since it was read.
const stillAsRead = `class_id = ?1 AND archived_at = ?2 AND warned_days = ?3 AND counted_at = ?4`

// SetErasureWarnings gives some classes new warnings, by class id. It passes over any that has changed since it was read.
func (d *DB) SetErasureWarnings(ctx context.Context, classes []ArchivedClass, warnings map[int64]ErasureWarning) error {
	if len(warnings) == 0 {
		return nil
	}
	return d.writeStatements(ctx, func(t *tx) {
		t.actor = actor{source: SourceServer} // it is not the act of the teacher who is shown the warning
		for _, c := range classes {
			warning, given := warnings[c.ID]
			if !given {
				continue
			}
			changed := t.exec(`UPDATE class_retention SET warned_days = ?5, counted_at = ?6 WHERE `+stillAsRead,
				c.ID, c.ArchivedAt, c.Warning.Days, c.Warning.CountedAt, warning.Days, warning.CountedAt)
			if changed > 0 && c.Warning.CountedAt == 0 {
				t.audit(AuditEntry{Action: auditErasureWarned, ClassID: c.ID})
			}
		}
	})
}

// EraseExpiredClass erases a class at the end of the retention period. One that has changed since it was read is ErrStale.
func (d *DB) EraseExpiredClass(ctx context.Context, c ArchivedClass) error {
	return d.erase(ctx, func(t *tx) {
		t.execOrFail(ErrStale, `DELETE FROM class_retention WHERE `+stillAsRead, c.ID, c.ArchivedAt, c.Warning.Days, c.Warning.CountedAt)
		t.eraseClass(c.ID, auditExpired)
	})
}

// restartWarnings makes every warning stand for its whole time again, from when it is next seen.
const restartWarnings = `UPDATE class_retention SET warned_days = 0, counted_at = 0`
