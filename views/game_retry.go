package views

import (
	"context"

	"mancala/engine"
	"mancala/internal/coach"
	"mancala/tutorial"
)

// Retry is a move of a game to be tried again. Tried, if any, is the new move.
type Retry struct {
	Played
	Review coach.Review
	At     int
	Shown  bool
	Tried  *engine.Move
	Cost   coach.Cost
	// Judgement values every move at this position, and the page's words and marks all come from it.
	// Its search may have gone deeper than the Review's.
	Judgement coach.Judgement
}

// original is the cost of the move that was played in the game.
func (r Retry) original() coach.Cost { return r.Judgement.Costs[r.History.Moves()[r.At].Pit] }

func (r Retry) wasAlreadyBest() bool { return r.original().Seeds() == 0 }

func (r Retry) corrected() bool { return r.Tried != nil && r.Cost.Seeds() == 0 }

func (r Retry) stage(ctx context.Context) stage {
	s := r.stageAt(ctx, r.At)
	s.action, s.autoplay = r.retryURL(r.At), true
	if r.corrected() {
		s.board = boardAt(r.Rules, r.Tried.After, s.seating)
		s.clips, s.autoplay = tutorial.ClipsOf(*r.Tried), true
		return s
	}
	if r.wasAlreadyBest() {
		s.marks = r.before(ctx, r.At, tutorial.Glow).marks
		return s
	}
	s.input, s.previews, s.marks = tutorial.InputPit, true, r.before(ctx, r.At, tutorial.Cross).marks
	if r.Shown {
		s.marks = append(s.marks, markPit(s.turn, r.Judgement.Best.Pit, tutorial.Point))
	}
	if r.Tried != nil {
		s.clips = tutorial.ClipsOf(*r.Tried)
	}
	return s
}

func (r Retry) verdict(ctx context.Context) string {
	first, guess := r.original().Played, when(!r.Cost.Best.Proved, "-guess")
	switch {
	case r.corrected():
		return t(ctx, "retry.right"+guess)
	case r.Tried.Pit == first.Pit:
		return t(ctx, "retry.same")
	case r.Cost.Played.Value > first.Value && !anyGuess(first, r.Cost.Played):
		return t(ctx, "retry.better")
	}
	return t(ctx, "retry.wrong"+guess)
}

// nextURL leads to the next turning point, or back to the review.
func (r Retry) nextURL() string {
	for _, at := range r.Review.TurningPoints(r.OwnMoves()) {
		if at > r.At {
			return r.retryURL(at)
		}
	}
	return r.reviewURL()
}
