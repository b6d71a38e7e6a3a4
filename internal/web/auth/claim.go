package auth

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// AskClaim asks a pupil whether the work of the device's guest is theirs.
func (h *Handler) AskClaim(c echo.Context) error {
	guest, err := h.School.GuestToClaim(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	if guest.ID == 0 {
		return httpx.SeeOther(c, paths.Home)
	}
	record, err := h.Lessons.Record(httpx.Context(c), guest.ID, 0)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Claim(guest, record.Progress, record.Tally))
}

// Claim takes the answer.
func (h *Handler) Claim(c echo.Context) error {
	guest, err := h.School.GuestToClaim(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	if !isAbout(c, guest.ID) {
		return resume(c)
	}
	decide := h.DB.Disclaim
	if c.FormValue("mine") == "yes" {
		decide = h.School.Claim
	}
	err = decide(httpx.Context(c), guest.ID, httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	return resume(c)
}
