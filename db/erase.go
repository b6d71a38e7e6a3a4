package db

import "context"

// EraseLearner deletes a learner for good. A game with someone else stays theirs.
func (d *DB) EraseLearner(ctx context.Context, learnerID int64) error {
	return d.erase(ctx, func(t *tx) { t.eraseLearners(`SELECT ?1`, learnerID) })
}

// EraseClass deletes a class and its pupils for good.
func (d *DB) EraseClass(ctx context.Context, classID int64) error {
	return d.erase(ctx, func(t *tx) {
		t.eraseLearners(`SELECT learner_id FROM pupils WHERE class_id = ?1`, classID)
		t.exec(`DELETE FROM classes WHERE id = ?`, classID)
	})
}

func (t *tx) eraseLearners(who string, id int64) {
	t.exec(`DELETE FROM games WHERE (south_id IN (`+who+`) OR north_id IN (`+who+`))
		AND coalesce(south_id, north_id) IN (`+who+`) AND coalesce(north_id, south_id) IN (`+who+`)`, id)
	// A seat that was kept for them must not fall open to anyone with the link.
	t.exec(`DELETE FROM games WHERE (south_id IN (`+who+`) OR north_id IN (`+who+`)) AND awaits <> ''`, id)
	t.exec(`DELETE FROM learners WHERE id IN (`+who+`)`, id)
}

// erase also empties the write-ahead log, which still holds the old pages.
// In the database itself, secure_delete has zeroed them.
func (d *DB) erase(ctx context.Context, change func(*tx)) error {
	if err := d.do(ctx, change); err != nil {
		return err
	}
	_, err := d.writer.conn.ExecContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}
