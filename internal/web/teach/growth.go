package teach

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Growth shows before and after, on one page.
func (h *Handler) Growth(c echo.Context) error { return h.showGrowth(c, views.Class.Growth) }

// HomeReports is a page for each pupil's family.
func (h *Handler) HomeReports(c echo.Context) error { return h.showGrowth(c, views.Class.HomeReports) }

// Certificates is a page for each pupil who has finished a lesson.
func (h *Handler) Certificates(c echo.Context) error {
	return h.showGrowth(c, views.Class.Certificates)
}

func (h *Handler) showGrowth(c echo.Context, draw func(views.Class, classroom.Growth) templ.Component) error {
	class := httpx.Class(c)
	growth, err := h.School.Growth(httpx.Context(c), class.ID, class.Group())
	if err != nil {
		return err
	}
	return httpx.Show(c, draw(class, growth))
}
