package admin

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
)

// Classes lists every class by its name, size and teachers.
func (h *Handler) Classes(c echo.Context) error { return h.showClasses(c, nil) }

func (h *Handler) showClasses(c echo.Context, failure error) error {
	staff, err := h.staff(c, "")
	if err != nil {
		return err
	}
	return showAdminForm(c, failure, staff.AllClasses())
}

// JoinClass lets the admin into a class, and leads there.
func (h *Handler) JoinClass(c echo.Context) error {
	classID := httpx.ParseID(c.Param("class"))
	err := h.DB.JoinClass(httpx.Context(c), classID, httpx.Who(c).Teacher.ID)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Class.Of(classID))
}

// LeaveClass ends the admin's visit.
func (h *Handler) LeaveClass(c echo.Context) error {
	err := h.School.LeaveClass(httpx.Context(c), httpx.ParseID(c.Param("class")), httpx.Who(c).Teacher)
	if err != nil {
		return h.showClasses(c, err)
	}
	return httpx.SeeOther(c, paths.Done(paths.SchoolClasses, "left-class"))
}

// GiveClass finds a teacher for a class that has none.
func (h *Handler) GiveClass(c echo.Context) error {
	err := h.School.GiveClass(httpx.Context(c), httpx.ParseID(c.Param("class")), httpx.ParseID(c.FormValue("to")))
	if err != nil {
		return h.showClasses(c, err)
	}
	return httpx.SeeOther(c, paths.Done(paths.SchoolClasses, "handed-over"))
}
