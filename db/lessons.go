package db

import (
	"context"
	"fmt"
)

// StepRun is a learner's latest action in a step, and the state before it.
// Both are JSON. Rev counts the actions.
type StepRun struct {
	LearnerID     int64
	Lesson, Step  string
	Rev           int64
	State, Action string
}

// Attempt is a judged answer.
type Attempt struct {
	LearnerID             int64
	Lesson, Step          string
	Rules, Position, Goal string
	Pit                   int
	Answer, Verdict       string
	// Mistakes are separated by spaces.
	Mistakes      string
	Hints, Misses int
	Solved        bool
	At            int64
}

// StepRun returns a learner's run of a step, or ErrNotFound before the first action.
func (d *DB) StepRun(ctx context.Context, learnerID int64, lesson, step string) (StepRun, error) {
	return one(ctx, d.readers, func(r *StepRun) []any { return []any{&r.LearnerID, &r.Lesson, &r.Step, &r.Rev, &r.State, &r.Action} },
		`SELECT learner_id, lesson, step, rev, state, action FROM step_runs
		WHERE learner_id = ? AND lesson = ? AND step = ?`, learnerID, lesson, step)
}

// SaveStepRun stores a run's next revision with its attempt, which may be nil
// and takes its learner and step from the run. A revision that is already
// taken is ErrStale.
func (d *DB) SaveStepRun(ctx context.Context, r StepRun, a *Attempt) error {
	return d.do(ctx, func(t *tx) {
		now := d.Now().Unix()
		t.must(ErrStale, `INSERT INTO step_runs (learner_id, lesson, step, rev, state, action, updated_at)
			VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET rev = excluded.rev, state = excluded.state, action = excluded.action,
				updated_at = excluded.updated_at
			WHERE rev = excluded.rev - 1`, r.LearnerID, r.Lesson, r.Step, r.Rev, r.State, r.Action, now)
		if a != nil {
			t.exec(`INSERT INTO attempts (key, learner_id, lesson, step, rules, position, goal, pit, answer, verdict,
				mistakes, hints, misses, solved, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				fmt.Sprintf("%d/%s/%s/%d", r.LearnerID, r.Lesson, r.Step, r.Rev), r.LearnerID, r.Lesson, r.Step,
				a.Rules, a.Position, a.Goal, a.Pit, a.Answer, a.Verdict, a.Mistakes, a.Hints, a.Misses, a.Solved, now)
		}
	})
}

const attemptColumns = `learner_id, lesson, step, rules, position, goal, pit, answer, verdict, mistakes, hints, misses,
	solved, attempts.created_at`

func (a *Attempt) columns() []any {
	return []any{&a.LearnerID, &a.Lesson, &a.Step, &a.Rules, &a.Position, &a.Goal, &a.Pit, &a.Answer, &a.Verdict,
		&a.Mistakes, &a.Hints, &a.Misses, &a.Solved, &a.At}
}

// Attempts returns a learner's attempts, newest first. A negative limit is none.
func (d *DB) Attempts(ctx context.Context, learnerID int64, limit int) ([]Attempt, error) {
	return all(ctx, d.readers, (*Attempt).columns,
		`SELECT `+attemptColumns+` FROM attempts WHERE learner_id = ? ORDER BY id DESC LIMIT ?`, learnerID, limit)
}

// StepResult is the best that a learner has done on a step that they tried.
type StepResult struct {
	LearnerID       int64
	Lesson, Step    string
	Solved, Unaided bool
	// Latest is greatest for the step that was tried last.
	Latest int64
}

const stepResultColumns = `learner_id, lesson, step, max(solved), max(solved AND hints = 0 AND misses = 0), max(id)`

func (r *StepResult) columns() []any {
	return []any{&r.LearnerID, &r.Lesson, &r.Step, &r.Solved, &r.Unaided, &r.Latest}
}

// StepResults returns a learner's best on every step.
func (d *DB) StepResults(ctx context.Context, learnerID int64) ([]StepResult, error) {
	return all(ctx, d.readers, (*StepResult).columns,
		`SELECT `+stepResultColumns+` FROM attempts WHERE learner_id = ? GROUP BY learner_id, lesson, step`, learnerID)
}
