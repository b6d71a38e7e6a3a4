package db

import (
	"context"
	"fmt"
)

// StepRun is a learner's latest action in a step, and the state before it.
// Both are JSON. Rev counts the actions.
type StepRun struct {
	LearnerID int64  `json:"-"`
	Lesson    string `json:"lesson"`
	Step      string `json:"step"`
	Rev       int64  `json:"rev"`
	State     string `json:"state"`
	Action    string `json:"action"`
}

// Attempt is a judged answer.
type Attempt struct {
	LearnerID int64  `json:"-"`
	Lesson    string `json:"lesson"`
	Step      string `json:"step"`
	Rules     string `json:"rules"`
	Position  string `json:"position"`
	Goal      string `json:"goal"`
	Pit       int    `json:"pit"`
	Answer    string `json:"answer"`
	Verdict   string `json:"verdict"`
	// Mistakes and Tests are separated by spaces.
	Mistakes string `json:"mistakes"`
	Tests    string `json:"tests"`
	// Choices is 0 unless this was the first answer of a run.
	Choices int   `json:"choices"`
	Hints   int   `json:"hints"`
	Misses  int   `json:"misses"`
	Solved  bool  `json:"solved"`
	At      int64 `json:"at"`
}

const selectStepRuns = `SELECT learner_id, lesson, step, rev, state, action FROM step_runs WHERE learner_id = ? `

func (r *StepRun) columns() []any {
	return []any{&r.LearnerID, &r.Lesson, &r.Step, &r.Rev, &r.State, &r.Action}
}

// StepRun returns a learner's run of a step, or ErrNotFound before the first action.
func (d *DB) StepRun(ctx context.Context, learnerID int64, lesson, step string) (StepRun, error) {
	return queryOne(ctx, d.readers, (*StepRun).columns, selectStepRuns+`AND lesson = ? AND step = ?`, learnerID, lesson, step)
}

// StepRuns returns all of a learner's runs.
func (d *DB) StepRuns(ctx context.Context, learnerID int64) ([]StepRun, error) {
	return queryAll(ctx, d.readers, (*StepRun).columns, selectStepRuns, learnerID)
}

// SaveStepRun stores a run's next revision with its attempt, which may be nil
// and takes its learner and step from the run. A revision that is already
// taken is ErrStale.
func (d *DB) SaveStepRun(ctx context.Context, r StepRun, a *Attempt, achievements ...Achievement) error {
	return d.writeStatements(ctx, func(t *tx) {
		now := d.Now().Unix()
		t.execOrFail(ErrStale, `INSERT INTO step_runs (learner_id, lesson, step, rev, state, action, updated_at)
			VALUES (?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET rev = excluded.rev, state = excluded.state, action = excluded.action,
				updated_at = excluded.updated_at
			WHERE rev = excluded.rev - 1`, r.LearnerID, r.Lesson, r.Step, r.Rev, r.State, r.Action, now)
		for _, achievement := range achievements {
			achievement.store(t, r.LearnerID, now)
		}
		if a != nil {
			t.exec(`INSERT INTO attempts (key, learner_id, lesson, step, rules, position, goal, pit, answer, verdict,
				mistakes, tests, choices, hints, misses, solved, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				fmt.Sprintf("%d/%s/%s/%d", r.LearnerID, r.Lesson, r.Step, r.Rev), r.LearnerID, r.Lesson, r.Step,
				a.Rules, a.Position, a.Goal, a.Pit, a.Answer, a.Verdict, a.Mistakes, a.Tests, a.Choices, a.Hints, a.Misses, a.Solved, now)
		}
	})
}

const attemptColumns = `attempts.learner_id, lesson, step, rules, position, goal, pit, answer, verdict, mistakes, tests,
	choices, hints, misses, solved, attempts.created_at`

func (a *Attempt) columns() []any {
	return []any{&a.LearnerID, &a.Lesson, &a.Step, &a.Rules, &a.Position, &a.Goal, &a.Pit, &a.Answer, &a.Verdict,
		&a.Mistakes, &a.Tests, &a.Choices, &a.Hints, &a.Misses, &a.Solved, &a.At}
}

// Attempts returns a learner's attempts, newest first. A negative limit is none.
func (d *DB) Attempts(ctx context.Context, learnerID int64, limit int) ([]Attempt, error) {
	return queryAll(ctx, d.readers, (*Attempt).columns,
		`SELECT `+attemptColumns+` FROM attempts WHERE learner_id = ? ORDER BY id DESC LIMIT ?`, learnerID, limit)
}

// FirstAnswers returns a learner's latest first answers, newest first.
func (d *DB) FirstAnswers(ctx context.Context, learnerID int64, limit int) ([]Attempt, error) {
	return queryAll(ctx, d.readers, (*Attempt).columns,
		`SELECT `+attemptColumns+` FROM attempts WHERE learner_id = ? AND choices > 0 ORDER BY id DESC LIMIT ?`, learnerID, limit)
}

// FinishedWork returns the attempts that ended a guided game, a daily puzzle or a turn of the challenge, newest first.
func (d *DB) FinishedWork(ctx context.Context, learnerID int64) ([]Attempt, error) {
	return queryAll(ctx, d.readers, (*Attempt).columns, `SELECT `+attemptColumns+` FROM attempts INDEXED BY finished_work WHERE learner_id = ?
		AND solved AND (goal = 'finish' OR lesson IN ('puzzles/daily', 'puzzles/challenge')) ORDER BY id DESC`, learnerID)
}

// StepResult is the best that a learner has done on a step that they tried.
type StepResult struct {
	LearnerID       int64
	Lesson, Step    string
	Solved, Unaided bool
	// Stuck counts the wrong answers since the step was last solved.
	Stuck int
	// Latest is greatest for the step that was tried last, which was at At.
	Latest, At int64
}

const stepResultColumns = `learner_id, lesson, step, solved, unaided, stuck, latest, updated_at`

func (r *StepResult) columns() []any {
	return []any{&r.LearnerID, &r.Lesson, &r.Step, &r.Solved, &r.Unaided, &r.Stuck, &r.Latest, &r.At}
}

// StepResults returns a learner's best on every step.
func (d *DB) StepResults(ctx context.Context, learnerID int64) ([]StepResult, error) {
	return queryAll(ctx, d.readers, (*StepResult).columns,
		`SELECT `+stepResultColumns+` FROM step_results WHERE learner_id = ?`, learnerID)
}

// LessonResults is StepResults for one lesson.
func (d *DB) LessonResults(ctx context.Context, learnerID int64, lesson string) ([]StepResult, error) {
	return queryAll(ctx, d.readers, (*StepResult).columns,
		`SELECT `+stepResultColumns+` FROM step_results WHERE learner_id = ? AND lesson = ?`, learnerID, lesson)
}

// ResetLesson forgets all that a learner did in one lesson.
func (d *DB) ResetLesson(ctx context.Context, learnerID int64, lesson string) error {
	return d.writeStatements(ctx, func(t *tx) {
		for _, table := range []string{"attempts", "step_results", "step_runs"} {
			t.exec(`DELETE FROM `+table+` WHERE learner_id = ? AND lesson = ?`, learnerID, lesson)
		}
		t.auditPupil(auditEraseLesson, learnerID)
	})
}
