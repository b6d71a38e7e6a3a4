package db

import (
	"context"
	"strconv"
	"time"
)

// EraseLearner deletes a learner for good. A game with someone else stays theirs.
// After ErrStillInFile, here and in the other ways to erase, the rows are gone all the same.
func (d *DB) EraseLearner(ctx context.Context, learnerID int64) error {
	return d.erase(ctx, func(t *tx) {
		t.auditPupil(auditErasePupil, learnerID)
		t.eraseLearners(`SELECT ?1`, learnerID)
	})
}

// EraseClass deletes a class and its pupils for good.
func (d *DB) EraseClass(ctx context.Context, classID int64) error {
	return d.erase(ctx, func(t *tx) { t.eraseClass(classID, auditEraseClass) })
}

func (t *tx) eraseClass(classID int64, action AuditAction) {
	pupils := t.eraseLearners(`SELECT learner_id FROM pupils WHERE class_id = ?1`, classID)
	erased := t.exec(`DELETE FROM classes WHERE id = ?`, classID)
	if erased > 0 {
		t.audit(AuditEntry{Action: action, ClassID: classID, Pupils: pupils})
	}
}

// EraseIdleGuests deletes guests who have not answered or moved since a time. Pupils are never touched.
// It takes some hundreds a call, so as not to hold up other writes.
func (d *DB) EraseIdleGuests(ctx context.Context, since time.Time) error {
	const idle = `SELECT id FROM learners AS l WHERE created_at < ?1 AND id NOT IN (SELECT learner_id FROM pupils)
		AND NOT EXISTS (SELECT 1 FROM step_runs WHERE learner_id = l.id AND updated_at >= ?1)
		AND NOT EXISTS (SELECT 1 FROM games WHERE south_id = l.id AND updated_at >= ?1 OR north_id = l.id AND updated_at >= ?1)
		ORDER BY id LIMIT 500`
	found, err := queryAll(ctx, d.readers, singleColumn[int64], idle, since.Unix())
	if len(found) == 0 {
		return err
	}
	return d.erase(ctx, func(t *tx) {
		guests := t.eraseLearners(idle, since.Unix())
		t.audit(AuditEntry{Action: auditEraseGuests, Detail: strconv.Itoa(guests)})
		t.exec(`DELETE FROM sessions WHERE learner_id IS NULL AND token_hash NOT IN (SELECT token_hash FROM profiles)`)
	})
}

// eraseLearners deletes the learners whose ids the query who selects, given id as its ?1, and counts them.
func (t *tx) eraseLearners(who string, id int64) int {
	t.exec(`DELETE FROM games WHERE (south_id IN (`+who+`) OR north_id IN (`+who+`))
		AND coalesce(south_id, north_id) IN (`+who+`) AND coalesce(north_id, south_id) IN (`+who+`)`, id)
	// A seat that was kept for them must not fall open to anyone with the link.
	t.exec(`DELETE FROM games WHERE (south_id IN (`+who+`) OR north_id IN (`+who+`)) AND awaits <> ''`, id)
	erased := t.exec(`DELETE FROM learners WHERE id IN (`+who+`)`, id)
	// Erasing is rare, so it is not worth finding out whose rows went.
	t.stale.markEverything()
	return int(erased)
}

// erase runs a write that deletes personal data, then empties the write-ahead log, which still holds
// copies. If it cannot, it returns ErrStillInFile. In the database itself, secure_delete zeroes the rows.
func (d *DB) erase(ctx context.Context, change func(*tx)) error {
	err := d.writeStatements(ctx, change)
	if err != nil {
		return err
	}
	if !d.writer.awaitEmptyLog() {
		return ErrStillInFile
	}
	return nil
}
