package tutorial

import (
	"context"

	"mancala/engine"
	"mancala/engine/solver"
)

// mostSeedsSolved keeps a step's solve to about a millisecond, so it needs no deadline.
const mostSeedsSolved = 18

var exact = solver.New(solver.Options{Memory: 8 << 20, Threads: 1})

// values returns the exact value of each legal pit in a small position.
func values(rules engine.Rules, p engine.Position) []solver.Choice {
	choices, _ := exact.SolveEach(context.Background(), rules, p) // only a context ends a solve early
	return choices
}

func pitsOf(choices []solver.Choice) []int {
	pits := make([]int, len(choices))
	for i, choice := range choices {
		pits[i] = choice.Pit
	}
	return pits
}
