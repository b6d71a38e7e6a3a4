package solver

import (
	"math/bits"

	"mancala/engine"
)

// row packs one side's pits into a word, a byte each, pit 1 lowest. While a
// move is under way, the mover's next byte collects what it banks.
type row uint64

const (
	storeShift     = 8 * engine.Pits
	pitBytes   row = 1<<storeShift - 1
	eachPit    row = pitBytes / 0xff
)

func (r row) at(i int) int { return int(uint8(r >> (8 * uint(i) % 64))) }

// totals returns in each byte the sum of the pits up to it.
func (r row) totals() row { return r * eachPit }

func (r row) seeds() int { return r.totals().at(engine.Pits - 1) }

// occupied has the top bit set in each byte that is not zero.
func (r row) occupied() row { return (r + 127*eachPit) & (128 * eachPit) }

// lowest returns the first pit, from 0, that has a bit set.
func (r row) lowest() int { return bits.TrailingZeros64(uint64(r)) / 8 }

// across lines the other side's row up with the pits that it faces.
func (r row) across() row { return row(bits.ReverseBytes64(uint64(r)) >> (64 - storeShift)) }

// pits is a position as its mover sees it. The stores are left out, since the
// best play never depends on them.
type pits struct{ mine, theirs row }

func pack(p engine.Position) pits {
	var packed pits
	for i := range engine.Pits {
		packed.mine |= row(p.Seeds(p.Turn().Pit(i+1))) << (8 * i)
		packed.theirs |= row(p.Seeds(p.Turn().Other().Pit(i+1))) << (8 * i)
	}
	return packed
}

func (p pits) seeds() int { return (p.mine + p.theirs).seeds() }

// A lap is the cells that the mover sows: own pits, own store, the other pits.
const (
	store = engine.Pits
	lap   = 2*engine.Pits + 1
)

// handful is what sowing a number of seeds from a cell adds to both rows.
type handful struct {
	mine, theirs      row
	myLast, theirLast row // mask the cell where the last seed falls
	last, lastShift   uint8
}

// handfuls is indexed by seeds and cell. Its sizes spare the bounds checks.
var handfuls = func() (all [128][16]handful) {
	for seeds := 1; seeds <= engine.MaxSeeds; seeds++ {
		for from := range lap {
			h := &all[seeds][from]
			add := func(cell, n int) {
				if cell <= store {
					h.mine += row(n) << (8 * cell)
				} else {
					h.theirs += row(n) << (8 * (cell - store - 1))
				}
			}
			add(from, -seeds)
			for step := 1; step <= seeds; step++ {
				add((from+step)%lap, 1)
			}
			h.last = uint8((from + seeds) % lap)
			h.lastShift = 8 * (h.last % (store + 1))
			if h.last <= store {
				h.myLast = 0xff << h.lastShift
			} else {
				h.theirLast = 0xff << h.lastShift
			}
		}
	}
	return all
}()

// play sows the mover's pit i, from 0. It returns the pits as the next mover
// sees them, which are empty once the game is over, and the share banked,
// the mover's part of the leftovers included.
func (v *variant) play(p pits, i int) (next pits, banked int, again bool) {
	mine, theirs, held := p.mine, p.theirs, p.mine.at(i)
	for {
		h := &handfuls[held&127][i&15]
		mine, theirs, i = mine+h.mine, theirs+h.theirs, int(h.last)
		if i == store {
			break
		}
		// One of the two masks is empty, which spares a branch that is hard to predict.
		held = int((mine&h.myLast | theirs&h.theirLast) >> (h.lastShift % 64))
		if held == 1 || !v.relay {
			break
		}
	}
	banked, mine, again = mine.at(store), mine&pitBytes, i == store
	if i < store && held == 1 {
		opposite := engine.Pits - 1 - i
		facing, sown := theirs.at(opposite), banked
		if v.takesOpposite {
			banked, theirs = banked+facing, theirs&^(0xff<<(8*uint(opposite)%64))
		}
		if v.takesLone || v.takesLast && facing > 0 {
			banked, mine = banked+1, mine-1<<(8*uint(i)%64)
		}
		again = v.againOnCapture && banked > sown
	}
	banked *= v.perSeed
	switch {
	case mine == 0 || theirs == 0:
		return pits{}, banked + v.perOwnLeftover*mine.seeds() + (v.perSeed-v.perOwnLeftover)*theirs.seeds(), false
	case again:
		return pits{mine, theirs}, banked, true
	}
	return pits{theirs, mine}, banked, false
}
