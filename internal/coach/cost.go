package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

// Cost compares a move with the best one. Both values are proved, or both are estimates.
type Cost struct {
	Best, Played solver.Choice
}

// Margin is by how much the move worsens the mover's final margin.
func (c Cost) Margin() int { return c.Best.Value - c.Played.Value }

// Seeds is how many fewer the mover ends with, where every seed ends in a store and so counts twice in the margin.
// Where leftovers count for nobody the margin can be odd. A proved loss is rounded up, so that it is never taken for none.
func (c Cost) Seeds() int {
	if c.Best.Proved {
		return (c.Margin() + 1) / 2
	}
	return c.Margin() / 2
}

// WorsensResult reports whether the move gives up a win or a draw.
func (c Cost) WorsensResult() bool {
	return cmp.Compare(c.Played.Value, 0) < cmp.Compare(c.Best.Value, 0)
}

// An estimate can be a seed or two out, so it must find more than that.
const leastGuessedLoss = 3

// IsClear reports whether the move is proved to lose seeds, or is estimated to lose several.
func (c Cost) IsClear() bool { return c.Seeds() >= leastGuessedLoss || c.Best.Proved && c.Seeds() > 0 }

func (c *Coach) compareWithBest(ctx context.Context, rules engine.Rules, p engine.Position, pit int) Cost {
	played, unprovedMove := c.solver.SolveMove(ctx, rules, p, pit)
	best, unproved := c.solver.Solve(ctx, rules, p)
	if errors.Join(unprovedMove, unproved) != nil {
		return c.estimatedCost(rules, p, pit)
	}
	return Cost{best, played}
}

func (c *Coach) estimatedCost(rules engine.Rules, p engine.Position, pit int) Cost {
	guesses := c.estimate(rules, p)
	return Cost{solver.Best(guesses)[0], guesses[slices.Index(rules.Legal(p), pit)]}
}

// CostOf returns what a move cost its player.
func (c *Coach) CostOf(ctx context.Context, rules engine.Rules, m engine.Move) (cost Cost) {
	c.withSearchSlot(ctx, 2, func(ctx context.Context) { cost = c.compareWithBest(ctx, rules, m.Before, m.Pit) })
	return cost
}

// Warning is what the coach shows before a bad move is made.
type Warning struct {
	Cost
	// Line is the move, and best play to the end of the reply.
	Line []engine.Move
}

// WarningFor warns of a move that throws away a win or a draw, by proof or by a clear estimate.
func (c *Coach) WarningFor(ctx context.Context, rules engine.Rules, m engine.Move) (warning Warning, warn bool) {
	c.withSearchSlot(ctx, 2, func(ctx context.Context) {
		warning.Cost = c.compareWithBest(ctx, rules, m.Before, m.Pit)
		warn = warning.IsClear() && warning.WorsensResult()
		if warn {
			warning.Line = c.line(ctx, rules, m, 2)
		}
	})
	return warning, warn
}
