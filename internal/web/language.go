package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/locale"
	"mancala/views"
)

// chooseLanguage words the page for the device, until a learner or a class is known.
func (s *server) chooseLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		suit(c, db.Preferences{}, cookie(c, languageCookie))
		if asked := c.QueryParam("lang"); asked != "" {
			c.Response().Before(func() { s.rememberLanguage(c, asked) })
		}
		return next(c)
	}
}

// suit fits the page to what a teacher has set. A language that the reader has chosen counts for more.
func suit(c echo.Context, set db.Preferences, chosen string) {
	v := visit(c)
	v.Printer = locale.For(c.QueryParam("lang"), chosen, set.Language, cookie(c, languageCookie), c.Request().Header.Get("Accept-Language"))
	v.Speech = set.Speech
}

// choiceOwner ties a pupil's own choice to them and to their teacher's setting,
// so that it ends when the tablet changes hands or the setting changes.
func choiceOwner(p db.Pupil) string { return fmt.Sprint(p.ID, ":", p.Preferences().Language, ":") }

func suitPupil(c echo.Context, p db.Pupil) {
	chosen, theirs := strings.CutPrefix(cookie(c, pupilLanguageCookie), choiceOwner(p))
	if !theirs {
		chosen = ""
	}
	suit(c, p.Preferences(), chosen)
	// A pupil has no button to turn off what a guest turned on.
	visit(c).Speech = cmp.Or(visit(c).Speech, db.SpeechOff)
}

// rememberLanguage keeps the language that a link asked for: a pupil's for them alone, and anyone else's for the device.
func (s *server) rememberLanguage(c echo.Context, asked string) {
	if asked != visit(c).Printer.Language() {
		return
	}
	if p, ok := c.Get("signedIn").(db.Pupil); ok {
		s.setCookie(c, pupilLanguageCookie, choiceOwner(p)+asked, longestCookie)
	} else {
		s.setCookie(c, languageCookie, asked, longestCookie)
	}
}

// readPreferences reads the fields whose names end in a suffix. A value that is not on offer sets nothing.
func readPreferences(c echo.Context, suffix string) (set db.Preferences) {
	if language := c.FormValue("language" + suffix); slices.Contains(locale.Languages(), language) {
		set.Language = language
	}
	if speech := c.FormValue("speech" + suffix); speech == db.SpeechOn || speech == db.SpeechOff {
		set.Speech = speech
	}
	return set
}

// savePreferences changes only the pupils who were on the form.
func (s *server) savePreferences(c echo.Context) error {
	err := s.DB.ChangePupils(ctxOf(c), classOf(c).ID, func(class []db.Pupil) (changed []db.Pupil, _ error) {
		form := editsOf(c, views.PreferencesForm(class))
		for _, p := range class {
			suffix := fmt.Sprint("-", p.ID)
			if !c.Request().Form.Has("language" + suffix) {
				continue
			}
			before, set := p.Own, readPreferences(c, suffix)
			update(form, "language"+suffix, &p.Own.Language, set.Language)
			update(form, "speech"+suffix, &p.Own.Speech, set.Speech)
			if p.Own != before {
				changed = append(changed, p)
			}
		}
		return changed, nil
	})
	return then(c, err, classPath(c, "/pupils?done=saved"))
}
