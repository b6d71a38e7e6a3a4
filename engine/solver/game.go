package solver

import (
	"context"
	"math/rand/v2"

	"mancala/engine"
)

// The methods here take a whole game. Oware needs them, since an earlier position that comes round again ends it.

// EstimateGame is Estimate with the game's history counted.
func EstimateGame(game engine.Game) []Choice { return Estimate(game.Rules(), game.Position()) }

// SolveGameMove is SolveMove with the game's history counted. In Oware it soon gives up, with an error, unless the end is near.
func (s *Solver) SolveGameMove(ctx context.Context, game engine.Game, pit int) (Choice, error) {
	if !game.Rules().IsOware() {
		return s.SolveMove(ctx, game.Rules(), game.Position(), pit)
	}
	if _, err := game.Play(pit); err != nil {
		return Choice{}, err
	}
	search := &plainSearch{ctx: ctx, budget: 5000, proved: map[engine.Position]bounds{}}
	value := search.valueOfMove(game, pit, 1<<30, -noMargin, noMargin)
	if search.stopped {
		return Choice{}, whyStopped(ctx)
	}
	return Choice{pit, value, true}, nil
}

// PlayGame is Play with the game's history counted.
func (s *Solver) PlayGame(ctx context.Context, l Level, game engine.Game, random *rand.Rand) int {
	if game.Rules().IsOware() {
		return l.Choose(game.Rules(), game.Position(), random)
	}
	return s.Play(ctx, l, game.Rules(), game.Position(), random)
}
