package views

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/tutorial"
)

func alertText(ctx context.Context, a classroom.Alert) string {
	switch {
	case a.Mistake != "":
		return t(ctx, "belief."+string(a.Mistake))
	case a.Lesson != nil:
		return t(ctx, "report.stuck", "n", a.Misses, "lesson", lessonTitle(ctx, a.Lesson), "step", slices.Index(a.Lesson.Steps, a.Step)+1)
	}
	return t(ctx, "report.locked-out")
}

func needingHelp(rows []classroom.Row) []classroom.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(row classroom.Row) bool { return len(row.Alerts) == 0 })
}

// illustration is a stored attempt's board, marked where a wrong rule goes astray.
type illustration struct {
	rules    engine.Rules
	position engine.Position
	marks    []tutorial.Mark
}

func illustrate(mistake tutorial.Mistake, a db.Attempt) (illustration, error) {
	rules, err := engine.ParseRules(a.Rules)
	if err != nil {
		return illustration{}, err
	}
	position, err := rules.ParsePosition(a.Position)
	if err != nil {
		return illustration{}, err
	}
	marks, err := mistake.Illustrate(rules, position, a.Pit)
	return illustration{rules, position, marks}, err
}

// cachedStatusMark is statusMark from a cache, since most cells of the report's grid look the same.
func cachedStatusMark(ctx context.Context, cell classroom.Cell) templ.Component {
	type kind struct {
		status               classroom.Status
		solved, steps, stars int
	}
	return cachedPerLanguage(ctx, kind{cell.Status, cell.Solved, len(cell.Lesson.Steps), cell.Stars}, func() templ.Component { return statusMark(cell) })
}
