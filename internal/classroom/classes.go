package classroom

import (
	"context"
	"errors"
	"strings"
	"time"

	"mancala/db"
	"mancala/internal/locale"
	"mancala/internal/play"
)

// withNewCode tries codes until one is free.
func withNewCode(store func(code string) error) error {
	for {
		if err := store(newCode(ClassCodeLength)); !errors.Is(err, db.ErrTaken) {
			return err
		}
	}
}

// CreateClass makes a class for a teacher.
func (s *School) CreateClass(ctx context.Context, teacherID int64, name string) (id int64, err error) {
	if name, err = Name(name); err != nil {
		return 0, err
	}
	err = withNewCode(func(code string) (err error) {
		id, err = s.DB.CreateClass(ctx, teacherID, name, code)
		return err
	})
	return id, err
}

// ChangeCode gives a class a new code. Cards go on working.
func (s *School) ChangeCode(ctx context.Context, classID int64) error {
	return withNewCode(func(code string) error {
		return s.DB.ChangeClass(ctx, classID, func(c *db.Class) { c.Code = code })
	})
}

// Share adds a teacher to a class.
func (s *School) Share(ctx context.Context, classID int64, name string) error {
	teacher, err := s.teacherNamed(ctx, name)
	if err != nil {
		return err
	}
	return instead(s.DB.ShareClass(ctx, classID, teacher.ID), db.ErrDisabled, ErrTeacherDisabled)
}

// Unshare takes a teacher off a class.
func (s *School) Unshare(ctx context.Context, classID int64, name string) error {
	teacher, err := s.teacherNamed(ctx, name)
	if err != nil {
		return err
	}
	err = instead(s.DB.UnshareClass(ctx, classID, teacher.ID), db.ErrNotFound, ErrLastTeacher)
	return s.afterLosingAccess(teacher.ID, err)
}

// Assign sets a class some tasks, with their dates as typed.
func (s *School) Assign(ctx context.Context, classID int64, typed []db.Assignment) error {
	return s.ChangeAssignments(ctx, classID, func([]db.Assignment) []db.Assignment { return typed })
}

// ChangeAssignments is Assign, for an edit to what is set now.
func (s *School) ChangeAssignments(ctx context.Context, classID int64, edit func([]db.Assignment) []db.Assignment) error {
	return s.DB.ChangeAssignments(ctx, classID, func(stored []db.Assignment) ([]db.Assignment, error) { return s.inCourseOrder(edit(stored)) })
}

// inCourseOrder drops unknown tasks, and spells each date one way.
func (s *School) inCourseOrder(typed []db.Assignment) (assignments []db.Assignment, _ error) {
	for _, set := range typed {
		if _, known := play.TaskOf(s.Course, set); !known {
			continue
		}
		var err error
		set.Due, err = ParseDay(set.Due)
		if err != nil {
			return nil, err
		}
		assignments = append(assignments, set)
	}
	return s.sortedByCourse(assignments), nil
}

// ParseDay spells a typed date as YYYY-MM-DD. No date stays empty.
func ParseDay(typed string) (string, error) {
	typed = strings.TrimSpace(locale.WesternDigits(typed))
	if typed == "" {
		return "", nil
	}
	// Year first is the one order that nobody reads two ways.
	day, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(typed))
	if err != nil {
		return "", ErrBadDate
	}
	return day.Format(time.DateOnly), nil
}
