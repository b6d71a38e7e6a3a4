package db

import "context"

// GameResult is how a finished game went for one of its players.
type GameResult struct {
	LearnerID              int64
	GameID                 string
	Rules, Start, Opponent string
	// Ending is "resigned" or "stopped" for a game that was not played out.
	Ending string
	Moves  int
	Won    bool
	At     int64
}

func (r *GameResult) columns() []any {
	return []any{&r.LearnerID, &r.GameID, &r.Rules, &r.Start, &r.Opponent, &r.Ending, &r.Moves, &r.Won, &r.At}
}

func (d *DB) gameResults(ctx context.Context, who string, id, since int64) ([]GameResult, error) {
	return queryAll(ctx, d.readers, (*GameResult).columns, `WITH who (learner) AS (`+who+`)
		SELECT learner, id, rules, start, opponent, ending, length(moves), winner = 'S', updated_at
			FROM who CROSS JOIN games ON south_id = learner AND updated_at >= ?2 WHERE winner <> ''
		UNION ALL SELECT learner, id, rules, start, opponent, ending, length(moves), winner = 'N', updated_at
			FROM who CROSS JOIN games ON north_id = learner AND updated_at >= ?2 WHERE winner <> ''
		ORDER BY 1, 9`, id, since)
}

// GameResults returns the games that a learner has finished from a time on, oldest first.
func (d *DB) GameResults(ctx context.Context, learnerID, since int64) ([]GameResult, error) {
	return d.gameResults(ctx, `SELECT ?1`, learnerID, since)
}

// ClassGameResults is GameResults for one pupil after another.
func (d *DB) ClassGameResults(ctx context.Context, classID, since int64) ([]GameResult, error) {
	return d.gameResults(ctx, `SELECT learner_id FROM pupils WHERE class_id = ?1 AND NOT removed`, classID, since)
}
