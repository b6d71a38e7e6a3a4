package play

import "mancala/engine"

// DoneWell is one true thing to be proud of in a game that was lost.
type DoneWell struct {
	// Kind is "capture", "extra-turns" or "store", or "playing" if the game had none of them.
	Kind string
	// N is the seeds of the biggest capture, the extra turns, or the seeds won.
	N int
}

// DoneWellIn picks the best that one side did in a game's moves.
func DoneWellIn(moves []engine.Move, side engine.Side) DoneWell {
	biggestCapture, extraTurns, won := 0, 0, 0
	for _, move := range moves {
		won += move.After.Score(side) - move.Before.Score(side)
		if move.Mover() != side {
			continue
		}
		extraTurns += move.Count(engine.ExtraTurn)
		if move.Steals() {
			biggestCapture = max(biggestCapture, move.Seeds(engine.Capture))
		}
	}
	switch {
	case biggestCapture > 0:
		return DoneWell{"capture", biggestCapture}
	case extraTurns > 0:
		return DoneWell{"extra-turns", extraTurns}
	case won > 0:
		return DoneWell{"store", won}
	}
	return DoneWell{Kind: "playing"}
}
