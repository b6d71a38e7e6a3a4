package auth

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
)

// signOutEveryone ends the session of whoever has the device, pupil or teacher, because someone else is about to use it.
// It keeps a pupil's spent cookie, so that Back and every link lead to the class's names.
func (h *Handler) signOutEveryone(c echo.Context) error {
	if c.Request().Method == http.MethodHead {
		return nil
	}
	return errors.Join(h.endPupilSession(c), h.endTeacherSession(c))
}

// signOutOthers leaves a pupil signed in who has only opened their own card again.
func (h *Handler) signOutOthers(c echo.Context, pupil db.Pupil) error {
	if httpx.Who(c).Pupil.ID == pupil.ID {
		return nil
	}
	return h.signOutEveryone(c)
}

func (h *Handler) endPupilSession(c echo.Context) error {
	token := httpx.Cookie(c, httpx.PupilCookie)
	if token == "" {
		return nil
	}
	httpx.SetWho(c, httpx.Identity{})
	httpx.Visit(c).Call = classroom.Interruption{}
	return h.School.SignOut(httpx.Context(c), token)
}

func (h *Handler) endTeacherSession(c echo.Context) error {
	token := httpx.Cookie(c, httpx.TeacherCookie)
	if token == "" {
		return nil
	}
	httpx.ClearCookie(c, httpx.TeacherCookie)
	return h.DB.EndTeacherSession(httpx.Context(c), token)
}

// leaveClass is signOutEveryone, for a device that passes to someone who is in no class.
func (h *Handler) leaveClass(c echo.Context) error {
	httpx.ClearCookie(c, httpx.PupilCookie)
	httpx.ClearCookie(c, httpx.ResumeCookie)
	return h.signOutEveryone(c)
}

// Leave hands the device to the next child.
func (h *Handler) Leave(c echo.Context) error {
	err := h.signOutEveryone(c)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, h.classSignInPage(c))
}

// BecomeGuest goes on without a class.
func (h *Handler) BecomeGuest(c echo.Context) error {
	err := h.leaveClass(c)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Home)
}
