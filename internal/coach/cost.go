package coach

import (
	"cmp"
	"context"
	"errors"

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

func (c *Coach) compareWithBest(ctx context.Context, game engine.Game, pit int) Cost {
	at := situationOf(game)
	played, unprovedMove := c.solve(ctx, question{at, pit})
	best, unproved := c.solve(ctx, question{at, bestPit})
	if errors.Join(unprovedMove, unproved) != nil {
		return c.estimate(at).cost(pit)
	}
	return Cost{best, played}
}

// Warning is what the coach shows before a bad move is made.
type Warning struct {
	Cost
	// Line is the move, and best play to the end of the reply.
	Line []engine.Move
}

// WarningFor warns of a legal pit that throws away a win or a draw, by proof or by a clear estimate.
func (c *Coach) WarningFor(ctx context.Context, game engine.Game, pit int) (warning Warning, warn bool) {
	c.withSearchSlot(ctx, 2, func(ctx context.Context) {
		warning.Cost = c.compareWithBest(ctx, game, pit)
		warn = warning.IsClear() && warning.WorsensResult()
		if warn {
			warning.Line = c.line(ctx, game, pit, 2)
		}
	})
	return warning, warn
}
