package coach

import (
	"context"
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

// ValuesSoFar returns what every legal pit is worth, with hardly a wait. What it has to estimate, it goes on proving in the background.
func (c *Coach) ValuesSoFar(ctx context.Context, rules engine.Rules, p engine.Position) ([]solver.Choice, Progress) {
	questions := eachPit(rules, p)
	proved, progress := c.answers(ctx, "board "+rules.String()+" "+p.String(), questions)
	values := make([]solver.Choice, len(questions))
	for i, q := range questions {
		value, found := proved[q]
		if !found {
			value = c.estimate(rules, p)[i]
		}
		values[i] = value
	}
	return values, progress
}

func eachPit(rules engine.Rules, p engine.Position) (questions []question) {
	for _, pit := range rules.Legal(p) {
		questions = append(questions, question{rules, p, pit})
	}
	return questions
}

// bestLineProofs is the time for a whole best line, in single proofs.
const bestLineProofs = 7

// BestLine plays a game on with best play by both, to its end or until it has mostMoves.
// Proved reports whether every move that it added is proved to be a best one.
func (c *Coach) BestLine(ctx context.Context, game engine.Game, mostMoves int) (line engine.Game, proved bool) {
	line, proved = game, true
	c.withSearchSlot(ctx, bestLineProofs, func(search context.Context) {
		for !line.Position().Over() && len(line.Moves()) < mostMoves && ctx.Err() == nil {
			choice := c.bestOnTheBoard(search, line.Rules(), line.Position())
			proved = proved && choice.Proved
			line, _ = line.Play(choice.Pit) // the solver chose it
		}
	})
	return line, proved
}

// bestOnTheBoard is best, but first uses the proofs that a board has shown, which a short search might not find again.
func (c *Coach) bestOnTheBoard(ctx context.Context, rules engine.Rules, p engine.Position) solver.Choice {
	var shown []solver.Choice
	for _, q := range eachPit(rules, p) {
		value, _ := c.proofs.Find(q)
		shown = append(shown, value)
	}
	if slices.ContainsFunc(shown, func(value solver.Choice) bool { return !value.Proved }) {
		return c.best(ctx, rules, p)
	}
	return solver.Best(shown)[0]
}
