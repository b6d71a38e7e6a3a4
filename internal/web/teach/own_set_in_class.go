package teach

import (
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// SetResults shows who in a class has been assigned a set, and who has done which of its puzzles.
func (h *Handler) SetResults(c echo.Context) error { return h.showSetResults(c, nil) }

func (h *Handler) showSetResults(c echo.Context, refusal error) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	work, err := h.School.SetWork(httpx.Context(c), httpx.Class(c).ID, httpx.Class(c).Group(), set.PuzzleSet)
	if err != nil {
		return err
	}
	page := views.SetInClass{OwnSet: set, SetWork: work, Class: httpx.Class(c), For: c.FormValue("to"), Start: c.FormValue("start"), Due: c.FormValue("due")}
	return httpx.ShowForm(c, refusal, page.Page())
}

// AssignSet assigns a set to the class, a group or a pupil.
func (h *Handler) AssignSet(c echo.Context) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	typed := set.Assignment()
	typed.Start, typed.Due = c.FormValue("start"), c.FormValue("due")
	kind, id, _ := strings.Cut(c.FormValue("to"), "-")
	switch {
	case kind == "group" && httpx.ParseID(id) > 0:
		typed.GroupID = httpx.ParseID(id)
	case kind == "pupil" && httpx.ParseID(id) > 0:
		typed.PupilID = httpx.ParseID(id)
	case kind != "":
		return httpx.ErrBadRequest
	}
	err = h.School.AssignSet(httpx.Context(c), httpx.Class(c).ID, typed)
	if err != nil {
		return h.showSetResults(c, err)
	}
	return httpx.SeeOther(c, paths.Done(paths.ClassSet.Of(httpx.Class(c).ID, set.ID), "saved"))
}
