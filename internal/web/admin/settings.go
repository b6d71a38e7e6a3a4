package admin

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

var errChangedMeanwhile = httpx.Refuse(http.StatusConflict, "refused.setting-changed")

// Settings shows the school's settings, its backups and its disk.
func (h *Handler) Settings(c echo.Context) error {
	err := httpx.WarnOfErasures(c, h.School)
	if err != nil {
		return err
	}
	return h.showSettings(c, views.SchoolSettingsPage{Values: views.SchoolSettingsForm(h.DB.SchoolSettings())}, nil)
}

func (h *Handler) showSettings(c echo.Context, page views.SchoolSettingsPage, failure error) error {
	page.Stored, page.Now = h.DB.SchoolSettings(), h.DB.SchoolNow()
	return httpx.ShowForm(c, failure, page.Page())
}

// SaveSettings saves the fields that were changed. If another admin has changed one of
// those too, it saves nothing and shows what they chose; the form can then be sent again.
func (h *Handler) SaveSettings(c echo.Context) error {
	var page views.SchoolSettingsPage
	err := h.DB.ChangeSchoolSettings(httpx.Context(c), func(settings *db.SchoolSettings) error {
		stored := views.SchoolSettingsForm(*settings)
		form := httpx.EditsOf(c, stored)
		page = mergeSettings(form, stored)
		httpx.Visit(c).Drawn = &stored
		if len(page.Contested) > 0 {
			return errChangedMeanwhile
		}
		return errors.Join(
			parseChanged(page.Values, stored, views.ZoneField, &settings.TimeZone, classroom.ParseZone),
			parseChanged(page.Values, stored, views.RetentionField, &settings.RetentionMonths, classroom.ParseRetention),
			parseChanged(page.Values, stored, views.ContactField, &settings.PrivacyContact, classroom.ParseContact))
	})
	if err != nil {
		return h.showSettings(c, page, err)
	}
	return httpx.SeeOther(c, paths.Done(paths.SchoolSettings, "saved"))
}

// mergeSettings lays the fields that the sender changed over what is stored.
func mergeSettings(form httpx.Edits, stored url.Values) views.SchoolSettingsPage {
	page := views.SchoolSettingsPage{Values: url.Values{}}
	for field := range stored {
		latest, posted := stored.Get(field), form.Posted.Get(field)
		page.Values.Set(field, latest)
		if !form.Posted.Has(field) || !form.Changed(field) {
			continue
		}
		page.Values.Set(field, posted)
		if latest != form.Drawn.Get(field) && latest != posted {
			page.Contested = append(page.Contested, field)
		}
	}
	return page
}

// parseChanged sets a setting from its field, if that differs from what is stored.
func parseChanged[T any](values, stored url.Values, field string, setting *T, parse func(string) (T, error)) (err error) {
	if values.Get(field) != stored.Get(field) {
		*setting, err = parse(values.Get(field))
	}
	return err
}

// AdoptZone takes the time zone that an admin's browser offers, unless the school has one.
func (h *Handler) AdoptZone(c echo.Context) error {
	err := h.School.AdoptZone(httpx.Context(c), c.FormValue(views.ZoneField))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.SchoolSettings)
}
