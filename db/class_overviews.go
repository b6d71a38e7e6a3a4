package db

import (
	"context"
	"errors"
	"slices"
)

// ClassOverview is all that an admin may know of a class without joining it. It has no code, since that shows the pupils' names.
type ClassOverview struct {
	ID       int64
	Name     string
	Size     int
	Archived bool
	Staff    []ClassStaff
}

// ClassStaff is someone who can open a class.
type ClassStaff struct {
	ID       int64
	Username string
	Disabled bool
	// Visiting is set for an admin who has joined the class, and was not given it to teach.
	Visiting bool
}

func (s ClassStaff) teaches() bool { return !s.Disabled && !s.Visiting }

// IsTaughtBy reports whether a teacher is on the class's staff.
func (c ClassOverview) IsTaughtBy(teacherID int64) bool {
	return slices.ContainsFunc(c.Staff, func(s ClassStaff) bool { return s.ID == teacherID })
}

// IsVisitedBy reports whether an admin has joined the class, and can leave it to someone else.
func (c ClassOverview) IsVisitedBy(teacherID int64) bool {
	return len(c.Staff) > 1 && slices.ContainsFunc(c.Staff, func(s ClassStaff) bool { return s.ID == teacherID && s.Visiting })
}

// DependsOn reports whether a teacher's going would leave the class with no teacher of its own who can sign in.
func (c ClassOverview) DependsOn(teacherID int64) bool {
	hasAnother := slices.ContainsFunc(c.Staff, func(s ClassStaff) bool { return s.ID != teacherID && s.teaches() })
	return c.IsTaughtBy(teacherID) && !c.IsVisitedBy(teacherID) && !hasAnother
}

// IsUnattended reports whether a class is in use, and nobody on its staff can sign in.
func (c ClassOverview) IsUnattended() bool {
	return !c.Archived && !slices.ContainsFunc(c.Staff, func(s ClassStaff) bool { return !s.Disabled })
}

// ClassOverviews lists every class on the server.
func (d *DB) ClassOverviews(ctx context.Context) ([]ClassOverview, error) {
	return classOverviews(ctx, d.readers)
}

func classOverviews(ctx context.Context, q querier) ([]ClassOverview, error) {
	classes, classesErr := queryAll(ctx, q, func(c *ClassOverview) []any { return []any{&c.ID, &c.Name, &c.Archived, &c.Size} },
		`SELECT id, name, archived, (SELECT count(*) FROM pupils WHERE class_id = classes.id AND NOT removed) FROM classes ORDER BY id`)
	type placed struct {
		ClassStaff
		classID int64
	}
	staff, staffErr := queryAll(ctx, q, func(s *placed) []any { return []any{&s.classID, &s.ID, &s.Username, &s.Disabled, &s.Visiting} },
		`SELECT class_id, id, username, disabled, `+isVisiting+` FROM class_teachers JOIN teachers ON id = teacher_id ORDER BY username`)
	SortForReader(ctx, staff, func(s placed) string { return s.Username })
	staffOf := map[int64][]ClassStaff{}
	for _, s := range staff {
		staffOf[s.classID] = append(staffOf[s.classID], s.ClassStaff)
	}
	for i := range classes {
		classes[i].Staff = staffOf[classes[i].ID]
	}
	SortForReader(ctx, classes, func(c ClassOverview) string { return c.Name })
	return classes, errors.Join(classesErr, staffErr)
}
