package coach

import (
	"slices"

	"mancala/engine"
)

// The ideas of Oware. It also has Captures, OnlyMove and NoSimpleIdea.
const (
	// Wins ends the game with the mover ahead.
	Wins Idea = "wins"
	// CapturesChain takes Seeds from two Houses or more.
	CapturesChain Idea = "chain"
	// Feeds reaches the other row, which is empty.
	Feeds Idea = "feeds"
	// UsesGrandSlam leaves no capture in reply, because one that would be is a grand slam.
	UsesGrandSlam Idea = "uses-grand-slam"
	// SavesHouses leaves no capture in reply, where Houses, going backwards from Cell, could have been captured.
	SavesHouses Idea = "saves-houses"
	// AvoidsGrandSlam is no grand slam, where another move would be.
	AvoidsGrandSlam Idea = "avoids-grand-slam"
	// SetsUpCapture leaves the mover a capture after every reply.
	SetsUpCapture Idea = "sets-up"
	// StaysSafe leaves no capture in reply, where another move would.
	StaysSafe Idea = "stays-safe"
)

// owareReason finds the plainest reason for playing a house.
func owareReason(game engine.Game, house int) Reason {
	rules := game.Rules()
	next, m := after(game, house)
	moves := rules.Moves(m.Before)
	switch captured := m.Count(engine.Capture); {
	case winsAtOnce(m):
		return Reason{Idea: Wins}
	case captured > 1:
		return Reason{Idea: CapturesChain, Seeds: m.Seeds(engine.Capture), Houses: captured}
	case captured == 1:
		return Reason{Idea: Captures, Seeds: m.Seeds(engine.Capture)}
	case m.Feeds():
		return Reason{Idea: Feeds}
	case len(moves) == 1:
		return Reason{Idea: OnlyMove}
	case m.After.Over():
		return Reason{Idea: NoSimpleIdea}
	}
	leavesCapture := func(m engine.Move) bool { return mostCaptured(rules, m.After) > 0 }
	// Safety is a reason only where there is a way to be unsafe.
	defends := !leavesCapture(m) && slices.ContainsFunc(moves, leavesCapture)
	threat, threatened := biggestThreat(rules, m.Before)
	switch {
	case !leavesCapture(m) && slices.ContainsFunc(rules.Moves(m.After), isGrandSlam):
		return Reason{Idea: UsesGrandSlam}
	case defends && threatened:
		return Reason{Idea: SavesHouses, Cell: threat.Landing(), Houses: threat.Count(engine.Capture)}
	case !isGrandSlam(m) && slices.ContainsFunc(moves, isGrandSlam):
		return Reason{Idea: AvoidsGrandSlam}
	case everyReplyLeavesACapture(next):
		return Reason{Idea: SetsUpCapture}
	case defends:
		return Reason{Idea: StaysSafe}
	}
	return Reason{Idea: NoSimpleIdea}
}

func winsAtOnce(m engine.Move) bool { return m.After.Over() && m.After.Margin(m.Mover()) > 0 }

func isGrandSlam(m engine.Move) bool { return m.Count(engine.GrandSlam) > 0 }

// biggestCapture returns the move that captures most, if any does. It needs no history: a capture repeats no position.
func biggestCapture(rules engine.Rules, p engine.Position) (biggest engine.Move, found bool) {
	for _, m := range rules.Moves(p) {
		if m.Seeds(engine.Capture) > biggest.Seeds(engine.Capture) {
			biggest, found = m, true
		}
	}
	return biggest, found
}

func mostCaptured(rules engine.Rules, p engine.Position) (seeds int) {
	m, _ := biggestCapture(rules, p)
	return m.Seeds(engine.Capture)
}

// biggestThreat is the other side's biggest capture, if it were their move.
func biggestThreat(rules engine.Rules, p engine.Position) (engine.Move, bool) {
	passed, err := rules.NewPosition(p.Board(), p.Turn().Other())
	if err != nil {
		return engine.Move{}, false // they could not move here, so they threaten nothing
	}
	return biggestCapture(rules, passed)
}

// everyReplyLeavesACapture needs the game, since a reply may end it by repeating a position.
func everyReplyLeavesACapture(game engine.Game) bool {
	for _, house := range game.Rules().Legal(game.Position()) {
		if _, reply := after(game, house); mostCaptured(game.Rules(), reply.After) == 0 {
			return false
		}
	}
	return true
}
