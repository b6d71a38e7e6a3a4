package learn

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// errWithdrawn means that the pupil is not set the puzzle in the path, or is no longer.
var errWithdrawn = errors.New("that puzzle is not assigned")

// ownPuzzle finds the pupil's run of the teacher's puzzle in the path or, with none, of the first that is left to solve.
func (h *Handler) ownPuzzle(c echo.Context) (views.OwnPuzzle, error) {
	progress, err := h.progress(c)
	if err != nil {
		return views.OwnPuzzle{}, err
	}
	set, assigned := progress.OwnSet(httpx.ParseID(c.Param("own")))
	if !assigned || len(set.Puzzles) == 0 {
		return views.OwnPuzzle{}, errWithdrawn
	}
	page := views.OwnPuzzle{Set: set, Unsolved: progress.Unsolved(set)}
	id := c.Param("question")
	if id == "" {
		id = slices.Concat(page.Unsolved, set.Puzzles)[0]
	}
	if !slices.Contains(set.Puzzles, id) {
		return page, errWithdrawn
	}
	page.Run, err = h.Lessons.OwnRun(httpx.Context(c), httpx.Who(c).LearnerID(), set, id)
	if err != nil {
		return page, err
	}
	httpx.UseGameWords(c, page.Lesson.Rules)
	return page, nil
}

// leadOn takes a pupil whose puzzle has gone to the rest of its set, or else home. It returns any other error.
func leadOn(c echo.Context, page views.OwnPuzzle, err error) error {
	switch {
	case !errors.Is(err, errWithdrawn):
		return err
	case len(page.Unsolved) > 0:
		return httpx.SeeOther(c, paths.OwnPuzzle.Of(page.Set.ID, page.Unsolved[0]))
	}
	return httpx.SeeOther(c, paths.Home)
}

// ShowOwnPuzzle shows one of the teacher's own puzzles.
func (h *Handler) ShowOwnPuzzle(c echo.Context) error {
	page, err := h.ownPuzzle(c)
	if err != nil {
		return leadOn(c, page, err)
	}
	page.Run = reopened(c, page.Run)
	return httpx.Show(c, page.Stage())
}

// AnswerOwnPuzzle takes an answer, or a request for a hint.
func (h *Handler) AnswerOwnPuzzle(c echo.Context) error {
	page, err := h.ownPuzzle(c)
	if err != nil {
		return leadOn(c, page, err)
	}
	page.Run, err = h.act(c, page.Run)
	if err != nil {
		return err
	}
	return httpx.ShowOrRedirect(c, page.Stage(), afterAction(page.URL(), page.Run))
}
