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

// WarningFor returns the coach's warning about a move that is yet to be made, if there is one.
func (s Games) WarningFor(ctx context.Context, g Game, pit int) (coach.Warning, bool) {
	_, err := g.History.Play(pit)
	if err != nil || !g.Coached || !g.CanHint() {
		return coach.Warning{}, false
	}
	return s.Coach.WarningFor(ctx, g.History, pit)
}

// A learner is ready to move up after this many unaided wins in their latest few games with one opponent.
const winsToMoveUp, gamesJudged = 2, 3

// StepUp returns the latest game's setup with the next opponent, if the
// learner is ready for them. Recent has the latest game first.
func StepUp(recent []Game) (Setup, bool) {
	if len(recent) == 0 || recent[0].FromSetUpBoard() {
		return Setup{}, false
	}
	latest, wins, judged := recent[0], 0, 0
	for _, g := range recent {
		if g.Over() && !g.FromSetUpBoard() && g.Opponent == latest.Opponent && g.Rules == latest.Rules && judged < gamesJudged {
			judged++
			if g.Winner() == g.Seat && g.Unaided() {
				wins++
			}
		}
	}
	level := latest.Opponent.Level()
	next := Setup{Rules: latest.Rules, Opponent: Computer(level + 1), Touch: latest.Touch, Coached: latest.Coached}
	return next, latest.Over() && latest.Winner() == latest.Seat && wins >= winsToMoveUp && level >= solver.Gentle && level < solver.Perfect
}

// RecentGames is how many of a learner's latest games are listed at once, and weighed for a step up.
const RecentGames = 20

// StepUpAfter returns a harder game, if this one is the learner's latest and has earned it, or else nil.
func (s Games) StepUpAfter(ctx context.Context, g Game) (*Setup, error) {
	recent, err := s.Recent(ctx, g.row.Seats[g.Seat], RecentGames, 0)
	if err != nil {
		return nil, err
	}
	var harder *Setup
	next, ready := StepUp(recent)
	if ready && recent[0].ID() == g.ID() {
		harder = &next
	}
	return harder, nil
}

// WarnBefore returns the coach's warning about a pit, if it has one for this revision. A warning counts as a hint.
func (s Games) WarnBefore(ctx context.Context, g Game, rev int64, pit int) (warning coach.Warning, warns bool, err error) {
	if rev != g.Rev() {
		return warning, false, nil
	}
	warning, warns = s.WarningFor(ctx, g, pit)
	if !warns {
		return warning, false, nil
	}
	return warning, true, s.AskHint(ctx, g)
}
