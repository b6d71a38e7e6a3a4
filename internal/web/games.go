package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/coach"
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
	setup := play.Setup{Rules: rules, Touch: ticked(c, "touch"), Coached: ticked(c, "coach"),
		Opponent: cmp.Or(play.Opponent(c.FormValue("opponent")), play.Computer(solver.Gentle))}
	if c.FormValue("first") == "them" {
		setup.Seat = engine.North
	}
	return setup, setup.Unnamed().Check()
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
		setup = recent[0].Unnamed()
		if next, ready := play.StepUp(recent); ready {
			setup = next
		}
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
	if person := setup.Opponent.Level() == 0; person && visit(c).Pupil && ticked(c, "choose") {
		if setup.Opponent == play.Friend {
			setup.Opponent = play.Shared
		}
		return seeOther(c, views.ClassmatesURL(setup))
	}
	learner, err := s.ensureLearner(c)
	if err != nil {
		return err
	}
	game, err := s.games.Start(ctxOf(c), learner, setup)
	s.hub.Poke(teachersTopic(classID(c)))
	return then(c, err, "/games/"+game.ID())
}

func (s *server) game(c echo.Context) (play.Game, error) {
	game, err := s.games.Load(ctxOf(c), learnerID(c), c.Param("id"))
	speakOf(c, game.Rules)
	return game, err
}

func (s *server) showGame(c echo.Context) error {
	game, err := s.game(c)
	if errors.Is(err, play.ErrNotYours) {
		game, err = s.games.Invitation(ctxOf(c), c.Param("id"))
		return showUnless(c, err, views.GamePage{Game: game}.Page())
	}
	if err != nil {
		return err
	}
	if c.QueryParam("move") != "" && game.Over() {
		return s.stepThrough(c, views.Played{Game: game})
	}
	if step := int(idIn(c.QueryParam("hint"))); step > 0 && game.CanHint() {
		return s.showHint(c, game, step)
	}
	if doubt, warn := s.games.Doubt(ctxOf(c), game, int(idIn(c.QueryParam("doubt")))); warn {
		return show(c, views.Doubt(game, doubt))
	}
	page, err := s.gamePage(c, game)
	return showUnless(c, err, page.Page())
}

func (s *server) gamePage(c echo.Context, game play.Game) (views.GamePage, error) {
	page := views.GamePage{Game: game, Away: s.sit(game)}
	if game.Awaits() != engine.Nobody {
		page.Link = s.origin(c) + "/games/" + game.ID()
	}
	if !game.Over() {
		return page, nil
	}
	return page, errors.Join(s.findNextGame(c, &page), s.findRematch(c, &page))
}

// findNextGame finds the teacher's next game, or a harder opponent after a win that earns one.
func (s *server) findNextGame(c echo.Context, page *views.GamePage) error {
	if page.Batch() == 0 || !visit(c).Pupil {
		recent, err := s.games.Recent(ctxOf(c), learnerID(c), gamesAPage, 0)
		if next, ready := play.StepUp(recent); ready && recent[0].ID() == page.ID() {
			page.StepUp = &next
		}
		return err
	}
	call, noCall := s.school.Call(ctxOf(c), classID(c), learnerID(c))
	if call.Game != nil && call.Game.Batch() > 0 {
		page.Following = call.Game.ID()
	}
	tournament, err := s.DB.Tournament(ctxOf(c), classID(c))
	if page.InTournament = page.Batch() >= tournament.FirstBatch && page.Batch() <= tournament.LastBatch; errors.Is(err, db.ErrNotFound) {
		return noCall
	}
	return errors.Join(noCall, err)
}

func (s *server) findRematch(c echo.Context, page *views.GamePage) error {
	if page.Opponent != play.Live {
		return nil
	}
	offer, err := s.games.Load(ctxOf(c), learnerID(c), page.RematchID())
	if page.RematchOffered = err == nil && offer.Awaits() == offer.Seat; errors.Is(err, db.ErrNotFound) {
		return nil
	}
	return err
}

func (s *server) showHint(c echo.Context, game play.Game, step int) error {
	return show(c, views.Hint(game, s.Coach.Hint(ctxOf(c), game.Rules, game.History.Position()), min(step, coach.ShowLine)))
}

func (s *server) hint(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	// A page that missed the game's last change catches up, as it does with a move.
	if rev := c.FormValue("rev"); rev != "" && idIn(rev) != game.Rev() && !game.CanHint() {
		return s.showLatest(c, game)
	}
	err = s.games.AskHint(ctxOf(c), game)
	step := max(coach.ShowIdea, int(idIn(c.FormValue("step"))))
	if err != nil || !partial(c) {
		return then(c, err, fmt.Sprintf("/games/%s?hint=%d", game.ID(), step))
	}
	return s.showHint(c, game, step)
}

func (s *server) move(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	pit, err := number(c, "pit")
	if err != nil {
		return err
	}
	if !ticked(c, "sure") && idIn(c.FormValue("rev")) == game.Rev() {
		if doubt, warn := s.games.Doubt(ctxOf(c), game, pit); warn {
			if err := s.games.AskHint(ctxOf(c), game); err != nil {
				return err
			}
			return showOrSee(c, views.Doubt(game, doubt), fmt.Sprintf("/games/%s?doubt=%d", game.ID(), pit))
		}
	}
	return s.apply(c, game, play.Move(pit))
}

func (s *server) change(change play.Change) echo.HandlerFunc {
	return func(c echo.Context) error {
		game, err := s.game(c)
		if err != nil {
			return err
		}
		return s.apply(c, game, change)
	}
}

func (s *server) apply(c echo.Context, game play.Game, change play.Change) error {
	rev, err := number(c, "rev")
	if err != nil {
		return err
	}
	if game, err = s.games.Apply(ctxOf(c), game, int64(rev), change); err != nil {
		return err
	}
	s.announce(game)
	return s.showLatest(c, game)
}

func (s *server) showLatest(c echo.Context, game play.Game) error {
	page, err := s.gamePage(c, game)
	if shown := c.FormValue("shown"); shown != "" && game.Opponent == play.Live {
		page.CatchUp(int(idIn(shown)))
	}
	if err != nil {
		return err
	}
	return showOrSee(c, page.Page(), "/games/"+game.ID())
}
