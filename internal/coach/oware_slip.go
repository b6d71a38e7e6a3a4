package coach

import "mancala/engine"

// SlipKind is something that a move of Oware plainly did worse than a better one.
type SlipKind string

const (
	// MissesWin passes over a move that wins at once.
	MissesWin SlipKind = "misses-win"
	// MissesCapture passes over a move that captures Seeds, which is more than it does itself.
	MissesCapture SlipKind = "misses-capture"
	// AllowsCapture leaves Seeds to be captured in reply, which is more than the better move does.
	AllowsCapture SlipKind = "allows-capture"
)

// Slip is a fact about a costly move. A review of Oware is mostly estimates, and this gives a learner something to check.
type Slip struct {
	Kind  SlipKind
	Seeds int
}

// SlipOf compares a cost's two moves, in the game as it stood before them. Many costs have no plain cause.
func SlipOf(game engine.Game, cost Cost) (slip Slip, found bool) {
	rules := game.Rules()
	if !rules.IsOware() {
		return Slip{}, false
	}
	_, best := after(game, cost.Best.Pit)
	_, played := after(game, cost.Played.Pit)
	missed := best.Seeds(engine.Capture) - played.Seeds(engine.Capture)
	allowed := mostCaptured(rules, played.After) - mostCaptured(rules, best.After)
	switch {
	case winsAtOnce(best) && !winsAtOnce(played):
		return Slip{Kind: MissesWin}, true
	case missed > 0 && missed >= allowed:
		return Slip{MissesCapture, best.Seeds(engine.Capture)}, true
	case allowed > 0:
		return Slip{AllowsCapture, mostCaptured(rules, played.After)}, true
	}
	return Slip{}, false
}
