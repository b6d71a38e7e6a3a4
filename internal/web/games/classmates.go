package games

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func (h *Handler) classmates(c echo.Context) (views.Classmates, error) {
	setup, err := readSetup(c)
	if err != nil {
		return views.Classmates{}, err
	}
	if setup.Opponent != play.Shared {
		setup.Opponent = play.Live
	}
	pupils, present, err := h.School.Classmates(httpx.Context(c), httpx.Who(c).Pupil)
	return views.Classmates{Setup: setup, Pupils: pupils, Present: present}, err
}

// ChooseClassmate lists whom a pupil can play.
func (h *Handler) ChooseClassmate(c echo.Context) error {
	page, err := h.classmates(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

// Challenge starts a game with a classmate, or asks for their pictures.
func (h *Handler) Challenge(c echo.Context) error {
	page, err := h.classmates(c)
	if err != nil {
		return err
	}
	rival, found := classroom.PupilIn(page.Pupils, httpx.ParseID(c.Param("pupil")))
	if !found {
		return httpx.ErrNotFound
	}
	game, tapped, err := h.School.Challenge(httpx.Context(c), httpx.Who(c).Pupil, rival, page.Setup, httpx.TappedPictures(c))
	if game == nil {
		return httpx.ShowForm(c, err, page.Pictures(rival, tapped))
	}
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Game.Of(game.ID()))
}
