package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/play"
	"mancala/views"
)

const gamesAPage = 20

func parseRules(text string) (engine.Rules, error) {
	rules, err := engine.ParseRules(cmp.Or(text, engine.Marble.Name()))
	if err != nil {
		return rules, refuse(http.StatusBadRequest, "problem.bad-rules").because(err)
	}
	return rules, nil
}

func readSetup(c echo.Context) (play.Setup, error) {
	text := cmp.Or(c.FormValue("rules"), engine.Marble.Name())
	for _, house := range []string{"seeds", "relay", "capture"} {
		if value := c.FormValue(house); value != "" {
			text += "," + house + "=" + value
		}
	}
	rules, err := parseRules(text)
	if err != nil {
		return play.Setup{}, err
	}
	setup := play.Setup{Rules: rules, Touch: ticked(c, "touch"),
		Opponent: cmp.Or(play.Opponent(c.FormValue("opponent")), play.Computer(solver.Gentle))}
	if c.FormValue("first") == "them" {
		setup.Seat = engine.North
	}
	return setup, setup.Check()
}

func (s *server) newGame(c echo.Context) error {
	setup, err := readSetup(c)
	if err != nil {
		return err
	}
	recent, err := s.games.Recent(ctxOf(c), learnerID(c), gamesAPage, 0)
	if err != nil {
		return err
	}
	if len(recent) > 0 && c.QueryString() == "" {
		setup = recent[0].Setup
	}
	return show(c, views.NewGame(setup, recent))
}

func (s *server) startGame(c echo.Context) error {
	setup, err := readSetup(c)
	if err != nil {
		return err
	}
	if setup.Lopsided() && c.FormValue("sure") == "" {
		return show(c, views.Lopsided(setup))
	}
	learner, err := s.ensureLearner(c)
	if err != nil {
		return err
	}
	game, err := s.games.Start(ctxOf(c), learner, setup)
	if err != nil {
		return err
	}
	return seeOther(c, "/games/"+game.ID())
}

func (s *server) game(c echo.Context) (play.Game, error) {
	game, err := s.games.Load(ctxOf(c), learnerID(c), c.Param("id"))
	speakOf(c, game.Rules)
	return game, err
}

func (s *server) showGame(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	if c.QueryParam("move") == "" || !game.Over() {
		return show(c, views.Game(game))
	}
	at, err := number(c, "move")
	if err != nil {
		return err
	}
	return show(c, views.Review(game, at, c.QueryParam("forward") != ""))
}

func (s *server) move(c echo.Context) error {
	pit, err := number(c, "pit")
	if err != nil {
		return err
	}
	return s.change(play.Move(pit))(c)
}

func (s *server) change(change play.Change) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := s.game(c)
		if err != nil {
			return err
		}
		rev, err := number(c, "rev")
		if err != nil {
			return err
		}
		if game, err = s.games.Apply(ctxOf(c), game, int64(rev), change); err != nil {
			return err
		}
		return showOrSee(c, views.Game(game), "/games/"+game.ID())
	}
}

func (s *server) freeBoard(c echo.Context) error {
	rules, err := parseRules(c.QueryParam("rules"))
	if err != nil {
		return err
	}
	speakOf(c, rules)
	position, err := engine.ParsePosition(cmp.Or(c.QueryParam("position"), rules.Start().String()))
	if err != nil {
		return refuse(http.StatusBadRequest, "problem.bad-position").because(err)
	}
	if c.QueryParam("pit") == "" {
		return show(c, views.FreeBoard(rules, position))
	}
	pit, err := number(c, "pit")
	if err != nil {
		return err
	}
	move, err := rules.Play(position, pit)
	if err != nil {
		return err
	}
	c.Response().Header().Set("HX-Replace-Url", views.BoardURL(rules, move.After))
	return show(c, views.FreeBoard(rules, move.After, move))
}
