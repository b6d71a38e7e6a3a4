package coach

import (
	"context"
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

// ValuesSoFar returns what every legal pit is worth, with hardly a wait. What it has to estimate, it goes on proving in the background.
func (c *Coach) ValuesSoFar(ctx context.Context, game engine.Game) ([]solver.Choice, Progress) {
	at, questions := situationOf(game), eachPit(game)
	proved, progress := c.answers(ctx, "board "+at.String(), questions)
	values := make([]solver.Choice, len(questions))
	for i, q := range questions {
		value, found := proved[q]
		if !found {
			value = c.estimate(at).of(q.pit)
		}
		values[i] = value
	}
	return values, progress
}

func eachPit(game engine.Game) (questions []question) {
	at := situationOf(game)
	for _, pit := range game.Rules().Legal(game.Position()) {
		questions = append(questions, question{at, pit})
	}
	return questions
}

const (
	// bestLineProofs is the time for a whole best line, in single proofs.
	bestLineProofs = 7
	// mostOwareGuesses ends a line of Oware, whose end may be a hundred guesses away: too many to watch or to trust.
	mostOwareGuesses = 12
)

// BestLine plays a game on with best play by both, to its end or until it has mostMoves.
// Proved reports whether every move that it added is proved to be a best one.
func (c *Coach) BestLine(ctx context.Context, game engine.Game, mostMoves int) (line engine.Game, proved bool) {
	line = game
	guesses := 0
	c.withSearchSlot(ctx, bestLineProofs, func(search context.Context) {
		for !line.Position().Over() && len(line.Moves()) < mostMoves && ctx.Err() == nil {
			choice := c.bestOnTheBoard(search, line)
			if !choice.Proved {
				guesses++
			}
			line, _ = after(line, choice.Pit)
			if line.Rules().IsOware() && guesses == mostOwareGuesses {
				return
			}
		}
	})
	return line, guesses == 0
}

// bestOnTheBoard is best, but first uses the proofs that a board has shown, which a short search might not find again.
func (c *Coach) bestOnTheBoard(ctx context.Context, game engine.Game) solver.Choice {
	var shown []solver.Choice
	for _, q := range eachPit(game) {
		value, _ := c.proofs.Find(q)
		shown = append(shown, value)
	}
	if slices.ContainsFunc(shown, func(value solver.Choice) bool { return !value.Proved }) {
		return c.best(ctx, game)
	}
	return solver.Best(shown)[0]
}
