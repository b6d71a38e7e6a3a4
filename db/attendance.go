package db

import (
	"context"
	"time"
)

// MarkAttendance notes that one of a class's pupils is here, or has gone. Signing in clears a mark that says gone.
func (d *DB) MarkAttendance(ctx context.Context, classID, learnerID int64, here bool) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrNotFound, `INSERT OR REPLACE INTO attendance SELECT learner_id, ?, ? FROM pupils WHERE class_id = ? AND learner_id = ?`,
			here, d.Now().Unix(), classID, learnerID)
	})
}

// MarkGoneIfSignedOut marks a pupil as gone, unless they are still signed in on some device.
func (d *DB) MarkGoneIfSignedOut(ctx context.Context, learnerID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`INSERT OR REPLACE INTO attendance SELECT learner_id, 0, ?2 FROM pupils WHERE learner_id = ?1
			AND NOT EXISTS (SELECT 1 FROM pupil_sessions WHERE learner_id = ?1 AND expires_at > ?2)`, learnerID, d.Now().Unix())
	})
}

// Attendance says, of each of a class's pupils who has been marked since a time, whether they are here.
func (d *DB) Attendance(ctx context.Context, classID int64, since time.Time) (map[int64]bool, error) {
	type mark struct {
		learnerID int64
		here      bool
	}
	marks, err := queryAll(ctx, d.readers, func(m *mark) []any { return []any{&m.learnerID, &m.here} },
		`SELECT learner_id, here FROM pupils JOIN attendance USING (learner_id) WHERE class_id = ? AND marked_at > ?`, classID, since.Unix())
	here := make(map[int64]bool, len(marks))
	for _, m := range marks {
		here[m.learnerID] = m.here
	}
	return here, err
}
