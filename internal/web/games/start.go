// Package games serves games against the computer and between people, and their reviews.
package games

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"mancala/engine/solver"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Handler serves the pages of games.
type Handler struct {
	Games         play.Games
	School        *classroom.School
	EnsureLearner httpx.EnsureLearner
}

func readSetup(c echo.Context) (play.Setup, error) {
	rules, badRules := httpx.ChosenRules(c, "")
	if badRules != nil && !httpx.CanBeMended(rules, badRules) {
		return play.Setup{}, badRules
	}
	start, err := httpx.ParsePosition(rules, c.FormValue("position"))
	if err != nil {
		return play.Setup{}, err
	}
	setup := play.Setup{Rules: rules, Seat: start.Turn(), Touch: httpx.Ticked(c, "touch"), Coached: httpx.Ticked(c, "coach"),
		Opponent: cmp.Or(play.Opponent(c.FormValue("opponent")), play.Computer(solver.Gentle))}.StartingAt(start)
	if c.FormValue("first") == "them" {
		setup.Seat = start.Turn().Other()
	}
	if err := setup.Unnamed().Check(); err != nil {
		return play.Setup{}, err
	}
	return setup, badRules
}

// NewGame offers the choice of game and opponent.
func (h *Handler) NewGame(c echo.Context) error {
	setup, err := readSetup(c)
	if err != nil {
		return err
	}
	recent, err := h.Games.Recent(httpx.Context(c), httpx.Who(c).LearnerID(), play.RecentGames, 0)
	if err != nil {
		return err
	}
	if len(recent) > 0 && c.QueryString() == "" {
		setup = recent[0].Unnamed().StartingAt(recent[0].Rules.Start())
		if next, ready := play.StepUp(recent); ready {
			setup = next
		}
	}
	return httpx.Show(c, views.NewGame(setup, recent))
}

// StartGame starts one, unless a warning or the choice of a classmate comes first.
func (h *Handler) StartGame(c echo.Context) error {
	setup, err := readSetup(c)
	if httpx.CanBeMended(setup.Rules, err) {
		return httpx.ShowForm(c, err, views.NewGame(setup, nil))
	}
	if err != nil {
		return err
	}
	if setup.Lopsided() && c.FormValue("sure") == "" {
		return httpx.Show(c, views.Lopsided(setup))
	}
	againstAPerson := setup.Opponent.Level() == 0
	if againstAPerson && httpx.Who(c).IsPupil() && httpx.Ticked(c, "choose") {
		if setup.Opponent == play.Friend {
			setup.Opponent = play.Shared
		}
		return httpx.SeeOther(c, views.ClassmatesURL(setup))
	}
	learner, err := h.EnsureLearner(c)
	if err != nil {
		return err
	}
	game, err := h.Games.Start(httpx.Context(c), learner, setup)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Game.Of(game.ID()))
}
