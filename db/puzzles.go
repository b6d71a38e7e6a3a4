package db

import (
	"context"
	"encoding/json"
)

// Achievement is a PuzzleResult, a ChallengeTurn or a Badge. It is stored in the same
// write as the action that earned it. One that is already stored is left as it is.
type Achievement interface {
	store(t *tx, learnerID, now int64)
}

// Feat is an older name for Achievement.
type Feat = Achievement

// PuzzleResult is a learner's first go at a puzzle.
type PuzzleResult struct {
	ID        int64  `json:"-"`
	LearnerID int64  `json:"-"`
	Puzzle    string `json:"puzzle"`
	// CheckUp numbers the learner's check-up that asked it, or is 0. Number checks count from 1000001, and the older band's from 2000001.
	CheckUp int    `json:"check_up"`
	Skill   string `json:"skill"`
	Outcome string `json:"outcome"`
	At      int64  `json:"at"`
}

func (r PuzzleResult) store(t *tx, learnerID, now int64) {
	t.exec(`INSERT OR IGNORE INTO puzzle_results (learner_id, puzzle, check_up, skill, outcome, created_at) VALUES (?, ?, ?, ?, ?, ?)`,
		learnerID, r.Puzzle, r.CheckUp, r.Skill, r.Outcome, now)
}

func (r *PuzzleResult) columns() []any {
	return []any{&r.ID, &r.LearnerID, &r.CheckUp, &r.Skill, &r.Outcome, &r.At}
}

func (d *DB) latestResults(ctx context.Context, who string, id any, skills []string, each int) ([]PuzzleResult, error) {
	names, _ := json.Marshal(skills) // only strings
	return queryAll(ctx, d.readers, (*PuzzleResult).columns, `WITH who (learner) AS (`+who+`)
		SELECT r.id, learner_id, check_up, skill, outcome, created_at FROM who CROSS JOIN json_each(?2) AS named CROSS JOIN puzzle_results AS r
			ON r.id IN (SELECT id FROM puzzle_results WHERE learner_id = learner AND skill = named.value ORDER BY id DESC LIMIT ?3)
			WHERE check_up = 0
		UNION ALL SELECT id, learner_id, check_up, skill, outcome, created_at FROM who CROSS JOIN puzzle_results
			ON learner_id = learner AND check_up > 0
		ORDER BY 2, 1`, id, string(names), each)
}

// LatestResults returns a learner's latest results in the given skills, and all those from
// check-ups, oldest first. The argument each limits how many a skill. Puzzle is left empty.
func (d *DB) LatestResults(ctx context.Context, learnerID int64, skills []string, each int) ([]PuzzleResult, error) {
	return d.latestResults(ctx, `SELECT ?1`, learnerID, skills, each)
}

// ClassLatestResults is LatestResults for one pupil after another.
func (d *DB) ClassLatestResults(ctx context.Context, classID int64, skills []string, each int) ([]PuzzleResult, error) {
	return d.latestResults(ctx, `SELECT learner_id FROM pupils WHERE class_id = ?1 AND NOT removed`, classID, skills, each)
}

// LatestResultsOf is LatestResults for some learners, one after another.
func (d *DB) LatestResultsOf(ctx context.Context, learnerIDs []int64, skills []string, each int) ([]PuzzleResult, error) {
	ids, _ := json.Marshal(learnerIDs) // only numbers
	return d.latestResults(ctx, `SELECT value FROM json_each(?1)`, string(ids), skills, each)
}

// PuzzleResults returns all of a learner's results, oldest first.
func (d *DB) PuzzleResults(ctx context.Context, learnerID int64) ([]PuzzleResult, error) {
	return queryAll(ctx, d.readers, func(r *PuzzleResult) []any { return append(r.columns(), &r.Puzzle) },
		`SELECT id, learner_id, check_up, skill, outcome, created_at, puzzle FROM puzzle_results WHERE learner_id = ? ORDER BY id`, learnerID)
}

// HasTried reports whether a learner has a result for a puzzle.
func (d *DB) HasTried(ctx context.Context, learnerID int64, puzzle string) (bool, error) {
	return queryOne(ctx, d.readers, singleColumn[bool], `SELECT EXISTS (SELECT 1 FROM puzzle_results WHERE learner_id = ? AND puzzle = ?)`, learnerID, puzzle)
}

// ChallengeTurn is a turn played in the challenge.
type ChallengeTurn struct {
	Moves  string
	Banked int
}

func (c ChallengeTurn) store(t *tx, learnerID, now int64) {
	t.exec(`INSERT OR IGNORE INTO challenge_turns VALUES (?, ?, ?, ?)`, learnerID, c.Moves, c.Banked, now)
}

// BestChallenge returns the most that a learner has banked in the challenge.
func (d *DB) BestChallenge(ctx context.Context, learnerID int64) (int, error) {
	return queryOne(ctx, d.readers, singleColumn[int], `SELECT coalesce(max(banked), 0) FROM challenge_turns WHERE learner_id = ?`, learnerID)
}

// Badge names something that a learner has done, for good.
type Badge string

func (b Badge) store(t *tx, learnerID, now int64) {
	t.exec(`INSERT OR IGNORE INTO badges VALUES (?, ?, ?)`, learnerID, string(b), now)
}

// Badges lists a learner's badges.
func (d *DB) Badges(ctx context.Context, learnerID int64) ([]Badge, error) {
	return queryAll(ctx, d.readers, singleColumn[Badge], `SELECT badge FROM badges WHERE learner_id = ? ORDER BY created_at, badge`, learnerID)
}
