package translations

import (
	"fmt"
	"maps"
	"strings"

	"mancala/internal/units"
	"mancala/tutorial"
)

// text is a sentence of a lesson or a unit. Its key is made of ids that never change.
type text struct {
	key string
	// inUse is the lesson's own map, and builtIn what it held before any correction.
	inUse, builtIn tutorial.Text
}

func textsOf(course *tutorial.Course) (texts []text) {
	add := func(t tutorial.Text, path ...string) {
		if t != nil {
			texts = append(texts, text{strings.Join(path, "/"), t, maps.Clone(t)})
		}
	}
	for _, lesson := range course.Lessons {
		add(lesson.Title, "lesson", lesson.ID, "title")
		for _, step := range lesson.Steps {
			add(step.Say, "lesson", lesson.ID, step.ID, "say")
			add(step.Then, "lesson", lesson.ID, step.ID, "then")
		}
	}
	for _, unit := range units.All() {
		add(unit.Title, "unit", unit.ID, "title")
		add(unit.About, "unit", unit.ID, "about")
		for _, plan := range unit.Plans {
			add(plan.Title, "unit", unit.ID, plan.ID, "title")
			add(plan.Aim, "unit", unit.ID, plan.ID, "aim")
			for i, question := range plan.Ask {
				add(question.Say, "unit", unit.ID, plan.ID, fmt.Sprint("ask-", i+1))
				add(question.Answer, "unit", unit.ID, plan.ID, fmt.Sprint("answer-", i+1))
			}
			add(plan.Beans, "unit", unit.ID, plan.ID, "beans")
			add(plan.LookFor, "unit", unit.ID, plan.ID, "look-for")
		}
	}
	return texts
}
