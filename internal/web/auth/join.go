package auth

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/url"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// openClass marks a device at its first wrong code, so that its guesses slow nobody else.
func (h *Handler) openClass(c echo.Context, typed string) (db.Class, []db.Pupil, error) {
	mark := httpx.Cookie(c, httpx.MarkCookie)
	if len(mark) != len(rand.Text()) {
		mark = rand.Text()
	}
	class, pupils, err := h.School.OpenClass(httpx.Context(c), classroom.Caller{Address: c.RealIP(), Device: mark}, classroom.Code(typed))
	if err != nil {
		httpx.SetCookie(c, httpx.MarkCookie, mark, 0)
	}
	return class, pupils, err
}

// classSignInPage lists the names of the class that last used the device, if its code still works.
func (h *Handler) classSignInPage(c echo.Context) string {
	code := httpx.Cookie(c, httpx.ClassCookie)
	if code == "" {
		return paths.Join
	}
	class, _, err := h.openClass(c, code)
	if err != nil {
		return paths.Join
	}
	return paths.ClassNames.Of(class.Code)
}

// AskForCode shows the form for a code or, for "Not me", the class's names.
func (h *Handler) AskForCode(c echo.Context) error {
	if c.QueryParams().Has("again") {
		return h.Leave(c)
	}
	return httpx.Show(c, views.Join(c.QueryParam("code")))
}

// EnterCode takes a class's code, a card's, or a guest's from another device.
func (h *Handler) EnterCode(c echo.Context) error {
	return h.enterCode(c, c.FormValue("code"))
}

// UseCard signs in the pupil whose card was scanned.
func (h *Handler) UseCard(c echo.Context) error {
	return h.enterCode(c, c.Param("card"))
}

func (h *Handler) enterCode(c echo.Context, typed string) error {
	code := classroom.Code(typed)
	if len(code) == classroom.ClassCodeLength {
		_, _, err := h.openClass(c, code)
		if err != nil {
			return httpx.ShowForm(c, err, views.Join(typed))
		}
		return httpx.SeeOther(c, paths.ClassNames.Of(code))
	}
	redeemed, err := h.School.Redeem(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), code)
	if err != nil {
		return httpx.ShowForm(c, err, views.Join(typed))
	}
	if redeemed.DeviceToken == "" {
		return h.signIn(c, redeemed.Pupil)
	}
	httpx.SetCookie(c, httpx.GuestsCookie, redeemed.DeviceToken, httpx.LongestCookie)
	return h.BecomeGuest(c)
}

// ClassNames shows a class's pupils, for one of them to tap.
func (h *Handler) ClassNames(c echo.Context) error {
	class, pupils, err := h.openClass(c, c.Param("code"))
	if err != nil {
		return httpx.ShowForm(c, err, views.Join(""))
	}
	httpx.UsePreferences(c, class.Preferences, "")
	err = h.signOutEveryone(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.WhoAreYou(class, pupils))
}

func (h *Handler) pupilInLink(c echo.Context) (db.Class, db.Pupil, error) {
	class, pupils, err := h.openClass(c, c.Param("code"))
	if err != nil {
		return class, db.Pupil{}, err
	}
	pupil, found := classroom.PupilIn(pupils, httpx.ParseID(c.Param("pupil")))
	if !found {
		return class, pupil, httpx.ErrNotFound
	}
	httpx.UsePupilPreferences(c, pupil)
	return class, pupil, nil
}

// AskForPictures shows a pupil the pictures to choose from.
func (h *Handler) AskForPictures(c echo.Context) error {
	class, pupil, err := h.pupilInLink(c)
	if err != nil {
		return httpx.ShowForm(c, err, views.Join(""))
	}
	if !class.Pictures {
		return httpx.SeeOther(c, paths.ClassNames.Of(class.Code))
	}
	err = h.signOutOthers(c, pupil)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.TapPictures(class, pupil, nil))
}

// TapPicture takes one more picture, and signs the pupil in after the last.
func (h *Handler) TapPicture(c echo.Context) error {
	class, pupil, err := h.pupilInLink(c)
	if err != nil {
		return httpx.ShowForm(c, err, views.Join(""))
	}
	if class.Pictures {
		tapped, complete, err := h.School.TapPictures(pupil, httpx.TappedPictures(c))
		if !complete {
			return httpx.ShowForm(c, err, views.TapPictures(class, pupil, tapped))
		}
	}
	return h.signIn(c, pupil)
}

// Greet shows whose card was scanned.
func (h *Handler) Greet(c echo.Context) error {
	pupil, err := h.School.CardHolder(httpx.Context(c), classroom.Code(c.Param("card")))
	if err != nil {
		return httpx.ShowForm(c, err, views.Join(""))
	}
	httpx.UsePupilPreferences(c, pupil)
	err = h.signOutOthers(c, pupil)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Greet(pupil))
}

func (h *Handler) signIn(c echo.Context, pupil db.Pupil) error {
	err := h.signOutEveryone(c)
	if err != nil {
		return err
	}
	token, code, err := h.School.SignIn(httpx.Context(c), pupil)
	if err != nil {
		return err
	}
	// The cookie outlasts the session, so that a pupil never turns into a guest unawares.
	httpx.SetCookie(c, httpx.PupilCookie, token, httpx.LongestCookie)
	httpx.SetCookie(c, httpx.ClassCookie, code, httpx.LongestCookie)
	httpx.SetCookie(c, httpx.LastPupilCookie, fmt.Sprint(pupil.ID), httpx.LongestCookie)
	returning := httpx.ParseID(httpx.Cookie(c, httpx.LastPupilCookie)) == pupil.ID
	if !returning {
		httpx.ClearCookie(c, httpx.ResumeCookie)
	}
	guest, err := h.School.GuestToClaim(httpx.Context(c), httpx.Cookie(c, httpx.GuestsCookie), pupil.ID)
	switch {
	case err != nil:
		return err
	case guest.ID != 0:
		return httpx.SeeOther(c, paths.Claim)
	case returning:
		return resume(c)
	}
	return httpx.SeeOther(c, paths.Home)
}

// resume leads to the page at which the pupil's session ended.
func resume(c echo.Context) error {
	path, _ := url.QueryUnescape(httpx.Cookie(c, httpx.ResumeCookie)) // a broken one leads home
	httpx.ClearCookie(c, httpx.ResumeCookie)
	return httpx.SeeOther(c, cmp.Or(httpx.LocalPath(path), paths.Home))
}
