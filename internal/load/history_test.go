//go:build long

package load_test

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/enginetest"
)

const (
	// A year is thirty answers and two games a week, for forty weeks.
	attemptsAYear, gamesAYear = 1200, 80
	historyAge                = 24 * time.Hour
)

// shareHistory copies one pupil's work to the others, mixed on the disk as a school's would be.
const shareHistory = `PRAGMA cache_size = -1000000; BEGIN;
	CREATE TEMP TABLE others AS SELECT learner_id AS who FROM pupils WHERE learner_id != (SELECT min(learner_id) FROM pupils);
	INSERT INTO step_runs SELECT who, lesson, step, rev, state, action, updated_at FROM step_runs CROSS JOIN others;
	INSERT INTO attempts SELECT NULL, who || substr(key, instr(key, '/')), who, lesson, step, rules, position, goal, pit, answer,
		verdict, mistakes, tests, choices, hints, misses, solved, created_at FROM attempts CROSS JOIN others;
	INSERT INTO games SELECT id || who, who, north_id, opponent, rules, start, touch, coached, no_hints, class_id, batch,
		moves, seen, rev, undos, hints, awaits, asks_undo, ending, winner, created_at, updated_at FROM games CROSS JOIN others;
	COMMIT`

// withHistory gives every pupil some years of answers and games.
func (s *school) withHistory(years int) *school {
	store, err := db.Open(s.Context(), s.path)
	enginetest.Must(s, err)
	store.Now = func() time.Time { return time.Now().Add(-historyAge) }
	first := slices.MinFunc(s.pupils, func(a, b *pupil) int { return cmp.Compare(a.id, b.id) })
	enginetest.Must(s, errors.Join(first.storeHistory(s.Context(), store, years), store.Close()))
	s.execute(shareHistory)
	return s
}

func (s *server) execute(script string) {
	conn, err := sql.Open("sqlite", s.path)
	enginetest.Must(s, err)
	_, err = conn.Exec(script)
	enginetest.Must(s, errors.Join(err, conn.Close()))
}

func (p *pupil) storeHistory(ctx context.Context, store *db.DB, years int) (err error) {
	start := engine.Marble.Start().String()
	for n := 0; n < years*gamesAYear && err == nil; n++ {
		err = store.CreateGame(ctx, db.Game{ID: fmt.Sprintf("%016x", p.random.Uint64()), Seats: [2]int64{p.id}, Opponent: "friend", Rules: "marble", Start: start,
			Moves: "41", Ending: "resigned", Winner: "S"})
	}
	for rev, left := int64(1), years*attemptsAYear; left > 0 && err == nil; rev++ {
		for _, lesson := range p.course.Lessons {
			for _, step := range lesson.Steps {
				a := db.Attempt{Rules: "marble", Position: start, Goal: step.ID, Pit: 1, Verdict: "right", Tests: "clockwise counts-start", Choices: 14, Solved: true}
				left--
				if left%4 == 0 {
					a.Verdict, a.Mistakes, a.Solved = "wrong", "counts-start", false
				}
				if left >= 0 && err == nil {
					err = store.SaveStepRun(ctx, db.StepRun{LearnerID: p.id, Lesson: lesson.ID, Step: step.ID, Rev: rev, State: "{}", Action: "{}"}, &a)
				}
			}
		}
	}
	return err
}
