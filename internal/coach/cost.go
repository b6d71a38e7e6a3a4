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

// Seeds is how many fewer the mover ends with. Each counts twice in the margin.
func (c Cost) Seeds() int { return (c.Best.Value - c.Played.Value) / 2 }

// Throws reports whether the move gives up a win or a draw.
func (c Cost) Throws() bool { return cmp.Compare(c.Played.Value, 0) < cmp.Compare(c.Best.Value, 0) }

// An estimate can be a seed or two out, so it must find more than that.
const leastGuessedLoss = 3

// IsClear reports whether the move is proved to lose seeds, or is estimated to lose several.
func (c Cost) IsClear() bool { return c.Seeds() >= leastGuessedLoss || c.Best.Proved && c.Seeds() > 0 }

func (c *Coach) costOf(ctx context.Context, rules engine.Rules, p engine.Position, pit int) Cost {
	played, unprovedMove := c.solver.SolveMove(ctx, rules, p, pit)
	best, unproved := c.solver.Solve(ctx, rules, p)
	if errors.Join(unprovedMove, unproved) != nil {
		guesses := solver.Estimate(rules, p)
		best, played = solver.Best(guesses)[0], guesses[slices.Index(rules.Legal(p), pit)]
	}
	return Cost{best, played}
}

// Weigh returns what a move cost its player.
func (c *Coach) Weigh(ctx context.Context, rules engine.Rules, m engine.Move) (cost Cost) {
	c.withSearchSlot(ctx, 2, func(ctx context.Context) { cost = c.costOf(ctx, rules, m.Before, m.Pit) })
	return cost
}

// Doubt is a warning about a move.
type Doubt struct {
	Cost
	// Line is the move, and best play to the end of the reply.
	Line []engine.Move
}

// Doubt warns of a move that throws away a win or a draw, by proof or by a clear estimate.
func (c *Coach) Doubt(ctx context.Context, rules engine.Rules, m engine.Move) (d Doubt, warn bool) {
	c.withSearchSlot(ctx, 2, func(ctx context.Context) {
		d.Cost = c.costOf(ctx, rules, m.Before, m.Pit)
		warn = d.IsClear() && d.Throws()
		if warn {
			d.Line = c.line(ctx, rules, m, 2)
		}
	})
	return d, warn
}
