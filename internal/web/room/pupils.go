package room

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// AddInterruption notes that a pupil is here, and gives their whole pages what they are wanted for.
func (h *Handler) AddInterruption(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		pupil := httpx.Who(c).Pupil
		if pupil.ID == 0 {
			return next(c)
		}
		h.School.Notifier.PupilSeen(pupil.ClassID, pupil.ID)
		if httpx.IsPartial(c) || c.Request().Method == http.MethodPost {
			return next(c)
		}
		interruption, err := h.School.Interruption(httpx.Context(c), pupil.ClassID, pupil.ID)
		if err != nil {
			return err
		}
		httpx.Visit(c).Call = interruption
		return next(c)
	}
}

// UnlessPaused refuses a pupil's actions while their teacher holds the room.
func (h *Handler) UnlessPaused(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !httpx.Who(c).IsPupil() || c.Request().Method != http.MethodPost {
			return next(c)
		}
		room, err := h.DB.Room(httpx.Context(c), httpx.Who(c).Pupil.ClassID)
		if err != nil {
			return err
		}
		if room.Paused {
			return httpx.Refuse(http.StatusLocked, "call.paused")
		}
		return next(c)
	}
}

// PupilEvents tells a pupil's page when to ask for news.
func (h *Handler) PupilEvents(c echo.Context) error {
	return httpx.LearnerStream(c, h.School.Notifier.Hub, func() {})
}

// InterruptionNews answers a pupil's page when it asks what they are wanted for.
func (h *Handler) InterruptionNews(c echo.Context) error {
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, paths.Home)
	}
	interruption, err := h.School.Interruption(httpx.Context(c), httpx.Who(c).Pupil.ClassID, httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	if httpx.HasVersion(c, views.InterruptionVersion(interruption)) {
		return c.NoContent(http.StatusNoContent)
	}
	v := httpx.Visit(c)
	v.Call = interruption
	v.Page = httpx.LocalPath(c.QueryParam("on"))
	v.Path, _, _ = strings.Cut(v.Page, "?")
	return httpx.Show(c, views.Interruption())
}

// Standings shows a pupil their class's tournament.
func (h *Handler) Standings(c echo.Context) error {
	tournament, err := h.School.Tournament(httpx.Context(c), httpx.Who(c).Pupil.ClassID)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Standings(tournament))
}
