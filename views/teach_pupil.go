package views

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Pupil is what a teacher sees of one child.
type Pupil struct {
	classroom.Row
	Class Class
	// Classes are those that the pupil could move to.
	Classes  []db.Class
	Attempts []db.Attempt
	// Older is the number of attempts to ask for to see more, or 0.
	Older int
	Tally db.Tally
	Games GameList
	// Aliases are the other names that class lists know the pupil by.
	Aliases []db.Alias
}

// stepOf returns nil for an attempt at a step that the course no longer has.
func (p Pupil) stepOf(a db.Attempt) (*tutorial.Lesson, *tutorial.Step) {
	if lesson := p.Journey.Course.Lesson(a.Lesson); lesson != nil {
		return lesson, lesson.Step(a.Step)
	}
	return nil, nil
}

func stepName(ctx context.Context, lesson *tutorial.Lesson, step *tutorial.Step) string {
	return t(ctx, "pupil.step", "lesson", lessonTitle(ctx, lesson), "step", slices.Index(lesson.Steps, step)+1)
}

// answerText puts a stored answer into words. The step's kind of input says whether it is a number, a side or a cell.
func answerText(ctx context.Context, a db.Attempt, step *tutorial.Step) string {
	n, _ := strconv.Atoi(a.Answer)
	input := step.Open(tutorial.State{}).Input
	switch {
	case input == tutorial.InputNumber || a.Answer == "":
		return a.Answer
	case input == tutorial.InputSide:
		return t(ctx, "answer.side-"+strings.ToLower(strings.ReplaceAll(a.Answer, "-", "draw")))
	case input == tutorial.InputCell && engine.Cell(n).IsStore():
		return t(ctx, "answer.store-"+strings.ToLower(engine.Cell(n).Owner().String()))
	case input == tutorial.InputCell:
		return t(ctx, "answer.pit-"+strings.ToLower(engine.Cell(n).Owner().String()), "number", engine.Cell(n).Pit())
	case input == tutorial.InputPit && a.Pit > 0:
		return t(ctx, "answer.pit-s", "number", a.Pit)
	}
	return ""
}

func verdictText(ctx context.Context, a db.Attempt) string {
	if a.Verdict == string(tutorial.Wrong) && a.Answer == "" {
		return t(ctx, "verdict.passed")
	}
	parts := []string{t(ctx, "verdict."+a.Verdict)}
	if a.Hints > 0 && a.Verdict != string(tutorial.Shown) {
		parts = append(parts, t(ctx, "verdict.hints", "n", a.Hints))
	}
	for _, mistake := range play.MistakesIn(a.Mistakes) {
		parts = append(parts, t(ctx, "verdict.fits", "rule", t(ctx, "belief."+string(mistake))))
	}
	if slip := tutorial.SlipIn(a.Goal); slip != "" {
		parts = append(parts, t(ctx, "number.slip", "slip", t(ctx, "slip-name."+slip)))
	}
	return locale.Join(parts...)
}
