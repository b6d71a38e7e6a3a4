package auth

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// EnsureLearner is an httpx.EnsureLearner.
func (h *Handler) EnsureLearner(c echo.Context) (int64, error) {
	who := httpx.Who(c)
	if who.LearnerID() == 0 {
		err := h.createGuest(c, db.Learner{})
		return httpx.Who(c).LearnerID(), err
	}
	if !who.IsPupil() {
		// Setting it again keeps it from running out while it is in use.
		httpx.SetCookie(c, httpx.GuestsCookie, httpx.Cookie(c, httpx.GuestsCookie), httpx.LongestCookie)
	}
	return who.LearnerID(), nil
}

func (h *Handler) createGuest(c echo.Context, profile db.Learner) error {
	err := h.NewGuests.Take(c.RealIP())
	if err != nil {
		return err
	}
	guest, token, err := h.DB.CreateProfile(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), profile)
	if err != nil {
		return err
	}
	httpx.SetWho(c, httpx.Identity{Guest: guest})
	httpx.SetCookie(c, httpx.GuestsCookie, token, httpx.LongestCookie)
	return nil
}

// Profiles lists a device's guests.
func (h *Handler) Profiles(c echo.Context) error {
	profiles, err := h.DB.Profiles(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Profiles(profiles))
}

func readProfile(c echo.Context) (db.Learner, error) {
	name, err := classroom.Name(c.FormValue("name"))
	return db.Learner{Name: name, Avatar: classroom.Avatar(int(max(0, httpx.ParseID(c.FormValue("avatar"))) % classroom.AvatarsOffered))}, err
}

// AddProfile makes another guest, and goes on as them.
func (h *Handler) AddProfile(c echo.Context) error {
	profile, err := readProfile(c)
	if err != nil {
		return err
	}
	err = h.createGuest(c, profile)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Home)
}

// UseProfile goes on as another of the device's guests.
func (h *Handler) UseProfile(c echo.Context) error {
	err := h.DB.UseProfile(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), httpx.ParseID(c.Param("id")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Home)
}

// isAbout reports whether a form was drawn for a guest.
func isAbout(c echo.Context, guestID int64) bool {
	return guestID != 0 && httpx.ParseID(c.FormValue("guest")) == guestID
}

// EditProfile changes the guest's name and animal.
func (h *Handler) EditProfile(c echo.Context) error {
	if !isAbout(c, httpx.Who(c).LearnerID()) {
		return httpx.ErrNotFound
	}
	profile, err := readProfile(c)
	if err != nil {
		return err
	}
	profile.ID = httpx.Who(c).LearnerID()
	err = h.DB.SaveLearner(httpx.Context(c), profile)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(paths.Profiles, "saved"))
}

// EraseProfile deletes the guest for good.
func (h *Handler) EraseProfile(c echo.Context) error {
	if !isAbout(c, httpx.Who(c).LearnerID()) {
		return httpx.ErrNotFound
	}
	err := h.DB.EraseLearner(httpx.Context(c), httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(paths.Profiles, "erased"))
}

// OfferTransfer shows a code that brings the guest to another device.
func (h *Handler) OfferTransfer(c echo.Context) error {
	if httpx.Who(c).LearnerID() == 0 {
		return httpx.ErrNotFound
	}
	code, err := h.School.OfferTransfer(httpx.Context(c), httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	return httpx.Show(c, views.TransferCode(code))
}
