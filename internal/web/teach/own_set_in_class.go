package teach

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// SetResults shows who in a class has been assigned a set, and who has done which of its puzzles.
func (h *Handler) SetResults(c echo.Context) error { return h.showSetResults(c, nil, db.Assignment{}) }

func (h *Handler) showSetResults(c echo.Context, refusal error, typed db.Assignment) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	work, err := h.School.SetWork(httpx.Context(c), httpx.Class(c).ID, httpx.Class(c).Group(), set.PuzzleSet)
	if err != nil {
		return err
	}
	page := views.SetInClass{OwnSet: set, SetWork: work, Class: httpx.Class(c), Typed: typed}
	return httpx.ShowForm(c, refusal, page.Page())
}

// AssignSet assigns a set to the class, a group or a pupil.
func (h *Handler) AssignSet(c echo.Context) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	typed, err := readAssignee(c.FormValue("to"))
	typed.Start, typed.Due = c.FormValue("start"), c.FormValue("due")
	// The name is what shows that the set was read for this teacher, and not merely typed.
	typed.SetName = set.Name
	if err == nil {
		err = h.School.AddAssignments(httpx.Context(c), httpx.Class(c).ID, typed, []string{set.Task()})
	}
	if err != nil {
		return h.showSetResults(c, err, typed)
	}
	return httpx.SeeOther(c, paths.Done(paths.ClassSet.Of(httpx.Class(c).ID, set.ID), "saved"))
}
