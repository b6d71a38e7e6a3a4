package coach

import (
	"context"
	"slices"

	"mancala/engine"
)

// Review is what each move of a game cost.
type Review []Cost

const mostTurningPoints = 3

// Review is ReviewSoFar, for a page that does not wait for more proofs.
func (c *Coach) Review(ctx context.Context, game engine.Game) Review {
	review, _ := c.ReviewSoFar(ctx, game)
	return review
}

// ReviewSoFar weighs every move of a game, with hardly a wait. What it has to estimate, it goes on proving in the background.
func (c *Coach) ReviewSoFar(ctx context.Context, game engine.Game) (Review, Progress) {
	before := make([]situation, len(game.Moves()))
	var questions []question
	// From the end, since each proof shortens the one before it.
	for i, m := range slices.Backward(game.Moves()) {
		before[i] = situationOf(game.Rewind(i))
		questions = append(questions, question{before[i], m.Pit}, question{before[i], bestPit})
	}
	key := "review " + game.Rules().String() + " " + game.Rewind(0).Position().String() + " " + game.Digits()
	proved, progress := c.answers(ctx, key, questions)
	review := make(Review, len(game.Moves()))
	for i, m := range game.Moves() {
		review[i] = Cost{Best: proved[question{before[i], bestPit}], Played: proved[question{before[i], m.Pit}]}
		if !review[i].Best.Proved || !review[i].Played.Proved {
			review[i] = c.estimate(before[i]).cost(m.Pit)
		}
	}
	return review, progress
}

// TurningPoints picks the costliest of some moves, those that changed the
// result first. Moves are numbered from 0, and come back in the order played.
func (r Review) TurningPoints(moves []int) []int {
	moves = slices.DeleteFunc(slices.Clone(moves), func(i int) bool { return !r[i].IsClear() })
	severity := func(i int) int {
		switch {
		case r[i].WorsensResult() && r[i].Best.Proved:
			return 2*engine.MaxSeeds + r[i].Seeds()
		case r[i].WorsensResult():
			return engine.MaxSeeds + r[i].Seeds()
		}
		return r[i].Seeds()
	}
	slices.SortStableFunc(moves, func(a, b int) int { return severity(b) - severity(a) })
	moves = moves[:min(len(moves), mostTurningPoints)]
	slices.Sort(moves)
	return moves
}

// Praise is a move worth being proud of.
type Praise struct {
	At int
	Reason
}

// BestMoment picks from some moves one that cost nothing though there was a
// choice, and that did the most. A game may have none.
func (r Review) BestMoment(game engine.Game, moves []int) (best Praise, found bool) {
	most := -1
	for _, i := range moves {
		m := game.Moves()[i]
		if r[i].Seeds() > 0 || len(game.Rules().Legal(m.Before)) == 1 {
			continue
		}
		reason := reasonIn(game.Rewind(i), []engine.Move{m})
		merit := seedsEarned(m) + merits[reason.Idea] + reason.Seeds
		if merit > most || !found {
			best, found, most = Praise{i, reason}, true, merit
		}
	}
	return best, found
}

// seedsEarned counts what a move sows or captures into the mover's store, less any
// that the sweep gives to the other side. A sweep into the mover's store earns no credit.
func seedsEarned(m engine.Move) int {
	own, other := m.Mover().Store(), m.Mover().Other().Store()
	seeds := 0
	for _, e := range m.Events {
		switch {
		case e.Kind == engine.Drop && e.Cell == own, e.Kind == engine.Capture && e.To == own:
			seeds += e.Count
		case e.Kind == engine.Sweep && e.To == other:
			seeds -= e.Count
		}
	}
	return seeds
}

// merits is the credit, in seeds, that each kind of reason adds to a move.
var merits = map[Idea]int{
	GoesOut: 8, Captures: 2, GoesAgain: 2, Saves: 2,
	Wins: 8, CapturesChain: 3, UsesGrandSlam: 3, SavesHouses: 2, SetsUpCapture: 2, AvoidsGrandSlam: 1, StaysSafe: 1,
}
