package views

import (
	"os"
	"slices"
	"strings"
	"testing"

	"mancala/internal/enginetest"
	"mancala/tutorial"
)

func TestEveryStepAndPuzzleHasAPictureOfWhatToDo(t *testing.T) {
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	icons, err := os.ReadFile("../static/pictures/icons.svg")
	enginetest.Must(t, err)
	steps := []*tutorial.Step{tutorial.Challenge()}
	for _, lesson := range course.Lessons {
		steps = append(steps, lesson.Steps...)
	}
	for _, skill := range append(tutorial.Skills(), tutorial.NumberSkills()...) {
		for _, probe := range append(skill.Shows(), "") {
			steps = append(steps, tutorial.Generate(tutorial.Order{Skill: skill, Level: 1, Probe: probe}, 1).Step)
		}
	}
	for _, step := range steps {
		for word := range strings.SplitSeq(goalIcons[step.Goal()], " ") {
			if !slices.Contains([]string{"me", "them", "n"}, word) && !strings.Contains(string(icons), `id="`+word+`"`) {
				t.Errorf("%s has no picture for %q", step.Goal(), word)
			}
		}
	}
}
