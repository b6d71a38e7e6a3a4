package web

import (
	"github.com/labstack/echo/v4"

	"mancala/tutorial"
	"mancala/views"
)

const puzzlesASheet = 6

func (s *server) paper(c echo.Context) error { return show(c, views.Paper()) }

func (s *server) paperBoard(c echo.Context) error { return show(c, views.PaperBoard()) }

func (s *server) paperRules(c echo.Context) error {
	rules, err := parseRules(c.QueryParam("rules"))
	return showUnless(c, err, views.PaperRules(rules))
}

func (s *server) worksheet(c echo.Context) error {
	sheet := views.Worksheet{Skill: tutorial.SkillNamed(c.QueryParam("skill")), Number: max(1, int(idIn(c.QueryParam("sheet"))%1e6)),
		Level: min(max(1, int(idIn(c.QueryParam("level")))), tutorial.Levels)}
	if sheet.Skill == nil {
		return errNotFound
	}
	seen := map[string]bool{}
	for seed := uint64(sheet.Number) << 8; len(sheet.Puzzles) < puzzlesASheet; seed++ {
		if puzzle := tutorial.Generate(tutorial.Order{Skill: sheet.Skill, Level: sheet.Level}, seed); !seen[puzzle.ID] {
			sheet.Puzzles, seen[puzzle.ID] = append(sheet.Puzzles, puzzle), true
		}
	}
	return show(c, sheet.Page())
}
