package learn

import (
	"cmp"
	"strconv"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

// Puzzles lists the sets of puzzles: the core ones, those of one game, or those about numbers.
func (h *Handler) Puzzles(c echo.Context) error {
	progress, err := h.Lessons.ProgressWithFinishedWork(httpx.Context(c), httpx.Who(c).LearnerID(), httpx.Who(c).Pupil.ClassID)
	if err != nil {
		return err
	}
	if c.QueryParam("topic") == "numbers" {
		return httpx.Show(c, views.NumberPuzzles(progress, h.Now()))
	}
	if c.QueryParam("rules") == "" {
		return httpx.Show(c, views.Puzzles(progress, h.Now(), progress.Finished.DailyDone, progress.Finished.BestTurn()))
	}
	rules, err := httpx.ParseRules(c.QueryParam("rules"))
	if err != nil {
		return err
	}
	if !play.HasPuzzles(rules) {
		return httpx.ShowMissing(c, views.NoSuchPuzzles(play.Practise, rules))
	}
	return httpx.Show(c, views.PuzzlesIn(rules, progress, h.Now()))
}

// NextPuzzle leads to a set's next puzzle or, given a seed, to the one that the seed gives.
func (h *Handler) NextPuzzle(c echo.Context) error {
	set := play.Set(c.Param("set"))
	if c.QueryParam("rules") == "" || !set.Exists() {
		return h.leadToPuzzle(c, set)
	}
	rules, err := httpx.ParseRules(c.QueryParam("rules"))
	if err != nil {
		return err
	}
	inGame, exists := set.In(rules)
	switch {
	case !exists:
		return httpx.ShowMissing(c, views.NoSuchPuzzles(set, rules))
	case set == play.Daily:
		return httpx.SeeOther(c, views.PuzzleURL(set, play.DailyPuzzleIn(rules, h.Now())))
	}
	return h.leadToPuzzle(c, inGame)
}

func (h *Handler) leadToPuzzle(c echo.Context, set play.Set) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	id, err := h.puzzleAskedFor(c, progress, set)
	if err != nil {
		return err
	}
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, views.PuzzleURL(set, id))
	}
	c.Response().Header().Set("HX-Replace-Url", views.PuzzleURL(set, id))
	return h.showPuzzleIn(c, progress, set, id)
}

func (h *Handler) puzzleAskedFor(c echo.Context, progress play.CourseProgress, set play.Set) (string, error) {
	if c.QueryParam("seed") == "" || set.Skill() == nil {
		return h.Lessons.NextPuzzle(httpx.Context(c), httpx.Who(c).LearnerID(), progress, set)
	}
	seed, err := strconv.ParseUint(c.QueryParam("seed"), 10, 64)
	if err != nil {
		return "", httpx.ErrBadRequest.Because(httpx.NotANumber("seed"))
	}
	return tutorial.Generate(tutorial.PuzzleSpec{Skill: set.Skill(), Level: httpx.IntOrZero(c, "level")}, seed).ID, nil
}

func (h *Handler) puzzleRun(c echo.Context, progress play.CourseProgress, set play.Set, id string) (play.PuzzleRun, error) {
	run, err := h.Lessons.Puzzle(httpx.Context(c), httpx.Who(c).LearnerID(), progress.Skills, set, id)
	if err != nil {
		return run, err
	}
	httpx.UseGameWords(c, run.Lesson.Rules)
	return run, nil
}

func (h *Handler) puzzlePage(c echo.Context, run play.PuzzleRun, before play.CourseProgress) (views.Puzzle, error) {
	progress, err := h.Lessons.ProgressBeside(httpx.Context(c), httpx.Who(c).LearnerID(), run, before)
	return views.Puzzle{PuzzleRun: run, Journey: progress, Before: before.Skills, Best: progress.Finished.BestTurn()}, err
}

// ShowPuzzle shows one puzzle of a set.
func (h *Handler) ShowPuzzle(c echo.Context) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	return h.showPuzzleIn(c, progress, play.Set(c.Param("set")), c.Param("puzzle"))
}

func (h *Handler) showPuzzleIn(c echo.Context, progress play.CourseProgress, set play.Set, id string) error {
	run, err := h.puzzleRun(c, progress, set, id)
	if err != nil {
		return err
	}
	run.Run = reopened(c, run.Run)
	page, err := h.puzzlePage(c, run, progress)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Stage())
}

// AnswerPuzzle takes an answer, or a request for a hint.
func (h *Handler) AnswerPuzzle(c echo.Context) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	run, err := h.puzzleRun(c, progress, play.Set(c.Param("set")), c.Param("puzzle"))
	if err != nil {
		return err
	}
	run.Run, err = h.act(c, run.Run)
	if err != nil {
		return err
	}
	page, err := h.puzzlePage(c, run, progress)
	if err != nil {
		return err
	}
	return httpx.ShowOrRedirect(c, page.Stage(), afterAction(views.PuzzleURL(page.Set, page.Step.ID), page.Run))
}

// CheckUpDone shows the result of the latest check-up, or of the number check that the link names.
func (h *Handler) CheckUpDone(c echo.Context) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	set := cmp.Or(play.Set(c.QueryParam("set")), play.CheckUp)
	kind, isCheck := set.CheckKind()
	if !isCheck {
		return httpx.ErrNotFound
	}
	finished := progress.Skills.FinishedOf(kind)
	if len(finished) == 0 {
		return httpx.SeeOther(c, paths.PuzzleSet.Of(set))
	}
	if set != play.CheckUp {
		return httpx.Show(c, views.NumberCheckDone(progress, finished[len(finished)-1]))
	}
	return httpx.Show(c, views.CheckUpDone(progress))
}
