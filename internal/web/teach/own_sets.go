package teach

import (
	"errors"
	"fmt"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

func setID(c echo.Context) int64 { return httpx.ParseID(c.Param("own")) }

// Sets lists the teacher's own sets of puzzles, and colleagues' that their classes are set.
func (h *Handler) Sets(c echo.Context) error {
	sets, err := h.DB.PuzzleSets(httpx.Context(c), httpx.Who(c).Teacher.ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.OwnSets(sets))
}

func (h *Handler) puzzleDraft(c echo.Context) (views.PuzzleDraft, error) {
	rules, err := httpx.ParseRules(c.FormValue("rules"))
	if err != nil {
		return views.PuzzleDraft{}, err
	}
	httpx.UseGameWords(c, rules)
	position, err := httpx.ParsePosition(rules, c.FormValue("position"))
	if err != nil {
		return views.PuzzleDraft{}, err
	}
	sets, err := h.School.OwnSets(httpx.Context(c), httpx.Who(c).Teacher.ID)
	return views.PuzzleDraft{Rules: rules, Position: position, Sets: sets, Goal: c.FormValue("goal"), Pit: httpx.IntOrZero(c, "pit"),
		SetID: httpx.ParseID(c.FormValue("set")), Name: c.FormValue("name")}, err
}

// NewPuzzle offers the goals that make a puzzle of a board, and says why the others do not.
func (h *Handler) NewPuzzle(c echo.Context) error {
	draft, err := h.puzzleDraft(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, draft.Page())
}

// SavePuzzle puts a puzzle in the set whose name was typed, or else in the one that was chosen.
func (h *Handler) SavePuzzle(c echo.Context) error {
	draft, err := h.puzzleDraft(c)
	if err != nil {
		return err
	}
	puzzle, err := tutorial.Compose(draft.Rules, draft.Position, draft.Goal, draft.Pit)
	if err != nil {
		return httpx.ShowForm(c, err, draft.Page())
	}
	id, teacher := draft.SetID, httpx.Who(c).Teacher.ID
	if draft.Name != "" || id == 0 {
		id, err = h.School.SaveInNamedSet(httpx.Context(c), teacher, draft.Name, puzzle)
	} else {
		err = h.School.SaveInSet(httpx.Context(c), teacher, id, puzzle)
	}
	if err != nil {
		return httpx.ShowForm(c, err, draft.Page())
	}
	return httpx.SeeOther(c, paths.Done(paths.Set.Of(id), "puzzle-saved"))
}

// visibleSet reads the set that the route names.
func (h *Handler) visibleSet(c echo.Context) (views.OwnSet, error) {
	set, err := h.School.VisibleSet(httpx.Context(c), httpx.Who(c).Teacher.ID, setID(c))
	if err != nil {
		return views.OwnSet{}, err
	}
	steps, err := play.PuzzlesOf(set)
	return views.OwnSet{PuzzleSet: set, Steps: steps}, err
}

// Set shows a set, which its owner can change.
func (h *Handler) Set(c echo.Context) error { return h.showSet(c, nil) }

func (h *Handler) showSet(c echo.Context, refusal error) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	classes, err := h.DB.Classes(httpx.Context(c), httpx.Who(c).Teacher.ID)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, refusal, set.Page(classes, c.QueryParam("removed"), httpx.IntOrZero(c, "at")))
}

// afterChange leads back to the set, or shows it with the reason that a change was refused.
func (h *Handler) afterChange(c echo.Context, err error, path string) error {
	if errors.Is(err, db.ErrNotFound) {
		return err
	}
	if err != nil {
		return h.showSet(c, err)
	}
	return httpx.SeeOther(c, path)
}

// PrintSet is a set on paper, with its key.
func (h *Handler) PrintSet(c echo.Context) error {
	set, err := h.visibleSet(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, set.Paper())
}

// RenameSet renames a set.
func (h *Handler) RenameSet(c echo.Context) error {
	err := h.School.RenameSet(httpx.Context(c), httpx.Who(c).Teacher.ID, setID(c), c.FormValue("name"))
	return h.afterChange(c, err, paths.Done(paths.Set.Of(setID(c)), "saved"))
}

// PlacePuzzle moves a puzzle within its set, or puts one back.
func (h *Handler) PlacePuzzle(c echo.Context) error {
	at := httpx.IntOrZero(c, "at")
	err := h.School.PlacePuzzle(httpx.Context(c), httpx.Who(c).Teacher.ID, setID(c), c.FormValue("puzzle"), at)
	return h.afterChange(c, err, fmt.Sprint(paths.Set.Of(setID(c)), "#puzzle-", at+1))
}

// RemovePuzzle takes a puzzle out, and offers to put it back.
func (h *Handler) RemovePuzzle(c echo.Context) error {
	err := h.School.RemovePuzzle(httpx.Context(c), httpx.Who(c).Teacher.ID, setID(c), c.FormValue("puzzle"))
	return h.afterChange(c, err, paths.WithQuery(paths.Set.Of(setID(c)), "removed", c.FormValue("puzzle"), "at", c.FormValue("at")))
}

// EraseSet deletes a set, and so withdraws it from every class.
func (h *Handler) EraseSet(c echo.Context) error {
	err := h.DB.ErasePuzzleSet(httpx.Context(c), httpx.Who(c).Teacher.ID, setID(c))
	return h.afterChange(c, err, paths.Done(paths.Sets, "erased"))
}
