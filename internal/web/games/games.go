package games

import (
	"errors"
	"fmt"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func (h *Handler) game(c echo.Context) (play.Game, error) {
	game, err := h.Games.Load(httpx.Context(c), httpx.Who(c).LearnerID(), c.Param("id"))
	if err != nil {
		return game, err
	}
	httpx.UseGameWords(c, game.Rules)
	return game, nil
}

// ShowGame shows a game to a player, and its invitation to anyone else.
func (h *Handler) ShowGame(c echo.Context) error {
	game, err := h.game(c)
	if errors.Is(err, play.ErrNotYours) {
		return h.showInvitation(c)
	}
	if err != nil {
		return err
	}
	if c.QueryParam("move") != "" && game.Over() {
		return h.StepThrough(c, views.Played{Game: game})
	}
	if c.QueryParam(views.RulesParameter) != "" && !game.Over() {
		h.Games.Sit(game)
		return httpx.Show(c, views.RulesFirst(game))
	}
	if step := httpx.IntOrZero(c, "hint"); step > 0 && game.CanHint() {
		return h.showHint(c, game, step)
	}
	if warning, warns := h.Games.WarningFor(httpx.Context(c), game, httpx.IntOrZero(c, "doubt")); warns {
		return httpx.Show(c, views.MoveWarning(game, warning))
	}
	page, err := h.gamePage(c, game)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

func (h *Handler) gamePage(c echo.Context, game play.Game) (views.GamePage, error) {
	page := views.GamePage{Game: game, Away: h.Games.Sit(game)}
	if game.Awaits() != engine.Nobody {
		page.Link = httpx.Origin(c) + paths.Game.Of(game.ID())
	}
	if !game.Over() {
		return page, nil
	}
	after, err := h.School.AfterGame(httpx.Context(c), game, httpx.Who(c).Pupil.ClassID)
	page.StepUp, page.Following = after.StepUp, after.Following
	page.InTournament, page.RematchOffered = after.InTournament, after.RematchOffered
	if err != nil || !httpx.Who(c).IsPupil() {
		return page, err
	}
	page.FinishesTask, err = h.School.Lessons().FinishesTask(httpx.Context(c), httpx.Who(c).Pupil, game)
	return page, err
}

func (h *Handler) showHint(c echo.Context, game play.Game, step int) error {
	hint := h.Games.Coach.Hint(httpx.Context(c), game.History)
	return httpx.Show(c, views.Hint(game, hint, min(step, coach.ShowLine)))
}

// Hint shows the next step of a hint.
func (h *Handler) Hint(c echo.Context) error {
	game, err := h.game(c)
	if err != nil {
		return err
	}
	// A page that missed the game's last change catches up, as it does with a move.
	if rev := c.FormValue("rev"); rev != "" && httpx.ParseID(rev) != game.Rev() && !game.CanHint() {
		return h.showLatest(c, game)
	}
	err = h.Games.AskHint(httpx.Context(c), game)
	if err != nil {
		return err
	}
	step := max(coach.ShowIdea, httpx.IntOrZero(c, "step"))
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, paths.WithQuery(paths.Game.Of(game.ID()), "hint", fmt.Sprint(step)))
	}
	return h.showHint(c, game, step)
}

// Move plays a pit, unless the coach first has a warning about it.
func (h *Handler) Move(c echo.Context) error {
	game, err := h.game(c)
	if err != nil {
		return err
	}
	pit, err := httpx.Number(c, "pit")
	if err != nil {
		return err
	}
	if httpx.Ticked(c, "sure") {
		return h.apply(c, game, play.Move(pit))
	}
	warning, warns, err := h.Games.WarnBefore(httpx.Context(c), game, httpx.ParseID(c.FormValue("rev")), pit)
	if err != nil {
		return err
	}
	if warns {
		return httpx.ShowOrRedirect(c, views.MoveWarning(game, warning), paths.WithQuery(paths.Game.Of(game.ID()), "doubt", fmt.Sprint(pit)))
	}
	return h.apply(c, game, play.Move(pit))
}

// Change makes a handler of something that a player does to a game.
func (h *Handler) Change(change play.Change) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := h.game(c)
		if err != nil {
			return err
		}
		return h.apply(c, game, change)
	}
}

func (h *Handler) apply(c echo.Context, game play.Game, change play.Change) error {
	rev, err := httpx.Number(c, "rev")
	if err != nil {
		return err
	}
	game, err = h.Games.Apply(httpx.Context(c), game, int64(rev), change)
	if err != nil {
		return err
	}
	return h.showLatest(c, game)
}

func (h *Handler) showLatest(c echo.Context, game play.Game) error {
	page, err := h.gamePage(c, game)
	if err != nil {
		return err
	}
	if c.FormValue("shown") != "" && game.Opponent == play.Live {
		page.CatchUp(httpx.IntOrZero(c, "shown"))
	}
	return httpx.ShowOrRedirect(c, page.Page(), paths.Game.Of(game.ID()))
}
