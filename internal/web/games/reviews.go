package games

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/coach"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// ReviewHandler serves a learner and their teacher alike.
type ReviewHandler func(echo.Context, views.Played) error

// OwnGame offers a review only once the game is over, since it would give hints.
func (h *Handler) OwnGame(handle ReviewHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := h.game(c)
		if err != nil {
			return err
		}
		if !game.Over() {
			return httpx.SeeOther(c, paths.Game.Of(game.ID()))
		}
		return handle(c, views.Played{Game: game})
	}
}

// PupilsGame offers a teacher the review of a pupil's game, over or not.
func (h *Handler) PupilsGame(handle ReviewHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		pupil := httpx.Pupil(c)
		game, err := h.Games.Load(httpx.Context(c), pupil.ID, c.Param("id"))
		if err != nil {
			return err
		}
		httpx.UseGameWords(c, game.Rules)
		return handle(c, views.Played{Game: game, Pupil: &pupil})
	}
}

// Review sums a game up.
func (h *Handler) Review(c echo.Context, game views.Played) error {
	game, review := h.reviewed(c, game)
	return httpx.Show(c, game.Summary(review))
}

// StepThrough shows a game one move at a time.
func (h *Handler) StepThrough(c echo.Context, game views.Played) error {
	game, review := h.reviewed(c, game)
	return httpx.Show(c, game.Step(review, httpx.IntOrZero(c, "move"), c.QueryParam("forward") != ""))
}

// ReviewProofs keeps a review's proofs going, and sends its summary, or one step, again when there are more.
func (h *Handler) ReviewProofs(c echo.Context, game views.Played) error {
	game, review := h.reviewed(c, game)
	switch {
	case httpx.HasVersion(c, game.Progress.Version()):
		return c.NoContent(http.StatusNoContent)
	case c.QueryParam("move") != "":
		return httpx.Show(c, game.Step(review, httpx.IntOrZero(c, "move"), false))
	}
	return httpx.Show(c, game.Summary(review))
}

func (h *Handler) reviewed(c echo.Context, game views.Played) (views.Played, coach.Review) {
	review, progress := h.Games.Coach.ReviewSoFar(httpx.Context(c), game.History)
	game.Progress = progress
	return game, review
}

// TryAgain sets out the position before a move, numbered from 1, and judges another pit.
func (h *Handler) TryAgain(c echo.Context, game views.Played) error {
	at := int(httpx.ParseID(c.Param("move"))) - 1
	if !slices.Contains(game.OwnMoves(), at) {
		return httpx.ErrNotFound
	}
	before := game.History.Rewind(at)
	retry := views.Retry{Played: game, Review: h.Games.Coach.Review(httpx.Context(c), game.History), At: at, Shown: c.QueryParam("show") != "",
		Judgement: h.Games.Coach.Judge(httpx.Context(c), before)}
	if c.QueryParam("pit") != "" {
		tried, err := before.Play(int(httpx.ParseID(c.QueryParam("pit"))))
		if err != nil {
			return err
		}
		move := tried.Moves()[at]
		retry.Tried, retry.Cost = &move, retry.Judgement.Costs[move.Pit]
	}
	return httpx.Show(c, retry.Page())
}
