package play

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"mancala/db"
	"mancala/internal/memo"
	"mancala/tutorial"
)

// IsOwnSet reports whether a task, or an attempt's lesson, is one of a teacher's own sets.
func IsOwnSet(task string) bool { return strings.HasPrefix(task, db.PuzzleSetPrefix) }

// ownSetOf returns the set that was read with an assignment, or nil. A task that was merely typed has none,
// so nobody can assign a stranger's set by its number.
func ownSetOf(a db.Assignment) *db.PuzzleSet {
	if a.SetName == "" || !IsOwnSet(a.Task) {
		return nil
	}
	id, _ := strconv.ParseInt(strings.TrimPrefix(a.Task, db.PuzzleSetPrefix), 10, 64) // the query matched it to a set
	return &db.PuzzleSet{ID: id, Name: a.SetName, Puzzles: strings.Fields(a.SetPuzzles)}
}

// OwnSet returns a teacher's set, if the learner has been assigned it.
func (p CourseProgress) OwnSet(id int64) (db.PuzzleSet, bool) {
	for _, assignment := range p.Assigned {
		if set := ownSetOf(assignment); set != nil && set.ID == id {
			return *set, true
		}
	}
	return db.PuzzleSet{}, false
}

var ownPuzzles = memo.Table[string, *tutorial.Step]{Most: 2048}

// OwnPuzzle returns the teacher's puzzle that an id spells, and proves it fair only once.
func OwnPuzzle(id string) (*tutorial.Step, error) {
	if step, known := ownPuzzles.Find(id); known {
		return step, nil
	}
	step, err := tutorial.ParseOwnPuzzle(id)
	if err != nil {
		return nil, err
	}
	ownPuzzles.Keep(step.ID, step)
	return step, nil
}

// PuzzlesOf returns a set's puzzles, in order.
func PuzzlesOf(set db.PuzzleSet) ([]*tutorial.Step, error) {
	steps := make([]*tutorial.Step, len(set.Puzzles))
	for i, id := range set.Puzzles {
		step, err := OwnPuzzle(id)
		if err != nil {
			return nil, err
		}
		steps[i] = step
	}
	return steps, nil
}

// OwnSlides is the projector's query for the first of some puzzles, with the rest to follow, or nil for none.
func OwnSlides(ids []string) url.Values {
	if len(ids) == 0 {
		return nil
	}
	query := url.Values{"own": ids[:1]}
	if len(ids) > 1 {
		query.Set("then", strings.Join(ids[1:], " "))
	}
	return query
}

// Unsolved lists the puzzles of a set that the learner has yet to solve, in order.
func (p CourseProgress) Unsolved(set db.PuzzleSet) []string {
	return slices.DeleteFunc(slices.Clone(set.Puzzles), func(id string) bool {
		return p.Progress[tutorial.StepKey{Lesson: set.Task(), Step: id}] >= tutorial.Solved
	})
}

// OwnRun returns a learner's run of a puzzle in a set. It is stored as a lesson's step is, and so earns no points.
func (s Lessons) OwnRun(ctx context.Context, learnerID int64, set db.PuzzleSet, id string) (Run, error) {
	step, err := OwnPuzzle(id)
	if err != nil {
		return Run{}, err
	}
	return s.Latest(ctx, learnerID, &tutorial.Lesson{ID: set.Task(), Rules: step.Rules()}, step)
}
