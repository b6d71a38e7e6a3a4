package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
)

// SetRow is what one pupil has done in a set.
type SetRow struct {
	db.Pupil
	// Results has one for each puzzle, in order. That of a puzzle with no answer is the zero value.
	Results []db.StepResult
}

// Solved counts the puzzles that are.
func (r SetRow) Solved() (n int) {
	for _, result := range r.Results {
		if result.Solved {
			n++
		}
	}
	return n
}

// SetWork is a class's work on a set as it now is.
type SetWork struct {
	// Pupils is the whole class. Rows has those who are assigned the set, or have tried it.
	Pupils      []db.Pupil
	Rows        []SetRow
	Assignments []db.Assignment
}

// SetWork says what a class, or a group in it, has done in a set.
func (s *School) SetWork(ctx context.Context, classID int64, group db.Group, set db.PuzzleSet) (SetWork, error) {
	pupils, noPupils := s.Pupils(ctx, classID)
	results, noResults := s.DB.ClassLessonResults(ctx, classID, set.Task())
	planned, noAssignments := s.DB.ClassAssignments(ctx, classID)
	groups, noGroups := s.DB.Groups(ctx, classID)
	work := SetWork{Pupils: pupils, Assignments: slices.DeleteFunc(planned, func(a db.Assignment) bool { return a.Task != set.Task() })}
	assigned := Report{Assigned: work.Assignments, groups: groups}
	resultsOf := runs(results, func(r *db.StepResult) int64 { return r.LearnerID })
	for _, p := range pupils {
		row := SetRow{p, make([]db.StepResult, len(set.Puzzles))}
		for _, result := range resultsOf[p.ID] {
			if i := slices.Index(set.Puzzles, result.Step); i >= 0 {
				row.Results[i] = result
			}
		}
		if (len(assigned.AssignedTo(p.ID)) > 0 || len(resultsOf[p.ID]) > 0) && (group.ID == 0 || group.Has(p.ID)) {
			work.Rows = append(work.Rows, row)
		}
	}
	return work, errors.Join(noPupils, noResults, noAssignments, noGroups)
}
