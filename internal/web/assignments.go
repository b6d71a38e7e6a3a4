package web

import (
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/play"
	"mancala/views"
)

func (s *server) assignments(c echo.Context) error {
	assigned, err := s.DB.Assignments(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Lessons(s.Course, assigned))
}

func (s *server) assign(c echo.Context) error {
	var typed []db.Assignment
	err := s.school.ChangeAssignments(ctxOf(c), classOf(c).ID, func(stored []db.Assignment) []db.Assignment {
		visit(c).Drawn = views.AssignmentsForm(stored)
		typed = s.editedAssignments(editsOf(c, visit(c).Drawn), stored)
		return typed
	})
	if err != nil {
		return again(c, err, classOf(c).Lessons(s.Course, typed))
	}
	return seeOther(c, classPath(c, "/lessons?done=saved"))
}

// editedAssignments makes the form's changes to what is stored now.
func (s *server) editedAssignments(form edits, stored []db.Assignment) (edited []db.Assignment) {
	for _, task := range play.Tasks(s.Course) {
		assignment, set := play.AssignmentOf(task.Task, stored)
		assignment.Task = task.Task
		dueField := "due-" + task.Task
		update(form, dueField, &assignment.Due, form.posted.Get(dueField))
		isTicked := slices.Contains(form.posted["task"], task.Task)
		if isTicked != slices.Contains(form.drawn["task"], task.Task) {
			set = isTicked
		} else if form.changed(dueField) && assignment.Due != "" {
			set = true // a date is typed only for work that is meant to be set
		}
		if set {
			edited = append(edited, assignment)
		}
	}
	return edited
}
