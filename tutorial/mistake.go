package tutorial

import (
	"slices"

	"mancala/engine"
)

// Mistake names a wrong rule that learners often believe. Names are stored
// with attempts, so a name never changes its meaning.
type Mistake string

const (
	countsStart      Mistake = "counts-start"
	clockwise        Mistake = "clockwise"
	skipsOwnStore    Mistake = "skips-own-store"
	feedsOtherStore  Mistake = "feeds-other-store"
	passingEarnsTurn Mistake = "passing-earns-turn"
	capturesAnySide  Mistake = "captures-wrong-side"
	forgetsSweep     Mistake = "forgets-sweep"
	firstOutWins     Mistake = "first-out-wins"
	stopsBeforeRelay Mistake = "stops-before-relay"
)

// mistakes has every game's wrong rules, with those that only Oware has last.
var mistakes = []Mistake{
	stopsBeforeRelay, forgetsSweep, firstOutWins, capturesAnySide, passingEarnsTurn,
	feedsOtherStore, skipsOwnStore, countsStart, clockwise,
	sowsIntoStore, sowsEmptiedHouse, capturesOwnSide, capturesPastBreak, takesGrandSlam,
}

// These put rules about one situation before general miscounts, since the
// first that fits an answer is the one explained.
var (
	sowingMistakes = []Mistake{feedsOtherStore, skipsOwnStore, countsStart, clockwise}
	endingMistakes = []Mistake{forgetsSweep, firstOutWins}
)

// mistakesTested lists the wrong rules that a goal's question about a move tests. Any other
// that gave the same answer would do so by chance: a miscount can end in any sum or choice.
func mistakesTested(rules engine.Rules, goal string, m engine.Move) []Mistake {
	relays := m.Count(engine.Relay) > 0
	switch {
	case m.Mover() != learner:
		return nil
	case rules.IsOware():
		return owareMistakesTested(goal)
	case goal == "landing" && relays:
		return []Mistake{stopsBeforeRelay}
	case goal == "landing", goal == "first-drop", goal == "sow":
		return sowingMistakes
	case goal == "own-score", goal == "other-score", goal == "winner", goal == "winning-score":
		return endingMistakes
	case goal == "next-turn" && !relays, (goal == "extra-turn" || goal == "extra-turn-pits") && !rules.Relay():
		return []Mistake{passingEarnsTurn}
	case goal == "captured" && !relays, goal == "capture" && !rules.Relay():
		return []Mistake{capturesAnySide}
	}
	return nil
}

// diagnose returns every wrong rule that the question tests, and under which the move turns out as the learner thought.
func diagnose(rules engine.Rules, goal string, m engine.Move, asThought func(outcome) bool) []Mistake {
	var fits []Mistake
	// A miscount sets off no relay in the mind of someone who is shown a move without one.
	imagined := rules.WithRelay(m.Count(engine.Relay) > 0)
	for _, mistake := range mistakesTested(rules, goal, m) {
		if asThought(mistake.expectedOutcome(imagined, m.Before, m.Pit)) {
			fits = append(fits, mistake)
		}
	}
	return fits
}

// marksWhereWrong marks the point of a move at which the wrong rule parts from the right one.
func (k Mistake) marksWhereWrong(m engine.Move) []Mark {
	own, other := m.Mover().Store(), m.Mover().Other().Store()
	first := []Mark{{m.Path()[0], Ring, 0}, {m.Path()[0], Count, 1}}
	switch k {
	case countsStart:
		return append(marked(Cross, origin(m)), first...)
	case clockwise:
		return first
	case skipsOwnStore:
		return append(marked(Ring, own), countUntil(m, own)...)
	case feedsOtherStore:
		return append(marked(Cross, other), countUntil(m, other)...)
	case passingEarnsTurn, capturesAnySide:
		return append(marked(Ring, m.Landing()), countAlong(m)...)
	case forgetsSweep, firstOutWins:
		return marked(Ring, slices.Concat(cellsOf(m, engine.Sweep), sweptTo(m))...)
	case stopsBeforeRelay:
		handful := m.FirstHandful()
		return append(marked(Ring, handful[len(handful)-1]), numbered(handful)...)
	}
	return k.owareMarksWhereWrong(m)
}

// countUntil counts along a move until it reaches or skips a cell.
func countUntil(m engine.Move, stop engine.Cell) []Mark {
	if i := slices.IndexFunc(m.Events, func(e engine.Event) bool { return e.Cell == stop && e.Kind != engine.Lift }); i >= 0 {
		m.Events = m.Events[:i+1]
	}
	return countAlong(m)
}

func sweptTo(m engine.Move) []engine.Cell {
	for _, e := range m.Events {
		if e.Kind == engine.Sweep {
			return []engine.Cell{e.To}
		}
	}
	return nil
}
