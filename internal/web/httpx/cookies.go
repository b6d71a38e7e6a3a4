package httpx

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
)

// The app's cookies.
const (
	GuestsCookie        = "mancala_session" // a device's guests
	PupilCookie         = "mancala_pupil"
	ClassCookie         = "mancala_class" // the code of the class that last used the device
	LastPupilCookie     = "mancala_last"  // the id of the pupil who last signed in
	ResumeCookie        = "mancala_resume"
	TeacherCookie       = "mancala_teacher"
	ProviderCookie      = "mancala_oidc" // ties a trip to the school's provider to this browser
	MarkCookie          = "mancala_mark"
	languageCookie      = "mancala_lang"
	pupilLanguageCookie = "mancala_pupil_lang"

	// LongestCookie is the most that browsers allow.
	LongestCookie = 400 * 24 * time.Hour
)

// cookieName keeps a demonstration's cookies apart, since a browser shares them between the ports of a host.
func cookieName(c echo.Context, name string) string {
	if siteOf(c).Demo {
		return name + "_demo"
	}
	return name
}

// Cookie returns a cookie's value, or nothing.
func Cookie(c echo.Context, name string) string {
	if found, err := c.Cookie(cookieName(c, name)); err == nil {
		return found.Value
	}
	return ""
}

// SetCookie keeps a value for a time; for 0, until the browser closes.
func SetCookie(c echo.Context, name, value string, life time.Duration) {
	// Schools run on plain HTTP, where a Secure cookie would never come back.
	c.SetCookie(&http.Cookie{Name: cookieName(c, name), Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(siteOf(c).BaseURL, "https://")})
}

// ClearCookie deletes a cookie, if the request has it.
func ClearCookie(c echo.Context, name string) {
	if Cookie(c, name) != "" {
		SetCookie(c, name, "", -time.Second)
	}
}
