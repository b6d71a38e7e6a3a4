package tutorial

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"mancala/engine"
)

// parseStep builds a step under its own lesson's rules, wherever it was first written.
func (c *Course) parseStep(written stepFile, rules engine.Rules) (*Step, error) {
	if written.From == "" {
		return written.step(rules)
	}
	lessonID, stepID, _ := strings.Cut(written.From, "/")
	lesson := c.Lesson(lessonID)
	if lesson == nil || lesson.Step(stepID) == nil {
		return nil, errors.New("from takes lesson/step, of a lesson in an earlier file")
	}
	shared, err := written.over(lesson.Step(stepID), rules)
	if err != nil {
		return nil, err
	}
	return shared.step(rules)
}

// over fills in, from a shared step, all that f leaves out.
func (f stepFile) over(source *Step, rules engine.Rules) (stepFile, error) {
	if f.Goal != "" || f.Point != nil || f.Glow != nil || f.Touch {
		return f, errors.New("a shared step keeps its goal, point, glow and touch")
	}
	from, to := source.rules.Name(), rules.Name()
	if from != to && glossary[to] != nil {
		return f, fmt.Errorf("%s has words of its own, so it cannot share a step of %s", to, from)
	}
	shared := source.written
	shared.From, shared.Replaces = f.From, f.Replaces
	shared.ID = cmp.Or(f.ID, shared.ID)
	shared.Moves = cmp.Or(f.Moves, shared.Moves)
	if f.Position != "" || f.After != "" {
		shared.Position, shared.After = f.Position, f.After
	}
	if from != to {
		shared.Say, shared.Then = inPlainWords(shared.Say, from), inPlainWords(shared.Then, from)
	}
	// A new sentence replaces the old in every language, so that a missing translation shows.
	if f.Say != nil {
		shared.Say = f.Say
	}
	if f.Then != nil {
		shared.Then = f.Then
	}
	shared.Claims = map[string]string{}
	maps.Copy(shared.Claims, source.claims)
	maps.Copy(shared.Claims, f.Claims)
	return shared, nil
}
