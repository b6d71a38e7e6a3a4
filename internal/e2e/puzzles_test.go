package e2e_test

import (
	"path"
	"slices"
	"testing"

	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
)

func (b *tab) puzzle() *tutorial.Step {
	puzzle, err := tutorial.ParsePuzzle(path.Base(b.path()))
	enginetest.Must(b.t, err)
	return puzzle.Step
}

func TestLearnerMastersASkill(t *testing.T) {
	child := newSite(t).device(phone)
	child.open("/puzzles")
	child.tap(`a[href="/puzzles/practise"]`)
	for i := range 6 {
		if i > 0 {
			child.tap("#next")
		}
		for _, button := range lessontest.Solve(t, child.puzzle()) {
			child.tap(button)
		}
	}
	child.see("You mastered")
	child.open("/progress")
	child.see("Yours!")
}

func TestEveryKindOfPuzzleFitsEveryScreenAfterAWrongAnswer(t *testing.T) {
	child := newSite(t).device(phone)
	for _, skill := range tutorial.Skills() {
		for _, probe := range append(skill.Shows(), "") {
			puzzle := tutorial.Generate(tutorial.Order{Skill: skill, Level: 3, Probe: probe}, 1)
			child.open("/puzzles/practise/" + puzzle.ID)
			child.tap(wrongButton(puzzle.Step))
			for _, screen := range slices.Backward(sizes) {
				child.resize(screen)
				child.mustFit()
			}
		}
	}
}
