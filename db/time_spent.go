package db

import (
	"context"
	"time"
)

// TimeSpent is an estimate of how long a learner has worked, in seconds.
type TimeSpent struct {
	LearnerID          int64
	Answering, Playing int64
}

// ClassTimeSpent estimates it for each of a class's pupils. Answering sums the gaps between one answer and the
// next that are no longer than longestGap. Playing sums each game's length, at no more than longestMove a move.
func (d *DB) ClassTimeSpent(ctx context.Context, classID int64, longestGap, longestMove time.Duration) ([]TimeSpent, error) {
	return queryAll(ctx, d.readers, func(t *TimeSpent) []any { return []any{&t.LearnerID, &t.Answering, &t.Playing} },
		`SELECT p.learner_id,
			(SELECT coalesce(sum(gap), 0) FROM (SELECT created_at - lag(created_at) OVER (ORDER BY created_at) AS gap
				FROM attempts WHERE learner_id = p.learner_id) WHERE gap <= ?2),
			(SELECT coalesce(sum(max(0, min(updated_at - created_at, length(moves) * ?3))), 0)
				FROM games WHERE south_id = p.learner_id OR north_id = p.learner_id)
		FROM pupils AS p WHERE class_id = ?1 AND NOT removed`, classID, int64(longestGap.Seconds()), int64(longestMove.Seconds()))
}
