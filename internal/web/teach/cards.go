package teach

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
)

// Poster shows the class's code, large.
func (h *Handler) Poster(c echo.Context) error {
	return httpx.Show(c, httpx.Class(c).Poster())
}

// Cards shows the class's cards to print, or one pupil's.
func (h *Handler) Cards(c echo.Context) error {
	pupils, err := h.School.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	// Paper cannot be seen from here, so the first look at the cards counts as printing them.
	if httpx.Class(c).CardsURL == "" {
		err = h.noteCardsURL(c)
	}
	// On a full disk the cards can still be shown, and the next look notes it.
	if err != nil && !errors.Is(err, db.ErrDiskFull) {
		return err
	}
	if only := httpx.ParseID(c.QueryParam("pupil")); only != 0 {
		pupils = slices.DeleteFunc(pupils, func(p db.Pupil) bool { return p.ID != only })
	}
	return httpx.Show(c, httpx.Class(c).Cards(pupils))
}

func (h *Handler) noteCardsURL(c echo.Context) error {
	return h.DB.ChangeClass(httpx.Context(c), httpx.Class(c).ID, func(class *db.Class) { class.CardsURL = httpx.Class(c).Address.URL })
}

// CardsPrinted ends the warning that the cards hold an old address.
func (h *Handler) CardsPrinted(c echo.Context) error {
	err := h.noteCardsURL(c)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, classPage(c, paths.Class))
}

// Notes shows a note for each pupil to take home.
func (h *Handler) Notes(c echo.Context) error {
	if !httpx.Class(c).Address.Public {
		return httpx.Refuse(http.StatusConflict, "refused.no-public-address")
	}
	pupils, err := h.School.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, httpx.Class(c).Notes(pupils))
}
