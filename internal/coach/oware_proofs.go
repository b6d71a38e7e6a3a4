package coach

import (
	"context"
	"errors"

	"mancala/engine/solver"
)

// errOutOfReach says that the solver gave up with time to spare, so that more time would not help.
var errOutOfReach = errors.New("the end of the game is too far away for a proof")

// solveOware answers a question with the game's history counted. It remembers both
// what it proves and what is out of reach, so that neither is searched for twice.
func (c *Coach) solveOware(ctx context.Context, q question) (solver.Choice, error) {
	if known, _ := c.proofs.Find(q); known.Proved {
		return known, nil
	}
	if c.isOutOfReach(q) {
		return solver.Choice{}, errOutOfReach
	}
	search := c.searchOwareMove
	if q.pit == bestPit {
		search = c.searchEachOwareMove
	}
	choice, err := search(ctx, q)
	if err == nil {
		c.proofs.Keep(q, choice)
	}
	if errors.Is(err, errOutOfReach) {
		c.outOfReach.Keep(q, true)
	}
	return choice, err
}

func (c *Coach) isOutOfReach(q question) bool {
	out, _ := c.outOfReach.Find(q)
	return out
}

func (c *Coach) searchOwareMove(ctx context.Context, q question) (solver.Choice, error) {
	game := q.game()
	if _, m := after(game, q.pit); m.After.Over() {
		return solver.Choice{Pit: q.pit, Value: m.After.Margin(m.Mover()), Proved: true}, nil
	}
	if ctx.Err() != nil {
		return solver.Choice{}, ctx.Err()
	}
	choice, err := c.solver.SolveGameMove(ctx, game, q.pit)
	if err != nil && ctx.Err() == nil {
		return choice, errOutOfReach
	}
	return choice, err
}

func (c *Coach) searchEachOwareMove(ctx context.Context, q question) (solver.Choice, error) {
	var values []solver.Choice
	for _, move := range eachPit(q.game()) {
		value, err := c.solveOware(ctx, move)
		if err != nil {
			return solver.Choice{}, err
		}
		values = append(values, value)
	}
	return solver.Best(values)[0], nil
}
