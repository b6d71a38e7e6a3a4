package tutorial

import (
	"cmp"
	"context"
	"sync/atomic"

	"mancala/engine"
	"mancala/engine/solver"
)

// mostSeedsSolved keeps a step's solve to about a millisecond, so it needs no deadline.
const mostSeedsSolved = 18

var (
	sharedSolver atomic.Pointer[solver.Solver]
	// defaultSolver takes no memory until it is used.
	defaultSolver = solver.New(solver.Options{Memory: 8 << 20, Threads: 1})
)

// UseSolver has every lesson and puzzle use a program's own solver, so that one memory limit
// covers them too. Call it before Load. Nil goes back to a small solver of this package's.
func UseSolver(s *solver.Solver) { sharedSolver.Store(s) }

// exactValues returns the exact value of each legal pit in a small position.
func exactValues(rules engine.Rules, p engine.Position) []solver.Choice {
	s := cmp.Or(sharedSolver.Load(), defaultSolver)
	choices, _ := s.SolveEach(context.Background(), rules, p) // only a context ends a solve early
	return choices
}

func pitsOf(choices []solver.Choice) []int {
	pits := make([]int, len(choices))
	for i, choice := range choices {
		pits[i] = choice.Pit
	}
	return pits
}
