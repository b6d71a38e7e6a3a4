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

// Judge weighs every move that can come next in an unfinished game.
func (c *Coach) Judge(ctx context.Context, game engine.Game) Judgement {
	return cached(ctx, &c.judgements, situationOf(game), func() (j Judgement) {
		c.withSearchSlot(ctx, 4, func(ctx context.Context) { j = c.judge(ctx, game) })
		return j
	})
}

func (c *Coach) judge(ctx context.Context, game engine.Game) Judgement {
	guesses := estimateOf(game)
	j := Judgement{Best: c.best(ctx, game), Costs: map[int]Cost{}}
	for _, q := range eachPit(game) {
		j.Costs[q.pit] = guesses.costAgainst(j.Best.Pit, q.pit)
		if !j.Best.Proved {
			continue
		}
		if proved, err := c.solve(ctx, q); err == nil {
			j.Costs[q.pit] = Cost{j.Best, proved}
		}
	}
	j.Costs[j.Best.Pit] = Cost{j.Best, j.Best}
	return j
}
