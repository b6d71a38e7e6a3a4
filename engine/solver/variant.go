package solver

import "mancala/engine"

// variant is the engine's rules in the form that the packed search reads fastest.
type variant struct {
	relay          bool
	takesOpposite  bool
	takesLast      bool // along with seeds opposite
	takesLone      bool // with none opposite
	againOnCapture bool
	// A share counts perSeed for a banked seed. At the end, a seed left in the mover's row counts
	// perOwnLeftover, and one in the other row the rest of perSeed. Seeds that count for nobody
	// leave the same margin as if each side had half, so that game counts in halves.
	perSeed, perOwnLeftover int
}

// packedGames are the games that variant.play can play, with any of the house rules that isPacked names.
var packedGames = []engine.Rules{engine.Marble, engine.Bao, engine.Kalah, engine.Avalanche}

// variantOf converts rules that isPacked accepts.
func variantOf(rules engine.Rules) variant {
	v := variant{relay: rules.Relay(), againOnCapture: rules.AgainOnCapture()}
	v.takesOpposite, v.takesLast = rules.Takes(1)
	_, v.takesLone = rules.Takes(0)
	switch rules.Sweep() {
	case engine.SweepOwner:
		v.perSeed, v.perOwnLeftover = 1, 1
	case engine.SweepOut:
		v.perSeed, v.perOwnLeftover = 1, 0
	case engine.SweepNone:
		v.perSeed, v.perOwnLeftover = 2, 1
	}
	return v
}

// isPacked reports whether the packed search models the rules. It undoes the house rules that
// it knows, and looks for a game that it knows. Anything new fails, so it gets no other game's values.
func isPacked(rules engine.Rules) bool {
	for _, game := range packedGames {
		undone := rules.WithRelay(game.Relay()).WithAgainOnCapture(game.AgainOnCapture()).WithClockwise(game.Clockwise())
		undone, _ = undone.WithSeeds(game.Seeds()) // a named game's choices are valid
		undone, _ = undone.WithCapture(game.Capture())
		undone, _ = undone.WithSweep(game.Sweep())
		if undone == game {
			return true
		}
	}
	return false
}

// total is the two sides' shares together.
func (v *variant) total(p pits) int { return v.perSeed * p.seeds() }

// margin is what a share of a position's seeds gains on the other side.
func (v *variant) margin(p pits, share int) int { return (2*share - v.total(p)) / v.perSeed }

const variantBits = 6

// id numbers the variant from 0. It is a part of every key in the table.
func (v variant) id() uint64 {
	id := uint64(v.perSeed+v.perOwnLeftover) << 4
	for _, on := range []bool{v.takesOpposite, v.takesLast, v.takesLone} {
		if on {
			id++ // each kind of capture takes all that the one before it does
		}
	}
	if v.relay {
		id += 4
	}
	if v.againOnCapture {
		id += 8
	}
	return id
}
