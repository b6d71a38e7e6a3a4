package web

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/labstack/echo/v4"

	"mancala/internal/mastery"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

func (s *server) puzzles(c echo.Context) error {
	journey, noJourney := s.journey(c)
	finished, noFinished := s.lessons.FinishedWork(ctxOf(c), learnerID(c))
	return showUnless(c, errors.Join(noJourney, noFinished), views.Puzzles(journey, s.DB.Now(), finished.DailyDone, finished.BestTurn()))
}

// nextPuzzle leads to a set's next puzzle or, given a seed, to the one that the seed gives.
func (s *server) nextPuzzle(c echo.Context) error {
	set := play.Set(c.Param("set"))
	journey, err := s.journey(c)
	if err != nil {
		return err
	}
	var id string
	if c.QueryParam("seed") == "" || set.Skill() == nil {
		id, err = s.lessons.NextPuzzle(ctxOf(c), learnerID(c), journey, set)
	} else if seed, bad := strconv.ParseUint(c.QueryParam("seed"), 10, 64); bad != nil {
		err = errBadRequest.because(errors.New("seed must be a whole number"))
	} else {
		id = tutorial.Generate(tutorial.Order{Skill: set.Skill(), Level: int(idIn(c.QueryParam("level")))}, seed).ID
	}
	if err != nil || !partial(c) {
		return then(c, err, views.PuzzleURL(set, id))
	}
	c.Response().Header().Set("HX-Replace-Url", views.PuzzleURL(set, id))
	return s.showPuzzleIn(c, journey, id)
}

func (s *server) puzzlePage(c echo.Context, journey play.Journey, id string) (page views.Puzzle, err error) {
	page.Journey = journey
	if page.PuzzleRun, err = s.lessons.Puzzle(ctxOf(c), learnerID(c), journey.Skills, play.Set(c.Param("set")), id); err != nil {
		return page, err
	}
	speakOf(c, page.Lesson.Rules)
	return page, nil
}

// withChallengeTurns gives the challenge's page the learner's turns, the one just played among them.
func (s *server) withChallengeTurns(c echo.Context, page views.Puzzle) (_ views.Puzzle, err error) {
	if page.Set == play.Challenge {
		page.Journey.Finished, err = s.lessons.FinishedWork(ctxOf(c), learnerID(c))
		page.Best = page.Journey.Finished.BestTurn()
	}
	return page, err
}

func (s *server) showPuzzle(c echo.Context) error {
	journey, err := s.journey(c)
	if err != nil {
		return err
	}
	return s.showPuzzleIn(c, journey, c.Param("puzzle"))
}

func (s *server) showPuzzleIn(c echo.Context, journey play.Journey, id string) error {
	page, err := s.puzzlePage(c, journey, id)
	if err != nil {
		return err
	}
	page.Run = reopened(c, page.Run)
	page, err = s.withChallengeTurns(c, page)
	return showUnless(c, err, page.Stage())
}

func (s *server) answerPuzzle(c echo.Context) error {
	journey, err := s.journey(c)
	if err != nil {
		return err
	}
	page, err := s.puzzlePage(c, journey, c.Param("puzzle"))
	if err != nil {
		return err
	}
	if page.Run, err = s.act(c, page.Run); err != nil {
		return err
	}
	if _, settled := mastery.OutcomeOf(page.Scene.Attempt); settled {
		page.Before = journey.Skills
		if page.Journey.Skills, err = s.lessons.Skills(ctxOf(c), learnerID(c)); err != nil {
			return err
		}
	}
	if page, err = s.withChallengeTurns(c, page); err != nil {
		return err
	}
	return showOrSee(c, page.Stage(), fmt.Sprintf("%s?after=%d", views.PuzzleURL(page.Set, page.Step.ID), page.Rev))
}

func (s *server) checkUpDone(c echo.Context) error {
	journey, err := s.journey(c)
	if err != nil || len(journey.Skills.Finished()) == 0 {
		return then(c, err, "/puzzles/check-up")
	}
	return show(c, views.CheckUpDone(journey))
}

func (s *server) classSkills(c echo.Context) error {
	report, err := s.school.SkillsReport(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Skills(report))
}
