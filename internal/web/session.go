package web

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
)

const (
	sessionCookie = "mancala_session"
	// longestCookie is the most that browsers allow.
	longestCookie = 400 * 24 * time.Hour
)

func cookie(c echo.Context, name string) string {
	if found, err := c.Cookie(name); err == nil {
		return found.Value
	}
	return ""
}

// setCookie keeps a value for a time; for 0, until the browser closes.
func (s *server) setCookie(c echo.Context, name, value string, life time.Duration) {
	// Schools run on plain HTTP, where a Secure cookie would never come back.
	c.SetCookie(&http.Cookie{Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(s.BaseURL, "https://")})
}

// identify finds the request's learner, if it has one.
func (s *server) identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if token := cookie(c, sessionCookie); token != "" {
			found, err := s.DB.SessionLearner(c.Request().Context(), token)
			if err != nil && !errors.Is(err, db.ErrNotFound) {
				return err
			}
			c.Set("learner", found)
		}
		return next(c)
	}
}

// learnerID is 0 for a visitor who has stored nothing yet.
func learnerID(c echo.Context) int64 {
	learner, _ := c.Get("learner").(db.Learner)
	return learner.ID
}

// ensureLearner makes a visitor a guest, just before their first write.
func (s *server) ensureLearner(c echo.Context) (int64, error) {
	token := cookie(c, sessionCookie)
	if learnerID(c) == 0 {
		guest, fresh, err := s.DB.CreateGuest(c.Request().Context())
		if err != nil {
			return 0, err
		}
		c.Set("learner", guest)
		token = fresh
	}
	// Setting it again keeps it from running out while it is in use.
	s.setCookie(c, sessionCookie, token, longestCookie)
	return learnerID(c), nil
}
