package learn

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Looks offers the seeds and boards that stars unlock.
func (h *Handler) Looks(c echo.Context) error {
	stars, err := h.Lessons.MostStars(httpx.Context(c), httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Looks(stars))
}

// ChooseLook stores the choice of one.
func (h *Handler) ChooseLook(c echo.Context) error {
	err := h.Lessons.ChooseLook(httpx.Context(c), httpx.Who(c).LearnerID(), c.FormValue("look"))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Looks)
}
