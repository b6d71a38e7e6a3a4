package solver

import (
	"context"
	"math"
	"runtime"
	"slices"

	"mancala/engine"
)

// plainSearch is alpha-beta over the engine's own moves, for rules that the packed search does
// not model. It knows no rule, and keeps nothing between calls. Its values are final margins.
type plainSearch struct {
	ctx context.Context
	// budget is the nodes allowed, or 0 for any number.
	budget, nodes int64
	// proved is nil in an estimate, whose values depend on the depth.
	proved map[engine.Position]bounds
	// stopped is set once the time or the nodes run out, and cutShort once a line goes past the depth.
	stopped, cutShort bool
}

type bounds struct{ least, most int }

const (
	// A plain node costs about as much as this many packed ones, so budgets shrink by it.
	plainNodeCost = 16
	// mostPlainEntries keeps one search's table to a few megabytes.
	mostPlainEntries = 1 << 14
	// noMargin is more than any margin can be.
	noMargin = engine.MaxSeeds + 1
)

// solvePlainly proves a best pit of an unfinished position, taken as the start of a game.
func (s *Solver) solvePlainly(ctx context.Context, rules engine.Rules, p engine.Position, w window, budget int64) (Choice, error) {
	search := &plainSearch{ctx: ctx, budget: budget / plainNodeCost, proved: map[engine.Position]bounds{}}
	best := search.bestMove(engine.NewGame(rules, p), math.MaxInt, w.least, w.most)
	s.nodes.Add(search.nodes)
	if search.stopped {
		return Choice{}, whyStopped(ctx)
	}
	best.Proved = true
	return best, nil
}

// estimatePlainly returns the margin that each legal pit leads to, at the greatest depth that
// the nodes allow. It counts an extra turn as a turn.
func (s searchLimits) estimatePlainly(rules engine.Rules, p engine.Position) []Choice {
	search := &plainSearch{ctx: context.Background(), budget: int64(s.nodes / plainNodeCost)}
	game := engine.NewGame(rules, p)
	var choices []Choice
	for depth := 1; depth <= s.turns; depth++ {
		var deeper []Choice
		search.cutShort = false
		for _, pit := range rules.Legal(p) {
			deeper = append(deeper, Choice{Pit: pit, Value: search.valueOfMove(game, pit, depth, -noMargin, noMargin)})
		}
		if search.stopped {
			break // never at depth 1, which searches no node
		}
		choices = deeper
		if !search.cutShort {
			break
		}
	}
	return choices
}

// bestMove returns the best pit and its value. A value that is not between floor and ceiling is only a bound.
func (s *plainSearch) bestMove(game engine.Game, depth, floor, ceiling int) Choice {
	s.countNode()
	best := Choice{Value: -noMargin}
	// Pits near the store are more often good, and a good move tried early prunes the most.
	for _, pit := range slices.Backward(game.Rules().Legal(game.Position())) {
		if s.stopped || best.Value >= ceiling {
			break
		}
		value := s.valueOfMove(game, pit, depth, max(floor, best.Value), ceiling)
		if value > best.Value {
			best = Choice{Pit: pit, Value: value}
		}
	}
	return best
}

// valueOfMove returns what a legal pit is worth to its player.
func (s *plainSearch) valueOfMove(game engine.Game, pit, depth, floor, ceiling int) int {
	before := game.Position()
	game, _ = game.Play(pit) // it is legal
	after, mover := game.Position(), before.Turn()
	if after.Over() {
		return after.Margin(mover)
	}
	if depth == 1 {
		s.cutShort = true
		s.stopped = s.stopped || s.proved != nil // a guess is no part of a proof
		return after.Margin(mover)
	}
	// Once a store has grown, no earlier position can come round again, so the history can be dropped.
	if after.Score(mover) > before.Score(mover) {
		game = engine.NewGame(game.Rules(), after)
	}
	if after.Turn() == mover {
		return s.value(game, depth-1, floor, ceiling)
	}
	return -s.value(game, depth-1, -ceiling, -floor)
}

// value is bestMove's, by way of the table. Only a position with no history is
// kept there, since a rule about repetition would make its value depend on that.
func (s *plainSearch) value(game engine.Game, depth, floor, ceiling int) int {
	if s.proved == nil || len(game.Moves()) > 0 {
		return s.bestMove(game, depth, floor, ceiling).Value
	}
	known, found := s.proved[game.Position()]
	if !found {
		known = bounds{-noMargin, noMargin}
	}
	if known.least >= ceiling || known.least == known.most {
		return known.least
	}
	if known.most <= floor {
		return known.most
	}
	value := s.bestMove(game, depth, floor, ceiling).Value
	if value > floor {
		known.least = max(known.least, value)
	}
	if value < ceiling {
		known.most = min(known.most, value)
	}
	if len(s.proved) >= mostPlainEntries {
		clear(s.proved)
	}
	s.proved[game.Position()] = known
	return value
}

func (s *plainSearch) countNode() {
	s.nodes++
	if s.budget > 0 && s.nodes > s.budget {
		s.stopped = true
	}
	if s.nodes%(pollNodes/plainNodeCost) == 0 {
		runtime.Gosched() // a server's other work must not wait for the whole search
		s.stopped = s.stopped || s.ctx.Err() != nil
	}
}
