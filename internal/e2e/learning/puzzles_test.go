//go:build long

package learning_test

import (
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/lessontest"
)

func TestLearnerMastersASkill(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/puzzles")
	child.Tap(`a[href="/puzzles/practise"]`)
	for i := range 6 {
		if i > 0 {
			child.Tap("#next")
		}
		for _, button := range lessontest.Solve(t, child.Puzzle()) {
			child.Tap(button)
		}
	}
	child.See("You mastered")
	child.Open("/progress")
	child.See("Yours!")
}
