package tutorial

import (
	"sync/atomic"
	"testing"

	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

func TestLessonsUseTheSolverThatTheyAreGiven(t *testing.T) {
	var used atomic.Bool
	UseSolver(solver.New(solver.Options{Memory: 8 << 20, Threads: 1, Narrowed: func(int, int) { used.Store(true) }}))
	defer UseSolver(nil)
	_, err := Load()
	enginetest.Must(t, err)
	if !used.Load() {
		t.Error("another solver checked the lessons")
	}
}
