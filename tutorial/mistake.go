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

// mistakes puts rules about one situation before general miscounts, since the
// first that fits an answer is the one explained.
var mistakes = []Mistake{
	stopsBeforeRelay, forgetsSweep, firstOutWins, capturesAnySide, passingEarnsTurn,
	feedsOtherStore, skipsOwnStore, countsStart, clockwise,
}

// diagnose returns every wrong rule under which the move turns out as the learner thought.
func diagnose(rules engine.Rules, m engine.Move, asThought func(outcome) bool) []Mistake {
	var fits []Mistake
	for _, mistake := range mistakes {
		if asThought(mistake.imagine(rules, m.Before, m.Pit)) {
			fits = append(fits, mistake)
		}
	}
	return fits
}

// explain shows the point of a move at which the wrong rule goes astray.
func (k Mistake) explain(m engine.Move) ([]Mark, Phrase) {
	own, other := m.Mover().Store(), m.Mover().Other().Store()
	first := Mark{m.Path()[0], Count, 1}
	var marks []Mark
	switch k {
	case countsStart:
		marks = []Mark{{origin(m), Cross, 0}, {first.Cell, Point, 0}, first}
	case clockwise:
		marks = []Mark{{origin(m), Glow, 0}, {first.Cell, Point, 0}, first}
	case skipsOwnStore:
		marks = append(marked(Point, own), countUntil(m, own)...)
	case feedsOtherStore:
		marks = append(marked(Cross, other), countUntil(m, other)...)
	case passingEarnsTurn, capturesAnySide:
		marks = append(marked(Point, m.Landing()), countAlong(m)...)
	case forgetsSweep, firstOutWins:
		marks = append(marked(Glow, cellsOf(m, engine.Sweep)...), marked(Point, sweptTo(m)...)...)
	case stopsBeforeRelay:
		handful := m.FirstHandful()
		marks = append(marked(Point, handful[len(handful)-1]), countUntil(m, handful[len(handful)-1])...)
	}
	return marks, phrase("mistake." + string(k))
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
