package solver

import (
	"sync"
	"sync/atomic"
)

// endgame is the endgame table: the mover's share in every position with few seeds. A layer is
// all positions with one number of seeds. Searches add layers a little at a time as they go.
// Relay games have none: they are solved sooner without.
type endgame struct {
	variant
	// grids[a][b] has the positions where the mover's row holds a seeds and the
	// other b: a line for each other row, and in it a byte for each of the mover's.
	grids [mostEndgameSeeds][mostEndgameSeeds][]uint8
	// seeds is the last whole layer. Only the builder touches the one after.
	seeds atomic.Int32

	building sync.Mutex
	endgameIndex
	pending []tile
	best    []uint8
}

const mostEndgameSeeds = 20

func (e *endgame) slot(p pits) *uint8 {
	own := p.mine.seeds()
	return &e.grids[own][p.theirs.seeds()][e.place(p.theirs)*rowsWith(own)+e.place(p.mine)]
}

// grow fills about this many more positions, unless another thread is at it.
func (e *endgame) grow(positions int, spare *atomic.Int64) {
	if e.relay || !e.building.TryLock() {
		return
	}
	defer e.building.Unlock()
	for positions > 0 {
		seeds := int(e.seeds.Load()) + 1
		if e.pending == nil && !e.begin(seeds, spare) {
			return
		}
		for ; len(e.pending) > 0 && positions > 0; e.pending = e.pending[1:] {
			t := e.pending[0]
			for _, mine := range t.movers.rows {
				e.fill(mine, t.opponents, seeds)
			}
			positions -= len(t.movers.rows) * len(t.opponents.rows)
		}
		if len(e.pending) == 0 {
			e.pending = nil
			e.seeds.Add(1)
		}
	}
}

// begin makes room for a layer. It may take a third of the spare bytes, which leaves some for other rules.
func (e *endgame) begin(seeds int, spare *atomic.Int64) bool {
	size := 0
	for own := 1; own < seeds; own++ {
		size += rowsWith(own) * rowsWith(seeds-own)
	}
	if seeds > mostEndgameSeeds || int64(size) > spare.Load()/3 {
		return false
	}
	spare.Add(-int64(size))
	layer := make([]uint8, size+1)
	adviseHugePages(layer)
	for own := 1; own < seeds; own++ {
		size = rowsWith(own) * rowsWith(seeds-own)
		e.grids[own][seeds-own], layer = layer[:size], layer[size:]
	}
	e.addRows(seeds - 1)
	e.pending = e.tiles(seeds)
	return true
}

// fill works out one row of the mover's against many of the other side's. It
// takes a move at a time, so that the loops have no branches and their reads overlap.
func (e *endgame) fill(mine row, opponents *rowGroup, seeds int) {
	e.best = append(e.best[:0], make([]uint8, len(opponents.rows))...)
	best := e.best
	for open := mine.occupied(); open != 0; open &= open - 1 {
		i := open.lowest()
		h := &handfuls[mine.at(i)][i]
		after, banked := (mine+h.mine)&pitBytes, (mine + h.mine).at(store)
		own, other := after.seeds(), seeds-banked-after.seeds()
		switch {
		case own == 0 || (after&h.myLast)>>h.lastShift == 1:
			e.tryEach(mine, i, opponents, seeds)
		case h.last == store:
			column, width := e.grids[own][other][e.place(after):], rowsWith(own)
			for k, place := range e.placesAfter(opponents, h.theirs) {
				best[k] = max(best[k], uint8(banked)+column[int(place)*width])
			}
		default:
			line := e.grids[other][own][e.place(after)*rowsWith(other):]
			for k, place := range e.placesAfter(opponents, h.theirs) {
				best[k] = max(best[k], uint8(seeds)-line[place])
			}
		}
	}
	own := mine.seeds()
	column, width := e.grids[own][seeds-own][e.place(mine):], rowsWith(own)
	for k, place := range e.placesAfter(opponents, 0) {
		column[int(place)*width] = best[k]
	}
}

// tryEach is for a move that may capture or end the game, which depends on the other row.
func (e *endgame) tryEach(mine row, i int, opponents *rowGroup, seeds int) {
	for k, theirs := range opponents.rows {
		next, share, again := e.play(pits{mine, theirs}, i)
		if next.mine != 0 {
			share = shareAfter(seeds, share, again, int(*e.slot(next)))
		}
		e.best[k] = max(e.best[k], uint8(share))
	}
}

// shareAfter turns the next mover's share into this one's.
func shareAfter(seeds, banked int, again bool, later int) int {
	if again {
		return banked + later
	}
	return seeds - later
}
