package db

import (
	"context"
	"errors"
)

// Look is the seeds and the board that a learner has chosen. An empty name is the usual one.
type Look struct{ Seeds, Board string }

func (l *Look) columns() []any { return []any{&l.Seeds, &l.Board} }

// ChangeLook changes a learner's look as it is now, so that two choices at once are both kept. It does nothing for learner 0.
func (d *DB) ChangeLook(ctx context.Context, learnerID int64, change func(Look) Look) error {
	return d.write(ctx, func(t *tx) error {
		look, err := queryOne(t.ctx, t, (*Look).columns, `SELECT seed_look, board_look FROM learners WHERE id = ?`, learnerID)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		look = change(look)
		t.exec(`UPDATE learners SET seed_look = ?, board_look = ? WHERE id = ?`, look.Seeds, look.Board, learnerID)
		t.stale.markLearnerSessions(learnerID)
		return nil
	})
}

// KeepStars notes how many stars a learner has, before some of their work is deleted. The figure never falls.
func (d *DB) KeepStars(ctx context.Context, learnerID int64, stars int) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`UPDATE learners SET kept_stars = max(kept_stars, ?) WHERE id = ?`, stars, learnerID)
	})
}

// KeptStars returns the most that KeepStars has been told, or 0.
func (d *DB) KeptStars(ctx context.Context, learnerID int64) (int, error) {
	return queryOne(ctx, d.readers, singleColumn[int], `SELECT coalesce(max(kept_stars), 0) FROM learners WHERE id = ?`, learnerID)
}
