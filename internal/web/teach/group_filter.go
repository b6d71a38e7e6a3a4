package teach

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// FilterByGroup goes after OwnClass, on a route that takes ?group=ID. The handler then finds the
// group in httpx.Class(c).Group(), and the page offers the others with groupFilter.
func (h *Handler) FilterByGroup(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		class := httpx.Class(c)
		groups, err := h.DB.Groups(httpx.Context(c), class.ID)
		if err != nil {
			return err
		}
		asked := c.FormValue(paths.GroupField)
		class.Filter = &views.GroupFilter{Groups: groups, Chosen: classroom.GroupIn(groups, httpx.ParseID(asked))}
		if asked != "" && class.Group().ID == 0 {
			return httpx.ErrNotFound
		}
		httpx.SetClass(c, class)
		return next(c)
	}
}
