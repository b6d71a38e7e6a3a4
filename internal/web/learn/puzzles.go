package learn

import (
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"mancala/internal/mastery"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

// Puzzles lists the sets of puzzles.
func (h *Handler) Puzzles(c echo.Context) error {
	journey, err := h.Lessons.JourneyWithFinishedWork(httpx.Context(c), httpx.Who(c).LearnerID(), httpx.Who(c).Pupil.ClassID)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Puzzles(journey, h.DB.Now(), journey.Finished.DailyDone, journey.Finished.BestTurn()))
}

// NextPuzzle leads to a set's next puzzle or, given a seed, to the one that the seed gives.
func (h *Handler) NextPuzzle(c echo.Context) error {
	set := play.Set(c.Param("set"))
	journey, err := h.journey(c)
	if err != nil {
		return err
	}
	id, err := h.puzzleAskedFor(c, journey, set)
	if err != nil {
		return err
	}
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, views.PuzzleURL(set, id))
	}
	c.Response().Header().Set("HX-Replace-Url", views.PuzzleURL(set, id))
	return h.showPuzzleIn(c, journey, id)
}

func (h *Handler) puzzleAskedFor(c echo.Context, journey play.Journey, set play.Set) (string, error) {
	if c.QueryParam("seed") == "" || set.Skill() == nil {
		return h.Lessons.NextPuzzle(httpx.Context(c), httpx.Who(c).LearnerID(), journey, set)
	}
	seed, err := strconv.ParseUint(c.QueryParam("seed"), 10, 64)
	if err != nil {
		return "", httpx.ErrBadRequest.Because(errors.New("seed must be a whole number"))
	}
	return tutorial.Generate(tutorial.PuzzleSpec{Skill: set.Skill(), Level: httpx.IntOrZero(c, "level")}, seed).ID, nil
}

func (h *Handler) puzzlePage(c echo.Context, journey play.Journey, id string) (page views.Puzzle, err error) {
	page.Journey = journey
	page.PuzzleRun, err = h.Lessons.Puzzle(httpx.Context(c), httpx.Who(c).LearnerID(), journey.Skills, play.Set(c.Param("set")), id)
	if err != nil {
		return page, err
	}
	httpx.UseGameWords(c, page.Lesson.Rules)
	return page, nil
}

// withChallengeTurns gives the challenge's page the learner's turns, the one just played among them.
func (h *Handler) withChallengeTurns(c echo.Context, page views.Puzzle) (_ views.Puzzle, err error) {
	if page.Set == play.Challenge {
		page.Journey.Finished, err = h.Lessons.FinishedWork(httpx.Context(c), httpx.Who(c).LearnerID())
		page.Best = page.Journey.Finished.BestTurn()
	}
	return page, err
}

// ShowPuzzle shows one puzzle of a set.
func (h *Handler) ShowPuzzle(c echo.Context) error {
	journey, err := h.journey(c)
	if err != nil {
		return err
	}
	return h.showPuzzleIn(c, journey, c.Param("puzzle"))
}

func (h *Handler) showPuzzleIn(c echo.Context, journey play.Journey, id string) error {
	page, err := h.puzzlePage(c, journey, id)
	if err != nil {
		return err
	}
	page.Run = reopened(c, page.Run)
	page, err = h.withChallengeTurns(c, page)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Stage())
}

// AnswerPuzzle takes an answer, or a request for a hint.
func (h *Handler) AnswerPuzzle(c echo.Context) error {
	journey, err := h.journey(c)
	if err != nil {
		return err
	}
	page, err := h.puzzlePage(c, journey, c.Param("puzzle"))
	if err != nil {
		return err
	}
	page.Run, err = h.act(c, page.Run)
	if err != nil {
		return err
	}
	if _, settled := mastery.OutcomeOf(page.Scene.Attempt); settled {
		page.Before = journey.Skills
		page.Journey.Skills, err = h.Lessons.Skills(httpx.Context(c), httpx.Who(c).LearnerID())
		if err != nil {
			return err
		}
	}
	page, err = h.withChallengeTurns(c, page)
	if err != nil {
		return err
	}
	return httpx.ShowOrRedirect(c, page.Stage(), afterAction(views.PuzzleURL(page.Set, page.Step.ID), page.Run))
}

// CheckUpDone shows the latest check-up's result.
func (h *Handler) CheckUpDone(c echo.Context) error {
	journey, err := h.journey(c)
	if err != nil {
		return err
	}
	if len(journey.Skills.Finished()) == 0 {
		return httpx.SeeOther(c, paths.PuzzleSet.Of(play.CheckUp))
	}
	return httpx.Show(c, views.CheckUpDone(journey))
}
