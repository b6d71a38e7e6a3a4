package solver

import (
	"context"
	"math/rand/v2"
	"time"

	"mancala/engine"
)

// The functions here take a whole game. Oware needs them, since an earlier position that comes round again ends it.

// EstimateGame is Estimate with the game's history counted.
func EstimateGame(game engine.Game) []Choice {
	if game.Rules().IsOware() && !game.Position().Over() {
		return estimateOware(game)
	}
	return Estimate(game.Rules(), game.Position())
}

const (
	// A proof in Oware must follow every line to its end, so one that is not found soon is out of reach.
	owareProofNodes = 5_000
	owareProofMoves = 60
)

// SolveGameMove is SolveMove with the game's history counted. In Oware it soon gives up, with an error, unless the end is near.
func (s *Solver) SolveGameMove(ctx context.Context, game engine.Game, pit int) (Choice, error) {
	if !game.Rules().IsOware() {
		return s.SolveMove(ctx, game.Rules(), game.Position(), pit)
	}
	if _, err := game.Play(pit); err != nil {
		return Choice{}, err
	}
	search := &plainSearch{ctx: ctx, budget: owareProofNodes, proved: map[engine.Position]bounds{}}
	value := search.valueOfMove(game, pit, owareProofMoves, -noMargin, noMargin)
	if search.stopped {
		return Choice{}, whyStopped(ctx)
	}
	return Choice{pit, value, true}, nil
}

// PlayGame is Play with the game's history counted.
func (s *Solver) PlayGame(ctx context.Context, l Level, game engine.Game, random *rand.Rand) int {
	switch rules := game.Rules(); {
	case rules.IsOware() && l < Perfect:
		return l.chooseInOware(game, random)
	case rules.IsOware():
		return s.bestInOware(ctx, game, owareTopNodes, random)
	case l < Perfect:
		return l.Choose(rules, game.Position(), random)
	}
	return s.playPerfectly(ctx, game.Rules(), game.Position(), proofNodes, random)
}

// Think returns the pit that the top opponent plays in an unfinished game when time is its only limit.
func (s *Solver) Think(ctx context.Context, game engine.Game, limit time.Duration, random *rand.Rand) int {
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	if game.Rules().IsOware() {
		return s.bestInOware(ctx, game, 0, random)
	}
	return s.playPerfectly(ctx, game.Rules(), game.Position(), 0, random)
}
