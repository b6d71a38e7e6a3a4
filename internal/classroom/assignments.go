package classroom

import (
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/play"
)

// The reasons that an assignment is refused.
const (
	ErrNoTask             Problem = "refused.no-task"
	ErrDueBeforeStart     Problem = "refused.due-before-start"
	ErrTooManyAssignments Problem = "refused.too-many-assignments"
	ErrAssigneeGone       Problem = "refused.assignee-gone"
)

// AddAssignments sets some tasks, in order. They share the group or pupil of a model assignment, and its dates as typed.
func (s *School) AddAssignments(ctx context.Context, classID int64, model db.Assignment, tasks []string) error {
	err := checkDates(&model)
	if err != nil {
		return err
	}
	var assignments []db.Assignment
	for _, id := range tasks {
		model.Task = id
		if _, known := play.TaskOf(s.Course, model); !known {
			return ErrNoTask
		}
		assignments = append(assignments, model)
	}
	return s.storeAssignments(ctx, classID, s.sortedByCourse(assignments))
}

func (s *School) storeAssignments(ctx context.Context, classID int64, assignments []db.Assignment) error {
	if len(assignments) == 0 {
		return ErrNoTask
	}
	err := s.DB.AddAssignments(ctx, classID, assignments)
	return instead(instead(err, db.ErrNotFound, ErrAssigneeGone), db.ErrFull, ErrTooManyAssignments)
}

// RedateAssignment makes an edit to an assignment's dates as they are stored now.
func (s *School) RedateAssignment(ctx context.Context, classID, id int64, edit func(*db.Assignment)) error {
	return s.DB.RedateAssignment(ctx, classID, id, func(a *db.Assignment) error {
		edit(a)
		return checkDates(a)
	})
}

// CopyAssignments sets some of one class's assignments for the whole of another, with the same dates.
func (s *School) CopyAssignments(ctx context.Context, fromID, toID int64, ids []int64) error {
	stored, err := s.DB.ClassAssignments(ctx, fromID)
	if err != nil {
		return err
	}
	var copies []db.Assignment
	for _, a := range stored {
		if slices.Contains(ids, a.ID) {
			copies = append(copies, db.Assignment{Task: a.Task, Start: a.Start, Due: a.Due})
		}
	}
	return s.storeAssignments(ctx, toID, copies)
}

// checkDates also spells each date one way.
func checkDates(a *db.Assignment) error {
	start, err := ParseDay(a.Start)
	if err != nil {
		return err
	}
	due, err := ParseDay(a.Due)
	if err != nil {
		return err
	}
	if due != "" && due < start {
		return ErrDueBeforeStart
	}
	a.Start, a.Due = start, due
	return nil
}

// sortedByCourse puts tasks in the order that they would be done. One that is in no course, such as a game, comes last.
func (s *School) sortedByCourse(assignments []db.Assignment) []db.Assignment {
	tasks := play.Tasks(s.Course)
	place := func(a db.Assignment) int {
		if i := slices.IndexFunc(tasks, func(t play.Task) bool { return t.Task == a.Task }); i >= 0 {
			return i
		}
		return len(tasks)
	}
	slices.SortStableFunc(assignments, func(a, b db.Assignment) int { return place(a) - place(b) })
	return assignments
}
