package web

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/views"
)

// liveGame answers a game's page when it asks for news.
func (s *server) liveGame(c echo.Context) error {
	game, err := s.game(c)
	if errors.Is(err, db.ErrNotFound) {
		return seeOther(c, "/play?done=declined")
	}
	if err != nil || !partial(c) {
		return then(c, err, "/games/"+game.ID())
	}
	page, err := s.gamePage(c, game)
	// A hint knows only its revision, and stays until that changes.
	if err == nil && (unchanged(c, page.Version()) || unchanged(c, fmt.Sprint(game.Rev()))) {
		return c.NoContent(http.StatusNoContent)
	}
	page.CatchUp(int(idIn(c.QueryParam("shown"))))
	return showUnless(c, err, page.Page())
}

func (s *server) joinGame(c echo.Context) error {
	ctx, id := ctxOf(c), c.Param("id")
	if _, err := s.game(c); errors.Is(err, db.ErrNotFound) {
		return seeOther(c, "/play?done=declined")
	} else if err != nil {
		if _, err = s.games.Invitation(ctx, id); err != nil {
			return err
		}
	}
	learner, err := s.ensureLearner(c)
	if err != nil {
		return err
	}
	game, err := s.games.Join(ctx, learner, id)
	return s.enter(c, game, err)
}

// enter leads to a game that has just been made or joined.
func (s *server) enter(c echo.Context, game play.Game, err error) error {
	if err == nil {
		s.announce(game)
	}
	return then(c, err, "/games/"+game.ID())
}

// withdrawGame calls an invitation off. One that has just been accepted leads to its game, where the other player waits.
func (s *server) withdrawGame(c echo.Context) error {
	game, err := s.game(c)
	if errors.Is(err, db.ErrNotFound) {
		return seeOther(c, "/play?done=declined")
	} else if err != nil {
		return err
	}
	if err := s.DB.WithdrawGame(ctxOf(c), game.ID()); err != nil {
		return err
	}
	s.announce(game)
	if _, err = s.game(c); errors.Is(err, db.ErrNotFound) {
		return seeOther(c, "/play")
	}
	return then(c, err, "/games/"+game.ID())
}

func (s *server) rematch(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	next, err := s.games.Rematch(ctxOf(c), game)
	s.announce(game)
	return s.enter(c, next, err)
}

func (s *server) answerUndo(c echo.Context) error {
	return s.change(play.AnswerUndo(c.FormValue("grant") == "yes"))(c)
}

func pupilsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !visit(c).Pupil {
			return refuse(http.StatusForbidden, "problem.pupils-only")
		}
		return next(c)
	}
}

func (s *server) classmates(c echo.Context) (views.Classmates, error) {
	setup, err := readSetup(c)
	pupils, noPupils := s.school.Pupils(ctxOf(c), classID(c))
	pupils = slices.DeleteFunc(pupils, func(p db.Pupil) bool { return p.ID == learnerID(c) })
	if setup.Opponent != play.Shared {
		setup.Opponent = play.Live
	}
	here, noAttendance := s.attendance(c, classID(c), pupils)
	return views.Classmates{Setup: setup, Pupils: pupils, Present: here.Present}, errors.Join(err, noPupils, noAttendance)
}

func (s *server) chooseClassmate(c echo.Context) error {
	page, err := s.classmates(c)
	return showUnless(c, err, page.Page())
}

// challenge starts a game with a classmate. One who shares the device first shows who they are.
func (s *server) challenge(c echo.Context) error {
	page, err := s.classmates(c)
	i := slices.IndexFunc(page.Pupils, func(p db.Pupil) bool { return p.ID == idIn(c.Param("pupil")) })
	if err != nil || i < 0 {
		return errors.Join(err, errNotFound)
	}
	rival := page.Pupils[i]
	pictures, err := s.DB.AsksForPictures(ctxOf(c), classID(c))
	if err != nil {
		return err
	}
	if page.Setup.Opponent == play.Shared && pictures {
		tapped := classroom.Tap(nil, append(strings.Fields(c.FormValue("tapped")), c.FormValue("picture"))...)
		if len(tapped) < classroom.PicturesToTap {
			return show(c, page.Pictures(rival, tapped))
		}
		if err := s.school.CheckPictures(rival, tapped); err != nil {
			return again(c, err, page.Pictures(rival, nil))
		}
	}
	game, err := s.games.Invite(ctxOf(c), learnerID(c), rival.ID, page.Setup)
	return s.enter(c, game, err)
}
