package admin

import (
	"errors"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// staff reads what the pages about teachers show. The token is that of a link which was just made, if any.
func (h *Handler) staff(c echo.Context, token string) (views.Staff, error) {
	teachers, teachersErr := h.DB.TeacherOverviews(httpx.Context(c))
	classes, classesErr := h.DB.ClassOverviews(httpx.Context(c))
	staff := views.Staff{Teachers: teachers, Classes: classes, Zone: h.DB.Zone()}
	if token != "" {
		staff.NewLink = httpx.Address(c).URL + paths.Welcome.Of(token)
	}
	return staff, errors.Join(teachersErr, classesErr)
}

// People lists the teachers, and the links that are open.
func (h *Handler) People(c echo.Context) error { return h.showPeople(c, "", nil) }

func (h *Handler) showPeople(c echo.Context, token string, failure error) error {
	staff, err := h.staff(c, token)
	if err != nil {
		return err
	}
	links, err := h.DB.OpenLinks(httpx.Context(c))
	if err != nil {
		return err
	}
	typed := ""
	if failure != nil {
		typed = c.FormValue("note")
	}
	return showAdminForm(c, failure, staff.People(links, typed))
}

// Invite makes a link for a new teacher. It is shown this once.
func (h *Handler) Invite(c echo.Context) error {
	token, err := h.School.InviteNamed(httpx.Context(c), c.FormValue("note"))
	if err != nil {
		return h.showPeople(c, "", err)
	}
	return h.showPeople(c, token, nil)
}

// CancelLink stops an invitation or a reset link from working.
func (h *Handler) CancelLink(c echo.Context) error {
	err := h.School.CancelLink(httpx.Context(c), c.FormValue("id"))
	if err != nil {
		return h.showPeople(c, "", err)
	}
	return httpx.SeeOther(c, paths.Done(paths.School, "link-cancelled"))
}
