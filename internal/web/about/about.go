// Package about serves the public pages that describe this server.
package about

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/sso"
	"mancala/internal/upkeep"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Handler reads each figure from what enforces it, so that a page cannot promise something else.
type Handler struct {
	DB     *db.DB
	Chores *upkeep.Chores
	// Provider is nil for a school that has no sign-in of its own.
	Provider *sso.Provider
}

// Privacy says what is stored, who sees it, for how long, and whom to ask.
func (h *Handler) Privacy(c echo.Context) error {
	settings := h.DB.SchoolSettings()
	facts := views.PrivacyFacts{
		Contact:         settings.PrivacyContact,
		RetentionMonths: settings.RetentionMonths,
		BackupDays:      h.Chores.KeepBackups,
		GuestDays:       h.Chores.ForgetGuests,
		GuestCookie:     httpx.LongestCookie,
		Sessions:        classroom.Sessions(),
	}
	if h.Provider != nil {
		facts.ProviderHost = h.Provider.Host()
	}
	return httpx.Show(c, views.Privacy(facts))
}

// Accessibility says what was tested, and what was not.
func (h *Handler) Accessibility(c echo.Context) error { return httpx.Show(c, views.Accessibility()) }
