package learn

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

const puzzlesASheet = 6

// Paper lists what can be printed.
func (h *Handler) Paper(c echo.Context) error { return httpx.Show(c, views.Paper()) }

// PaperBoard is a board for beans.
func (h *Handler) PaperBoard(c echo.Context) error {
	rules, err := httpx.ParseRules(c.QueryParam("rules"))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.PaperBoardFor(rules))
}

// PaperRules is a game's rules on one page.
func (h *Handler) PaperRules(c echo.Context) error {
	rules, err := httpx.ParseRules(c.QueryParam("rules"))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.PaperRules(rules))
}

// Worksheet gives the same puzzles for the same link.
func (h *Handler) Worksheet(c echo.Context) error {
	sheet := views.Worksheet{Skill: tutorial.SkillNamed(c.QueryParam("skill")), Number: max(1, int(httpx.ParseID(c.QueryParam("sheet"))%1e6)),
		Level: min(max(1, int(httpx.ParseID(c.QueryParam("level")))), tutorial.Levels)}
	if sheet.Skill == nil {
		return httpx.ErrNotFound
	}
	if c.QueryParam("rules") != "" {
		rules, err := httpx.ParseRules(c.QueryParam("rules"))
		if err != nil {
			return err
		}
		if sheet.Skill.In(rules) == nil {
			return httpx.ShowMissing(c, views.NoSuchPuzzles(play.Set(sheet.Skill.ID), rules))
		}
		sheet.Skill = sheet.Skill.In(rules)
	}
	seen := map[string]bool{}
	for seed := uint64(sheet.Number) << 8; len(sheet.Puzzles) < puzzlesASheet; seed++ {
		puzzle := tutorial.Generate(tutorial.PuzzleSpec{Skill: sheet.Skill, Level: sheet.Level}, seed)
		if !seen[puzzle.ID] {
			seen[puzzle.ID] = true
			sheet.Puzzles = append(sheet.Puzzles, puzzle)
		}
	}
	return httpx.Show(c, sheet.Page())
}
