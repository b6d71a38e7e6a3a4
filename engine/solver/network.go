package solver

import (
	"bytes"
	_ "embed"
	"encoding/binary"

	"mancala/engine"
)

// A small neural network corrects the order of moves in games without a relay. It was fitted to
// prefer the move whose proof is smallest (fit_test.go). It changes how long a solve takes, and never its answer.
const (
	features      = 2*engine.Pits + 6
	featureValues = 16
	// The first half of the hidden units raise a move's priority, and the rest lower it.
	hiddenUnits = 32
	// Four units of 16 bits share a word, so that one addition serves all four.
	unitsAWord = 4
	eachUnit   = 0x0001_0001_0001_0001
	// The weights count in this many parts of a priority.
	weightParts = 2
	// Nearer the endgame table than this, proofs are too small to repay the network.
	networkAbove = 5
)

// moveFeatures describes the board after a move, in numbers below featureValues.
type moveFeatures [features]uint8

// features are seen from the side that moved, which has still to win need of the seeds left.
// The height is how many of those are too many for the endgame table.
func (c *child) features(left, need, height int) (f moveFeatures) {
	own, other := c.theirs, c.mine
	if c.again {
		own, other = other, own
	}
	binary.LittleEndian.PutUint64(f[:], uint64(own.capped()))
	binary.LittleEndian.PutUint64(f[engine.Pits:], uint64(other.capped()))
	const most = featureValues - 1
	rest := f[2*engine.Pits:]
	rest[0] = uint8(min(need, most))
	rest[1] = uint8(min((left-need)/2, most))
	rest[2] = uint8(min(height, most))
	rest[3] = uint8(min(aimedAt(own, other), most))
	rest[4] = uint8(min(aimedAt(other, own), most))
	rest[5] = uint8(min(max(need-left/2+featureValues/2, 0), most))
	return f
}

// capped lowers each pit that holds more than a feature can say.
func (r row) capped() row {
	over := (r + (128-featureValues)*eachPit) >> 7 & eachPit
	return (r | over*0xff) & ((featureValues - 1) * eachPit)
}

// network holds what each value of each feature adds to the hidden units.
type network [features][featureValues][hiddenUnits / unitsAWord]uint64

// networks has one for moves that end the turn, and one for those that earn another.
type networks struct{ Passing, Again network }

//go:embed network.bin
var networkFile []byte

var fitted = func() (n networks) {
	_ = binary.Read(bytes.NewReader(networkFile), binary.LittleEndian, &n) // a test checks the size
	return n
}()

func (n *networks) correction(c *child, left, need, height int) int {
	f := c.features(left, need, height)
	if c.again {
		return n.Again.output(&f)
	}
	return n.Passing.output(&f)
}

func (n *network) output(f *moveFeatures) int {
	// Each unit starts half full, so its top bit tells whether its sum is positive.
	const half = 0x8000 * eachUnit
	var a, b, c, d, e, g, h, k uint64 = half, half, half, half, half, half, half, half
	for i := range f {
		w := &n[i][f[i]%featureValues]
		a, b, c, d, e, g, h, k = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], g+w[5], h+w[6], k+w[7]
	}
	raised := sumOfUnits(positive(a) + positive(b) + positive(c) + positive(d))
	lowered := sumOfUnits(positive(e) + positive(g) + positive(h) + positive(k))
	return (raised - lowered) / weightParts
}

// positive keeps the units of a word whose sums are above zero, and clears the others.
func positive(word uint64) uint64 { return word & (word >> 15 & eachUnit * 0x7fff) }

func sumOfUnits(word uint64) int { return int(word * eachUnit >> 48) }
