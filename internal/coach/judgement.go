package coach

import (
	"context"

	"mancala/engine"
	"mancala/engine/solver"
)

// Judgement is the cost of each legal pit of one position. A pit that it calls best costs
// nothing, so a page that takes both its hint and its verdict from it cannot contradict itself.
type Judgement struct {
	Best  solver.Choice
	Costs map[int]Cost
}

// Judge weighs every move of an unfinished position.
func (c *Coach) Judge(ctx context.Context, rules engine.Rules, p engine.Position) Judgement {
	return cached(ctx, &c.judgements, rules.String()+" "+p.String(), func() (j Judgement) {
		c.withSearchSlot(ctx, 4, func(ctx context.Context) { j = c.judge(ctx, rules, p) })
		return j
	})
}

func (c *Coach) judge(ctx context.Context, rules engine.Rules, p engine.Position) Judgement {
	guesses := solver.Estimate(rules, p)
	j := Judgement{Best: c.best(ctx, rules, p), Costs: map[int]Cost{}}
	var guessAtBest solver.Choice
	for _, guess := range guesses {
		if guess.Pit == j.Best.Pit {
			guessAtBest = guess
		}
	}
	for _, guess := range guesses {
		guess.Value = min(guess.Value, guessAtBest.Value)
		j.Costs[guess.Pit] = Cost{guessAtBest, guess}
		if !j.Best.Proved {
			continue
		}
		if proved, err := c.solver.SolveMove(ctx, rules, p, guess.Pit); err == nil {
			j.Costs[guess.Pit] = Cost{j.Best, proved}
		}
	}
	j.Costs[j.Best.Pit] = Cost{j.Best, j.Best}
	return j
}
