package coach

import (
	"context"

	"mancala/engine"
	"mancala/engine/solver"
)

// Hint is a best move, why it is good, and how play goes on from it.
type Hint struct {
	solver.Choice
	Reason
	Line []engine.Move
}

// The steps of a hint: the idea, then the pit, then the line played out.
const (
	ShowIdea = 1 + iota
	ShowPit
	ShowLine
)

// Hint advises the side to move in an unfinished position.
func (c *Coach) Hint(ctx context.Context, rules engine.Rules, p engine.Position) Hint {
	return cached(ctx, &c.hints, rules.String()+" "+p.String(), func() (h Hint) {
		c.withSearchSlot(ctx, 1, func(ctx context.Context) {
			h.Choice = c.best(ctx, rules, p)
			h.Line = c.line(ctx, rules, played(rules, p, h.Pit), 3)
		})
		h.Reason = reasonFor(rules, h.Line)
		return h
	})
}
