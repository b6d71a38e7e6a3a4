package auth

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// TeachersHome lists a teacher's classes, or asks them to sign in.
func (h *Handler) TeachersHome(c echo.Context) error {
	err := h.identifyTeacher(c)
	if err != nil {
		return err
	}
	if httpx.Who(c).Teacher.ID == 0 {
		teachers, err := h.DB.Teachers(httpx.Context(c))
		if err != nil {
			return err
		}
		return httpx.Show(c, views.TeacherSignIn("", c.QueryParam("next"), len(teachers) > 0))
	}
	classes, err := h.DB.Classes(httpx.Context(c), httpx.Who(c).Teacher.ID)
	if err != nil {
		return err
	}
	err = httpx.WarnOfErasures(c, h.School)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Classes(classes))
}

func (h *Handler) startTeacherSession(c echo.Context, token, path string) error {
	err := h.leaveClass(c)
	httpx.SetCookie(c, httpx.TeacherCookie, token, 0)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, cmp.Or(httpx.LocalPath(path), paths.Teach))
}

// SignInTeacher checks a username and password.
func (h *Handler) SignInTeacher(c echo.Context) error {
	token, err := h.School.SignInTeacher(httpx.Context(c), c.FormValue("username"), c.FormValue("password"))
	if err != nil {
		return httpx.ShowForm(c, err, views.TeacherSignIn(c.FormValue("username"), c.FormValue("next"), true))
	}
	return h.startTeacherSession(c, token, c.FormValue("next"))
}

// SignOutTeacher ends the session.
func (h *Handler) SignOutTeacher(c echo.Context) error {
	err := h.endTeacherSession(c)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Teach)
}

func (h *Handler) link(c echo.Context) (db.Link, error) {
	link, err := h.DB.Link(httpx.Context(c), c.Param("token"))
	if errors.Is(err, db.ErrNotFound) {
		return link, httpx.Refuse(http.StatusNotFound, "refused.link")
	}
	if err != nil || link.Purpose != db.LinkFirstPassword {
		return link, err
	}
	return link, h.requireSignedIn(c, link.TeacherID)
}

// requireSignedIn stops the next person at the device, who could reach the form with Back.
func (h *Handler) requireSignedIn(c echo.Context, teacherID int64) error {
	here, err := h.School.Teacher(httpx.Context(c), httpx.Cookie(c, httpx.TeacherCookie), true)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	if here.ID != teacherID {
		return httpx.Refuse(http.StatusForbidden, "refused.first-password")
	}
	return nil
}

// Welcome is where a set-up, invitation or reset link leads.
func (h *Handler) Welcome(c echo.Context) error {
	link, err := h.link(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Welcome(c.Param("token"), link))
}

// UseLink sets a password by such a link.
func (h *Handler) UseLink(c echo.Context) error {
	link, err := h.link(c)
	if err != nil {
		return err
	}
	link.Username = cmp.Or(link.Username, c.FormValue("username"))
	token, err := h.School.Welcome(httpx.Context(c), c.Param("token"), link.Username, c.FormValue("password"))
	if err != nil {
		return httpx.ShowForm(c, err, views.Welcome(c.Param("token"), link))
	}
	if link.Purpose == db.LinkFirstPassword {
		return h.startTeacherSession(c, token, paths.Done(paths.Account, "password-added"))
	}
	return h.startTeacherSession(c, token, "")
}

// Account shows the teacher's own account and, to the admin, the others.
func (h *Handler) Account(c echo.Context) error { return h.showAccount(c, "", nil) }

// showAccount shows the token of a link that was just made, or else why a form failed.
func (h *Handler) showAccount(c echo.Context, token string, failure error) error {
	teachers, err := h.DB.Teachers(httpx.Context(c))
	if err != nil {
		return err
	}
	httpx.Visit(c).SchoolAccount, err = h.DB.SchoolAccountOf(httpx.Context(c), httpx.Who(c).Teacher.ID)
	if err != nil {
		return err
	}
	link := ""
	if token != "" {
		link = httpx.Address(c).URL + paths.Welcome.Of(token)
	}
	return httpx.ShowForm(c, failure, views.Account(teachers, link))
}

// ChangePassword also ends the teacher's other sessions.
func (h *Handler) ChangePassword(c echo.Context) error {
	token, err := h.School.ChangePassword(httpx.Context(c), httpx.Who(c).Teacher.Username, c.FormValue("old"), c.FormValue("password"))
	if err != nil {
		return h.showAccount(c, "", err)
	}
	return h.startTeacherSession(c, token, paths.Done(paths.Account, "password"))
}

// Invite makes a link for a new teacher.
func (h *Handler) Invite(c echo.Context) error {
	token, err := h.School.Invite(httpx.Context(c))
	if err != nil {
		return err
	}
	return h.showAccount(c, token, nil)
}

// ResetPassword makes a link for a teacher who has forgotten theirs.
func (h *Handler) ResetPassword(c echo.Context) error {
	token, err := h.School.ResetLink(httpx.Context(c), c.FormValue("username"))
	if err != nil {
		return err
	}
	return h.showAccount(c, token, nil)
}
