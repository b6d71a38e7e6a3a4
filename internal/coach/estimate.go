package coach

import (
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

// estimate is a guess at what every legal pit is worth. The caller must not change it.
type estimate struct {
	values []solver.Choice
	// wins has the moves that win a game of Oware at once. It ends with seeds still to play for, so
	// waiting may look better by the margin. But a win in hand is never given up for a guess.
	wins []solver.Choice
}

func estimateOf(game engine.Game) estimate {
	e := estimate{values: solver.EstimateGame(game)}
	for i := range e.values {
		e.values[i].Proved = false
		if !game.Rules().IsOware() {
			continue
		}
		if _, m := after(game, e.values[i].Pit); winsAtOnce(m) {
			e.wins = append(e.wins, e.values[i])
		}
	}
	return e
}

// estimate is estimateOf, remembered, since a waiting page asks again and again.
func (c *Coach) estimate(at situation) estimate {
	return c.estimates.Get(at, func() estimate {
		c.estimateSlots <- struct{}{}
		defer func() { <-c.estimateSlots }()
		return estimateOf(at.game())
	})
}

func (e estimate) of(pit int) solver.Choice {
	return e.values[slices.IndexFunc(e.values, func(value solver.Choice) bool { return value.Pit == pit })]
}

func (e estimate) best() solver.Choice {
	if len(e.wins) > 0 {
		return solver.Best(e.wins)[0]
	}
	return solver.Best(e.values)[0]
}

// cost compares a pit with the best guess.
func (e estimate) cost(pit int) Cost { return e.costAgainst(e.best().Pit, pit) }

// costAgainst compares a pit with one that is taken to be best, and so never finds a gain.
func (e estimate) costAgainst(bestPit, pit int) Cost {
	best, played := e.of(bestPit), e.of(pit)
	if slices.Contains(e.wins, played) {
		return Cost{played, played}
	}
	played.Value = min(played.Value, best.Value)
	return Cost{best, played}
}
