package games

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/live"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

var calledOff = paths.Done(paths.Play, "declined")

func (h *Handler) showInvitation(c echo.Context) error {
	game, err := h.Games.Invitation(httpx.Context(c), c.Param("id"))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.GamePage{Game: game}.Page())
}

// Events tells a player's page when to ask for news.
func (h *Handler) Events(c echo.Context) error {
	game, err := h.game(c)
	if err != nil {
		return err
	}
	notifier, id, side := h.Games.Notifier, game.ID(), game.Seat.String()
	ended := func() { notifier.PlayerStreamEnded(id, side) }
	return httpx.LearnerStream(c, notifier.Hub, ended, live.GameTopic(id), live.SeatTopic(id, side))
}

// News answers a game's page when it asks.
func (h *Handler) News(c echo.Context) error {
	game, err := h.game(c)
	if errors.Is(err, db.ErrNotFound) {
		return httpx.SeeOther(c, calledOff)
	}
	if err != nil {
		return err
	}
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, paths.Game.Of(game.ID()))
	}
	// A player who is reading the rules is left to, unless the game ends meanwhile.
	if c.QueryParam(views.RulesParameter) != "" {
		if game.Over() {
			return httpx.SeeOther(c, paths.Game.Of(game.ID()))
		}
		h.Games.Sit(game)
		return c.NoContent(http.StatusNoContent)
	}
	page, err := h.gamePage(c, game)
	if err != nil {
		return err
	}
	// A hint knows only its revision, and stays until that changes.
	if httpx.HasVersion(c, page.Version()) || httpx.HasVersion(c, fmt.Sprint(game.Rev())) {
		return c.NoContent(http.StatusNoContent)
	}
	page.CatchUp(httpx.IntOrZero(c, "shown"))
	return httpx.Show(c, page.Page())
}

// Join takes a game's free seat, or the one that is kept for the learner.
func (h *Handler) Join(c echo.Context) error {
	_, err := h.game(c)
	if errors.Is(err, db.ErrNotFound) {
		return httpx.SeeOther(c, calledOff)
	}
	if errors.Is(err, play.ErrNotYours) {
		_, err = h.Games.Invitation(httpx.Context(c), c.Param("id"))
	}
	if err != nil {
		return err
	}
	learner, err := h.EnsureLearner(c)
	if err != nil {
		return err
	}
	game, err := h.Games.Join(httpx.Context(c), learner, c.Param("id"))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Game.Of(game.ID()))
}

// Withdraw calls an invitation off. One that has just been accepted leads to its game, where the other player waits.
func (h *Handler) Withdraw(c echo.Context) error {
	game, err := h.game(c)
	if errors.Is(err, db.ErrNotFound) {
		return httpx.SeeOther(c, calledOff)
	}
	if err != nil {
		return err
	}
	withdrawn, err := h.Games.Withdraw(httpx.Context(c), game)
	if err != nil {
		return err
	}
	if withdrawn {
		return httpx.SeeOther(c, paths.Play)
	}
	return httpx.SeeOther(c, paths.Game.Of(game.ID()))
}

// Rematch offers the same two people another game, or accepts that offer.
func (h *Handler) Rematch(c echo.Context) error {
	game, err := h.game(c)
	if err != nil {
		return err
	}
	next, err := h.Games.Rematch(httpx.Context(c), game)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Game.Of(next.ID()))
}

// AnswerUndo grants or refuses the other player's wish to take a move back.
func (h *Handler) AnswerUndo(c echo.Context) error {
	return h.Change(play.AnswerUndo(c.FormValue("grant") == "yes"))(c)
}
