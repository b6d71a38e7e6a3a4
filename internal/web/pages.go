package web

import (
	"errors"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/views"
)

func (s *server) home(c echo.Context) error {
	journey, noJourney := s.journey(c)
	recent, noGames := s.games.Recent(ctxOf(c), learnerID(c), 1, 0)
	if err := errors.Join(noJourney, noGames); err != nil {
		return err
	}
	return show(c, views.Home(journey, recent))
}

func (s *server) rules(c echo.Context) error {
	text, _ := url.PathUnescape(c.Param("rules")) // a broken escape leaves no rules
	rules, err := engine.ParseRules(text)
	if err != nil {
		return errNotFound.because(err)
	}
	return show(c, views.Rules(rules))
}

// gameList returns the page of a learner's games that the request asks for.
func (s *server) gameList(c echo.Context, learner int64) (views.GameList, error) {
	page, _ := strconv.ParseUint(c.QueryParam("page"), 10, 16) // anything else is the first page
	games, err := s.games.Recent(ctxOf(c), learner, gamesAPage+1, int(page)*gamesAPage)
	if len(games) > gamesAPage {
		return views.GameList{Games: games[:gamesAPage], Older: int(page) + 1}, err
	}
	return views.GameList{Games: games}, err
}

func (s *server) progress(c echo.Context) error {
	journey, noJourney := s.journey(c)
	tally, noTally := s.DB.Tally(ctxOf(c), learnerID(c))
	list, noGames := s.gameList(c, learnerID(c))
	badges, noBadges := s.DB.Badges(ctxOf(c), learnerID(c))
	finished, noFinished := s.lessons.FinishedWork(ctxOf(c), learnerID(c))
	if err := errors.Join(noJourney, noTally, noGames, noBadges, noFinished); err != nil {
		return err
	}
	journey.Finished = finished
	return show(c, views.Progress(journey, tally, list, badges, s.DB.Now()))
}
