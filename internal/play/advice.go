package play

import (
	"context"

	"mancala/engine/solver"
	"mancala/internal/coach"
)

// AskHint records that a hint was asked for, or refuses it.
func (s Games) AskHint(ctx context.Context, g Game) error {
	if !g.CanHint() {
		return ErrNoHint
	}
	return s.DB.CountHint(ctx, g.ID())
}

// Doubt returns the coach's warning about a move that is yet to be made, if there is one.
func (s Games) Doubt(ctx context.Context, g Game, pit int) (coach.Doubt, bool) {
	move, err := g.Rules.Play(g.History.Position(), pit)
	if err != nil || !g.Coached || !g.CanHint() {
		return coach.Doubt{}, false
	}
	return s.Coach.Doubt(ctx, g.Rules, move)
}

// A learner is ready to move up after this many unaided wins in their latest few games with one opponent.
const winsToMoveUp, gamesJudged = 2, 3

// StepUp returns the latest game's setup with the next opponent, if the
// learner is ready for them. Recent has the latest game first.
func StepUp(recent []Game) (Setup, bool) {
	if len(recent) == 0 {
		return Setup{}, false
	}
	latest, wins, judged := recent[0], 0, 0
	for _, g := range recent {
		if g.Over() && g.Opponent == latest.Opponent && g.Rules == latest.Rules && judged < gamesJudged {
			if judged++; g.Winner() == g.Seat && g.Unaided() {
				wins++
			}
		}
	}
	level := latest.Opponent.Level()
	next := Setup{Rules: latest.Rules, Opponent: Computer(level + 1), Touch: latest.Touch, Coached: latest.Coached}
	return next, latest.Over() && latest.Winner() == latest.Seat && wins >= winsToMoveUp && level >= solver.Gentle && level < solver.Perfect
}
