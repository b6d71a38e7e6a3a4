package teach

import (
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Settings shows what changes seldom.
func (h *Handler) Settings(c echo.Context) error { return h.showSettings(c, nil) }

func (h *Handler) showSettings(c echo.Context, failure error) error {
	teachers, err := h.DB.ClassTeachers(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, failure, httpx.Class(c).Settings(teachers))
}

func (h *Handler) backToSettings(c echo.Context, err error, done string) error {
	if err != nil {
		return h.showSettings(c, err)
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassSettings), done))
}

// SaveSettings saves the fields that were changed.
func (h *Handler) SaveSettings(c echo.Context) error {
	name, err := classroom.Name(c.FormValue("name"))
	if err != nil {
		return h.showSettings(c, err)
	}
	voice := c.FormValue("voice")
	if !isVoiceName(voice) {
		return h.showSettings(c, errBadVoice)
	}
	err = h.DB.ChangeClass(httpx.Context(c), httpx.Class(c).ID, func(class *db.Class) {
		form, set := httpx.EditsOf(c, views.SettingsForm(*class)), readPreferences(c, "")
		httpx.Update(form, "name", &class.Name, name)
		httpx.Update(form, "open", &class.Open, httpx.Ticked(c, "open"))
		httpx.Update(form, "pictures", &class.Pictures, httpx.Ticked(c, "pictures"))
		httpx.Update(form, "archived", &class.Archived, httpx.Ticked(c, "archived"))
		httpx.Update(form, "language", &class.Language, set.Language)
		httpx.Update(form, "speech", &class.Speech, set.Speech)
		// A program that knows nothing of voices leaves the field out.
		if form.Posted.Has("voice") {
			httpx.Update(form, "voice", &class.Voice, voice)
		}
		if form.Posted.Has("digits") {
			httpx.Update(form, "digits", &class.EasternDigits, c.FormValue("digits") == views.EasternDigits)
		}
	})
	return h.backToSettings(c, err, "saved")
}

const longestVoiceName = 120

var errBadVoice = httpx.Refuse(http.StatusUnprocessableEntity, "refused.voice")

// isVoiceName accepts one short line of text. A name is never tidied, since it must match the device's own exactly.
func isVoiceName(name string) bool {
	return utf8.ValidString(name) && utf8.RuneCountInString(name) <= longestVoiceName && !strings.ContainsFunc(name, unicode.IsControl)
}

// ChangeCode gives the class a new code.
func (h *Handler) ChangeCode(c echo.Context) error {
	return h.backToSettings(c, h.School.ChangeCode(httpx.Context(c), httpx.Class(c).ID), "code")
}

// SignClassOut signs its pupils out of every device.
func (h *Handler) SignClassOut(c echo.Context) error {
	err := h.School.SignClassOut(httpx.Context(c), httpx.Class(c).ID)
	return h.backToSettings(c, err, "signed-out")
}

// Share adds a co-teacher.
func (h *Handler) Share(c echo.Context) error {
	return h.backToSettings(c, h.School.Share(httpx.Context(c), httpx.Class(c).ID, c.FormValue("username")), "saved")
}

// Unshare takes a teacher off the class.
func (h *Handler) Unshare(c echo.Context) error {
	// A browser must confirm. A script sends no submission key, and is not asked to.
	if c.FormValue(views.KeyField) != "" && !httpx.Ticked(c, "sure") {
		return h.showSettings(c, httpx.ErrNotSure)
	}
	err := h.School.Unshare(httpx.Context(c), httpx.Class(c).ID, c.FormValue("username"))
	if err == nil && c.FormValue("username") == httpx.Who(c).Teacher.Username {
		return httpx.SeeOther(c, paths.Teach)
	}
	return h.backToSettings(c, err, "saved")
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
