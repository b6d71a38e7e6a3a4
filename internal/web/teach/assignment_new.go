package teach

import (
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// NewAssignment shows the form that sets work for a class, group or pupil. A link can fill in group, pupil and task.
func (h *Handler) NewAssignment(c echo.Context) error {
	model := db.Assignment{GroupID: httpx.Class(c).Group().ID, PupilID: httpx.ParseID(c.QueryParam("pupil")), Start: h.DB.Today()}
	return h.showNewAssignment(c, nil, model, c.QueryParams()["task"])
}

func (h *Handler) showNewAssignment(c echo.Context, refusal error, model db.Assignment, tasks []string) error {
	pupils, err := h.School.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	form := views.NewAssignment{Class: httpx.Class(c), Course: h.Course, Pupils: pupils, Model: model, Tasks: tasks}
	return httpx.ShowForm(c, refusal, form.Page())
}

// AddAssignments saves it.
func (h *Handler) AddAssignments(c echo.Context) error {
	// A game's menu that is left alone sends an empty task.
	tasks := slices.DeleteFunc(slices.Clone(c.Request().Form["task"]), func(task string) bool { return task == "" })
	model, err := readAssignee(c.FormValue("to"))
	model.Start, model.Due = c.FormValue("start"), c.FormValue("due")
	if err == nil {
		err = h.School.AddAssignments(httpx.Context(c), httpx.Class(c).ID, model, tasks)
	}
	if err != nil {
		return h.showNewAssignment(c, err, model, tasks)
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassAssignments), "assigned"))
}

// readAssignee reads "group-ID", "pupil-ID" or, for the whole class, nothing.
func readAssignee(to string) (db.Assignment, error) {
	kind, number, _ := strings.Cut(to, "-")
	id := httpx.ParseID(number)
	switch {
	case to == "":
		return db.Assignment{}, nil
	case kind == "group" && id > 0:
		return db.Assignment{GroupID: id}, nil
	case kind == "pupil" && id > 0:
		return db.Assignment{PupilID: id}, nil
	}
	return db.Assignment{}, classroom.ErrAssigneeGone
}
