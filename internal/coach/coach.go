// Package coach turns the solver's values into advice: hints with reasons,
// warnings and reviews. It also keeps the solver within its share of the server.
package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"time"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/memo"
)

const (
	memory = 128 << 20
	// Budget is the time for one proof, from when a processor is free.
	Budget = 300 * time.Millisecond
	// longestSlotWait is the longest wait for a processor. After it, an estimate must do.
	longestSlotWait = 1500 * time.Millisecond
)

// Coach advises any number of learners at once.
type Coach struct {
	solver *solver.Solver
	// slots holds a token for each search under way.
	slots chan struct{}
	// overflowSlot runs work that found no slot one piece at a time, so that it cannot starve the server.
	overflowSlot chan struct{}
	// estimateSlots does the same for the estimates of boards and reviews.
	estimateSlots chan struct{}
	budget        time.Duration
	background    *background

	hints      memo.Table[situation, Hint]
	proofs     memo.Table[question, solver.Choice]
	estimates  memo.Table[situation, estimate]
	judgements memo.Table[situation, Judgement]
	outOfReach memo.Table[question, bool]
}

// New returns a coach that uses at most half of the processors, and no memory until it is asked.
func New() *Coach { return WithBudget(Budget) }

// WithBudget returns a coach with another time for each proof.
func WithBudget(budget time.Duration) *Coach {
	processors := max(1, runtime.GOMAXPROCS(0)/2)
	c := &Coach{
		solver:        solver.New(solver.Options{Memory: memory, Threads: 1, Openings: true}),
		slots:         make(chan struct{}, processors),
		overflowSlot:  make(chan struct{}, 1),
		estimateSlots: make(chan struct{}, processors),
		budget:        budget,
		hints:         memo.Table[situation, Hint]{Most: cacheSize, Life: cacheLifetime},
		proofs:        memo.Table[question, solver.Choice]{Most: proofCacheSize},
		estimates:     memo.Table[situation, estimate]{Most: proofCacheSize / 2},
		judgements:    memo.Table[situation, Judgement]{Most: cacheSize, Life: cacheLifetime},
		outOfReach:    memo.Table[question, bool]{Most: proofCacheSize / 4},
	}
	c.background = &background{slots: c.slots, prove: c.prove, lease: jobLease, longest: longestJob * budget, jobs: map[string]*job{}}
	return c
}

// Solver returns the coach's solver, for work that should share its memory.
// Such work takes no search slot, so it must be brief.
func (c *Coach) Solver() *solver.Solver { return c.solver }

// withSearchSlot waits for a free processor, and runs work with a deadline long enough for some
// proofs. If none comes free, the deadline has already passed, and only small or cached positions get proved.
func (c *Coach) withSearchSlot(ctx context.Context, proofs int, work func(context.Context)) {
	var allowed time.Duration
	if c.takeSlot(ctx) {
		defer c.background.releaseSlot()
		allowed = time.Duration(proofs) * c.budget
	} else if ctx.Err() == nil {
		c.overflowSlot <- struct{}{}
		defer func() { <-c.overflowSlot }()
	}
	ctx, stop := context.WithTimeout(ctx, allowed)
	defer stop()
	work(ctx)
}

// takeSlot reports whether it got a search slot in time. Background proofs give theirs up at once.
func (c *Coach) takeSlot(ctx context.Context) bool {
	select {
	case c.slots <- struct{}{}:
		return true
	default:
	}
	resume := c.background.giveWay()
	defer resume()
	select {
	case c.slots <- struct{}{}:
		return true
	case <-time.After(longestSlotWait):
	case <-ctx.Done():
	}
	return false
}

// best proves a best pit if there is time, and otherwise estimates one.
func (c *Coach) best(ctx context.Context, game engine.Game) solver.Choice {
	if choice, err := c.solve(ctx, question{situationOf(game), bestPit}); err == nil {
		return choice
	}
	return estimateOf(game).best()
}

// PlayTurn has the computer make every move of its turn.
func (c *Coach) PlayTurn(ctx context.Context, level solver.Level, game engine.Game, random *rand.Rand) (_ engine.Game, err error) {
	turn := func(search context.Context) {
		for side := game.Position().Turn(); err == nil && game.Position().Turn() == side; {
			game, err = game.Play(c.solver.PlayGame(search, level, game, random))
			err = cmp.Or(err, ctx.Err())
		}
	}
	if level == solver.Perfect {
		c.withSearchSlot(ctx, 2, turn)
	} else {
		turn(ctx)
	}
	return game, err
}

// mostMovesShown keeps a line short enough to follow.
const mostMovesShown = 8

// line follows a move with best play, until some turns have ended.
func (c *Coach) line(ctx context.Context, game engine.Game, pit, turns int) []engine.Move {
	game, m := after(game, pit)
	line := []engine.Move{m}
	for len(line) < mostMovesShown && !m.After.Over() {
		if m.After.Turn() != m.Mover() {
			turns--
			if turns == 0 {
				break
			}
		}
		game, m = after(game, c.best(ctx, game).Pit)
		line = append(line, m)
	}
	return line
}
