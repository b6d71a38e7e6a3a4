package admin

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/web/httpx"
	"mancala/views"
)

// People lists the teachers.
func (h *Handler) People(c echo.Context) error {
	teachers, err := h.DB.Teachers(httpx.Context(c))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.People(teachers))
}
