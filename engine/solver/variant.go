package solver

import "mancala/engine"

// variant is the engine's rules in the form that the packed search reads fastest.
type variant struct {
	relay         bool
	takesOpposite bool
	takesLast     bool // along with seeds opposite
	takesLone     bool // with none opposite
}

// packedGames are the games that variant.play can play, with any seeds, relay and capture.
var packedGames = []engine.Rules{engine.Marble, engine.Bao, engine.Kalah, engine.Avalanche}

// variantOf converts rules that isPacked accepts.
func variantOf(rules engine.Rules) variant {
	v := variant{relay: rules.Relay()}
	v.takesOpposite, v.takesLast = rules.Takes(1)
	_, v.takesLone = rules.Takes(0)
	return v
}

// isPacked reports whether the packed search models the rules. It undoes the house rules that
// it knows, and looks for a game that it knows. Anything new fails, so it gets no other game's values.
func isPacked(rules engine.Rules) bool {
	for _, game := range packedGames {
		undone := rules.WithRelay(game.Relay())
		undone, _ = undone.WithSeeds(game.Seeds()) // a named game's choices are valid
		undone, _ = undone.WithCapture(game.Capture())
		if undone == game {
			return true
		}
	}
	return false
}

const variants = 8

// id numbers the variant from 0. It is a part of every key in the table.
func (v variant) id() uint64 {
	var id uint64
	for _, on := range []bool{v.takesOpposite, v.takesLast, v.takesLone} {
		if on {
			id++ // each kind of capture takes all that the one before it does
		}
	}
	if v.relay {
		id += variants / 2
	}
	return id
}
