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

// Hint advises the side to move in an unfinished game.
func (c *Coach) Hint(ctx context.Context, game engine.Game) Hint {
	return cached(ctx, &c.hints, situationOf(game), func() (h Hint) {
		c.withSearchSlot(ctx, 1, func(ctx context.Context) {
			h.Choice = c.best(ctx, game)
			h.Line = c.line(ctx, game, h.Pit, 3)
		})
		h.Reason = reasonIn(game, h.Line)
		return h
	})
}
