package web

import (
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/views"
)

// reviewHandler serves a learner and their teacher alike.
type reviewHandler func(echo.Context, views.Played) error

// ownGame offers a review only once the game is over, since it would give hints.
func (s *server) ownGame(handle reviewHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := s.game(c)
		if err != nil || !game.Over() {
			return then(c, err, "/games/"+game.ID())
		}
		return handle(c, views.Played{Game: game})
	}
}

func (s *server) pupilsGame(handle reviewHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		pupil := pupilOf(c)
		game, err := s.games.Load(ctxOf(c), pupil.ID, c.Param("id"))
		if err != nil {
			return err
		}
		speakOf(c, game.Rules)
		return handle(c, views.Played{Game: game, Pupil: &pupil})
	}
}

func (s *server) review(c echo.Context, game views.Played) error {
	return show(c, game.Summary(s.Coach.Review(ctxOf(c), game.History)))
}

func (s *server) stepThrough(c echo.Context, game views.Played) error {
	return show(c, game.Step(s.Coach.Review(ctxOf(c), game.History), int(idIn(c.QueryParam("move"))), c.QueryParam("forward") != ""))
}

// tryAgain sets out the position before a move, numbered from 1, and judges another pit.
func (s *server) tryAgain(c echo.Context, game views.Played) error {
	at := int(idIn(c.Param("move"))) - 1
	if !slices.Contains(game.OwnMoves(), at) {
		return errNotFound
	}
	position := game.History.Moves()[at].Before
	retry := views.Retry{Played: game, Review: s.Coach.Review(ctxOf(c), game.History), At: at, Shown: c.QueryParam("show") != "",
		Judgement: s.Coach.Judge(ctxOf(c), game.Rules, position)}
	if c.QueryParam("pit") != "" {
		move, err := game.Rules.Play(position, int(idIn(c.QueryParam("pit"))))
		if err != nil {
			return err
		}
		retry.Tried, retry.Cost = &move, retry.Judgement.Costs[move.Pit]
	}
	return show(c, retry.Page())
}
