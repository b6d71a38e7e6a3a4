package httpx

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/locale"
)

// ChooseLanguage words the page for the device, until a learner or a class is known.
func ChooseLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		UsePreferences(c, db.Preferences{}, Cookie(c, languageCookie))
		if asked := c.QueryParam("lang"); asked != "" {
			c.Response().Before(func() { rememberLanguage(c, asked) })
		}
		return next(c)
	}
}

// UsePreferences fits the page to what a teacher has set. A language that the reader has chosen counts for more.
func UsePreferences(c echo.Context, set db.Preferences, chosen string) {
	v := Visit(c)
	v.Printer = locale.For(c.QueryParam("lang"), chosen, set.Language, Cookie(c, languageCookie), c.Request().Header.Get("Accept-Language"))
	if set.EasternDigits {
		UseEasternDigits(c)
	}
	v.Speech = set.Speech
	v.Voice = set.Voice
}

// choiceOwner ties a pupil's own choice to them and to their teacher's setting,
// so that it ends when the tablet changes hands or the setting changes.
func choiceOwner(p db.Pupil) string { return fmt.Sprint(p.ID, ":", p.Preferences().Language, ":") }

// UsePupilPreferences fits the page to a pupil.
func UsePupilPreferences(c echo.Context, p db.Pupil) {
	chosen, theirs := strings.CutPrefix(Cookie(c, pupilLanguageCookie), choiceOwner(p))
	if !theirs {
		chosen = ""
	}
	UsePreferences(c, p.Preferences(), chosen)
	// A pupil always has a setting, which is how the page tells them from a guest.
	Visit(c).Speech = cmp.Or(Visit(c).Speech, db.SpeechOff)
}

// rememberLanguage keeps the language that a link asked for: a pupil's for them alone, and anyone else's for the device.
func rememberLanguage(c echo.Context, asked string) {
	if asked != Visit(c).Printer.Language() {
		return
	}
	if who := Who(c); who.IsPupil() {
		SetCookie(c, pupilLanguageCookie, choiceOwner(who.Pupil)+asked, LongestCookie)
	} else {
		SetCookie(c, languageCookie, asked, LongestCookie)
	}
}

// UseEasternDigits writes the page's numbers in Eastern Arabic digits, if it runs from the right.
func UseEasternDigits(c echo.Context) { Visit(c).Printer = Visit(c).Printer.WithEasternDigits() }

// InClassDigits is for a teacher's page that the class sees.
func InClassDigits(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if Class(c).EasternDigits {
			UseEasternDigits(c)
		}
		return next(c)
	}
}

// UseGameWords makes any refusal use a game's own words.
func UseGameWords(c echo.Context, rules engine.Rules) {
	Visit(c).Printer = Visit(c).Printer.In(rules.Name())
}
