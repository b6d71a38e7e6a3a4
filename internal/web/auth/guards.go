// Package auth finds out who is asking, and signs pupils, guests and teachers in and out.
package auth

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
)

// Handler serves the pages by which people come and go, and guards the others.
type Handler struct {
	DB        *db.DB
	School    *classroom.School
	Lessons   play.Lessons
	NewGuests httpx.RateLimiter
}

// Identify finds the request's learner, if it has one: a pupil, or else the device's guest.
func (h *Handler) Identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		httpx.Visit(c).HasClass = httpx.Cookie(c, httpx.ClassCookie) != ""
		who, err := h.learner(c)
		if err != nil {
			return err
		}
		httpx.SetWho(c, who)
		httpx.Visit(c).HasTeacher = !who.IsPupil() && httpx.Cookie(c, httpx.TeacherCookie) != ""
		if who.IsPupil() {
			httpx.UsePupilPreferences(c, who.Pupil)
		}
		return next(c)
	}
}

func (h *Handler) learner(c echo.Context) (httpx.Identity, error) {
	token := httpx.Cookie(c, httpx.PupilCookie)
	if token == "" {
		guest, err := h.School.DeviceGuest(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie))
		return httpx.Identity{Guest: guest}, err
	}
	pupil, err := h.DB.SessionPupil(httpx.Context(c), token)
	if errors.Is(err, db.ErrNotFound) {
		return httpx.Identity{}, nil
	}
	return httpx.Identity{Pupil: pupil}, err
}

const resumeLife = 15 * time.Minute

// ResumeAfterSignIn sends a pupil whose session has ended to sign in, and remembers where they were.
func (h *Handler) ResumeAfterSignIn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if httpx.Who(c).IsPupil() || httpx.Cookie(c, httpx.PupilCookie) == "" {
			return next(c)
		}
		path, _, _ := strings.Cut(httpx.PageOf(c), "?")
		if strings.HasPrefix(c.Path(), string(paths.Game)) {
			path = paths.Game.Of(c.Param("id"))
		} else if strings.HasPrefix(c.Path(), paths.Learn+"/") || strings.HasPrefix(c.Path(), paths.Puzzles+"/") || strings.HasPrefix(c.Path(), string(paths.OwnSet)) {
			path = c.Request().URL.Path
		}
		httpx.SetCookie(c, httpx.ResumeCookie, url.QueryEscape(path), resumeLife)
		return httpx.SeeOther(c, h.classSignInPage(c))
	}
}

// PupilsOnly refuses anyone who is not in a class.
func PupilsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !httpx.Who(c).IsPupil() {
			return httpx.Refuse(http.StatusForbidden, "problem.pupils-only")
		}
		return next(c)
	}
}

// GuestsOnly keeps a pupil's name and progress in their teacher's hands.
func GuestsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if httpx.Who(c).IsPupil() {
			return httpx.SeeOther(c, paths.Home)
		}
		return next(c)
	}
}

// identifyTeacher does not count a page that updates itself as the teacher being there.
func (h *Handler) identifyTeacher(c echo.Context) error {
	teacher, err := h.School.Teacher(httpx.Context(c), httpx.Cookie(c, httpx.TeacherCookie), !paths.IsAutomatic(c.Path()))
	if errors.Is(err, db.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	httpx.SetWho(c, httpx.Identity{Teacher: teacher})
	c.SetRequest(c.Request().WithContext(db.AsTeacher(c.Request().Context(), teacher)))
	return nil
}

// TeachersOnly sends anyone else to sign in.
func (h *Handler) TeachersOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := h.identifyTeacher(c)
		if err != nil {
			return err
		}
		if httpx.Who(c).Teacher.ID == 0 {
			return httpx.SeeOther(c, paths.WithQuery(paths.Teach, "next", httpx.PageOf(c)))
		}
		return next(c)
	}
}

// AdminOnly refuses a teacher who is not an admin.
func AdminOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !httpx.Who(c).Teacher.Admin {
			return httpx.Refuse(http.StatusForbidden, "refused.admin-only")
		}
		return next(c)
	}
}
