package play

import (
	"testing"

	"mancala/tutorial"
)

func TestACommonPuzzleIsTheGeneratedOneHoweverManyAreAskedFor(t *testing.T) {
	for seed := range uint64(mostRemembered) {
		for level := 1; level <= 2; level++ {
			order := tutorial.Order{Skill: tutorial.SkillNamed("landing"), Level: level}
			want := tutorial.Generate(order, seed).ID
			if first, second := commonPuzzle(order, seed), commonPuzzle(order, seed); first != want || second != want {
				t.Fatalf("seed %d, level %d: got %s and %s, want %s", seed, level, first, second, want)
			}
		}
	}
	if n := len(remembered.ids); n > mostRemembered {
		t.Errorf("%d puzzles are remembered", n)
	}
}
