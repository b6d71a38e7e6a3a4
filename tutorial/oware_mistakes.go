package tutorial

import (
	"slices"

	"mancala/engine"
)

// These are wrong only in Oware. Most are right in some other game.
const (
	sowsIntoStore     Mistake = "sows-into-store"
	sowsEmptiedHouse  Mistake = "sows-emptied-house"
	capturesOwnSide   Mistake = "captures-own-side"
	capturesPastBreak Mistake = "captures-past-break"
	takesGrandSlam    Mistake = "takes-grand-slam"
)

var (
	// Counting the start, and going the wrong way, are wrong in every game.
	owareSowingMistakes  = []Mistake{sowsIntoStore, sowsEmptiedHouse, countsStart, clockwise}
	owareCaptureMistakes = []Mistake{capturesOwnSide, capturesPastBreak, takesGrandSlam}
)

// owareMistakesTested is mistakesTested for Oware.
func owareMistakesTested(goal string) []Mistake {
	switch goal {
	case "landing", "first-drop", "sow":
		return owareSowingMistakes
	case "captured":
		return owareCaptureMistakes
	case "capture":
		return []Mistake{capturesOwnSide, takesGrandSlam}
	}
	return nil
}

// owareMarksWhereWrong is marksWhereWrong for Oware's own wrong rules.
func (k Mistake) owareMarksWhereWrong(m engine.Move) []Mark {
	switch k {
	case sowsIntoStore:
		return append(marked(Cross, m.Mover().Store()), countAlong(m)...)
	case sowsEmptiedHouse:
		return append(marked(Cross, origin(m)), countAlong(m)...)
	case capturesOwnSide:
		return append(marked(Ring, m.Landing()), countAlong(m)...)
	case capturesPastBreak:
		house, _ := chainBreak(m)                                               // the wrong rule shows only where there is one
		thought, _ := engine.Oware.PlayMisread(m.Before, m.Pit, misreadings[k]) // it is legal
		return slices.Concat(marked(Ring, cellsOf(thought, engine.Capture)...), marked(Cross, house))
	case takesGrandSlam:
		return append(marked(Ring, grandSlamHouses(m)...), countAlong(m)...)
	}
	return nil
}
