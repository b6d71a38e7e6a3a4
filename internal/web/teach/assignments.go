package teach

import (
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Assignments shows the form that sets work.
func (h *Handler) Assignments(c echo.Context) error {
	assigned, err := h.DB.ClassAssignments(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, httpx.Class(c).Lessons(h.Course, assigned))
}

// Assign saves what was changed on it.
func (h *Handler) Assign(c echo.Context) error {
	var typed []db.Assignment
	err := h.School.ChangeAssignments(httpx.Context(c), httpx.Class(c).ID, func(stored []db.Assignment) []db.Assignment {
		drawn := views.AssignmentsForm(stored)
		// With a bad date, the form is shown again as typed, and must still know how it began.
		httpx.Visit(c).Drawn = &drawn
		typed = h.editedAssignments(httpx.EditsOf(c, drawn), stored)
		return typed
	})
	if err != nil {
		return httpx.ShowForm(c, err, httpx.Class(c).Lessons(h.Course, typed))
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassLessons), "saved"))
}

// editedAssignments makes the form's changes to what is stored now.
func (h *Handler) editedAssignments(form httpx.Edits, stored []db.Assignment) (edited []db.Assignment) {
	tasks := play.Tasks(h.Course)
	for _, task := range tasks {
		assignment, set := play.AssignmentOf(task.Task, stored)
		assignment.Task = task.Task
		dueField := "due-" + task.Task
		httpx.Update(form, dueField, &assignment.Due, form.Posted.Get(dueField))
		isTicked := slices.Contains(form.Posted["task"], task.Task)
		if isTicked != slices.Contains(form.Drawn["task"], task.Task) {
			set = isTicked
		} else if form.Changed(dueField) && assignment.Due != "" {
			set = true // a date is typed only for work that is meant to be set
		}
		if set {
			edited = append(edited, assignment)
		}
	}
	// The form has no box for games, and leaves them as they are.
	for _, assignment := range stored {
		if !slices.ContainsFunc(tasks, func(task play.Task) bool { return task.Task == assignment.Task }) {
			edited = append(edited, assignment)
		}
	}
	return edited
}
