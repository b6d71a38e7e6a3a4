package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
)

const (
	sessionCookie       = "mancala_session" // a device's guests
	pupilCookie         = "mancala_pupil"
	classCookie         = "mancala_class" // the code of the class that last used the device
	lastPupilCookie     = "mancala_last"  // the id of the pupil who last signed in
	resumeCookie        = "mancala_resume"
	teacherCookie       = "mancala_teacher"
	markCookie          = "mancala_mark"
	languageCookie      = "mancala_lang"
	pupilLanguageCookie = "mancala_pupil_lang"

	// longestCookie is the most that browsers allow.
	longestCookie = 400 * 24 * time.Hour
)

// cookieName keeps a demonstration's cookies apart, since a browser shares them between the ports of a host.
func cookieName(c echo.Context, name string) string {
	if visit(c).Demo {
		return name + "_demo"
	}
	return name
}

func cookie(c echo.Context, name string) string {
	if found, err := c.Cookie(cookieName(c, name)); err == nil {
		return found.Value
	}
	return ""
}

// setCookie keeps a value for a time; for 0, until the browser closes.
func (s *server) setCookie(c echo.Context, name, value string, life time.Duration) {
	// Schools run on plain HTTP, where a Secure cookie would never come back.
	c.SetCookie(&http.Cookie{Name: cookieName(c, name), Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.BaseURL, "https://")})
}

func (s *server) clearCookie(c echo.Context, name string) {
	if cookie(c, name) != "" {
		s.setCookie(c, name, "", -time.Second)
	}
}

func (s *server) deviceGuest(c echo.Context) (guest db.Learner, err error) {
	if token := cookie(c, sessionCookie); token != "" {
		if guest, err = s.DB.SessionLearner(ctxOf(c), token); errors.Is(err, db.ErrNotFound) {
			return guest, nil
		}
	}
	return guest, err
}

// identify finds the request's learner, if it has one: a pupil, or else the device's guest.
func (s *server) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		v := visit(c)
		v.HasClass = cookie(c, classCookie) != ""
		if token := cookie(c, pupilCookie); token == "" {
			v.Me, err = s.deviceGuest(c)
		} else if pupil, missing := s.DB.SessionPupil(ctxOf(c), token); missing == nil {
			v.Me, v.Pupil = db.Learner{ID: pupil.ID, Name: classroom.ShortName(pupil), Avatar: pupil.Avatar}, true
			c.Set("signedIn", pupil)
			suitPupil(c, pupil)
		} else if !errors.Is(missing, db.ErrNotFound) {
			err = missing
		}
		if err != nil {
			return err
		}
		return next(c)
	}
}

// resumeAfterSignIn sends a pupil whose session has ended to sign in, and remembers where they were.
func (s *server) resumeAfterSignIn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visit(c).Pupil || cookie(c, pupilCookie) == "" {
			return next(c)
		}
		path, _, _ := strings.Cut(pageOf(c), "?")
		if strings.HasPrefix(c.Path(), "/games/:id") {
			path = "/games/" + c.Param("id")
		} else if strings.HasPrefix(c.Path(), "/learn/") || strings.HasPrefix(c.Path(), "/puzzles/") {
			path = c.Request().URL.Path
		}
		s.setCookie(c, resumeCookie, url.QueryEscape(path), resumeLife)
		return seeOther(c, s.classDoor(c))
	}
}

const resumeLife = 15 * time.Minute

// learnerID is 0 for a visitor who has stored nothing yet.
func learnerID(c echo.Context) int64 { return visit(c).Me.ID }

// ensureLearner makes a visitor a guest, just before their first write.
func (s *server) ensureLearner(c echo.Context) (int64, error) {
	if visit(c).Pupil {
		return learnerID(c), nil
	}
	if learnerID(c) == 0 {
		err := s.createGuest(c, db.Learner{})
		return learnerID(c), err
	}
	// Setting it again keeps it from running out while it is in use.
	s.setCookie(c, sessionCookie, cookie(c, sessionCookie), longestCookie)
	return learnerID(c), nil
}

func (s *server) createGuest(c echo.Context, profile db.Learner) error {
	if err := s.newGuests.take(c.RealIP(), s.DB.Now()); err != nil {
		return err
	}
	guest, token, err := s.DB.CreateProfile(ctxOf(c), cookie(c, sessionCookie), profile)
	if err == nil {
		visit(c).Me = guest
		s.setCookie(c, sessionCookie, token, longestCookie)
	}
	return err
}
