package solver

import (
	"sync"
	"sync/atomic"

	"mancala/engine"
)

// owareEndgame holds what the mover gains from every position with few seeds. It counts endless
// play as even, where a real game ends on a repeated position, so its values are estimates.
// Searches add layers a little at a time.
type owareEndgame struct {
	// gains is indexed by rank. It is made by the first call of grow.
	gains []int8
	// seeds is the last whole layer. Only the builder touches the one after.
	seeds atomic.Int32

	building sync.Mutex
	// The builder sweeps a layer until nothing changes. It is at one row of small seeds, the place-th.
	small, place, sweeps int
	changed              bool
	rowsBySeeds          [][]row
}

const (
	mostOwareEndgameSeeds = 14
	// Later sweeps would mend only the few positions whose next capture is far beyond any search.
	mostSweeps = 24
)

var owareEndgameBytes = int(waysBelow[2*engine.Pits-1][mostOwareEndgameSeeds+1])

// grow works on about this many more positions, unless another thread is at it.
func (e *owareEndgame) grow(positions int) {
	if !e.building.TryLock() {
		return
	}
	defer e.building.Unlock()
	if e.gains == nil {
		e.gains = make([]int8, owareEndgameBytes)
		adviseHugePages(e.gains)
		for seeds := range mostOwareEndgameSeeds + 1 {
			e.rowsBySeeds = append(e.rowsBySeeds, rows(seeds))
		}
	}
	for positions > 0 && e.seeds.Load() < mostOwareEndgameSeeds {
		seeds := int(e.seeds.Load()) + 1
		// A move within a row lowers its place, so in this order one sweep follows any run of them.
		small := e.rowsBySeeds[e.small][e.place]
		for _, large := range e.rowsBySeeds[seeds-e.small] {
			e.update(pits{small, large})
			e.update(pits{large, small})
			positions -= 2
		}
		e.advance(seeds)
	}
}

func (e *owareEndgame) update(p pits) {
	gain := p.rowLead()
	if legal := p.owareLegal(); legal != 0 {
		gain = -engine.MaxSeeds
		for ; legal != 0; legal &= legal - 1 {
			next, captured := p.owarePlay(legal.lowest())
			gain = max(gain, captured-int(e.gains[next.rank()]))
		}
	}
	if slot := &e.gains[p.rank()]; *slot != int8(gain) {
		*slot, e.changed = int8(gain), true
	}
}

// advance moves the builder to its next row, sweep or layer.
func (e *owareEndgame) advance(seeds int) {
	e.place++
	if e.place < rowsWith(e.small) {
		return
	}
	e.small, e.place = e.small+1, 0
	if 2*e.small <= seeds {
		return
	}
	e.sweeps++
	if !e.changed || e.sweeps == mostSweeps {
		e.seeds.Store(int32(seeds))
		e.sweeps = 0
	}
	e.small, e.changed = 0, false
}
