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
	// grids[a][b] has the positions with a seeds in one row and b in the other, where a is at most b.
	grids [mostEndgameSeeds/2 + 1][mostEndgameSeeds]grid
	// seeds is the last whole layer. Only the builder touches the one after.
	seeds atomic.Int32

	building sync.Mutex
	builder  *gridBuilder
}

const mostEndgameSeeds = 20

// grid has a line for each small row, and in it a byte for each large row.
type grid struct{ smallMoves, largeMoves []uint8 }

// line holds the shares of the positions in which one row is the same. The other row's is at its place times stride.
type line struct {
	shares []uint8
	stride int
}

// lineOf returns the line of one row, against every row that holds otherSeeds.
func (e *endgame) lineOf(r row, moves bool, otherSeeds int) line {
	seeds := r.seeds()
	if seeds <= otherSeeds {
		return line{e.grids[seeds][otherSeeds].shares(moves)[r.place()*rowsWith(otherSeeds):], 1}
	}
	return line{e.grids[otherSeeds][seeds].shares(!moves)[r.place():], rowsWith(seeds)}
}

func (g *grid) shares(smallMoves bool) []uint8 {
	if smallMoves {
		return g.smallMoves
	}
	return g.largeMoves
}

func (e *endgame) slot(p pits) *uint8 {
	own, other := p.mine.seeds(), p.theirs.seeds()
	if own <= other {
		return &e.grids[own][other].smallMoves[p.mine.place()*rowsWith(other)+p.theirs.place()]
	}
	return &e.grids[other][own].largeMoves[p.theirs.place()*rowsWith(own)+p.mine.place()]
}

// grow fills about this many more positions, unless another thread is at it.
func (e *endgame) grow(positions int, spare *atomic.Int64) {
	if e.relay || !e.building.TryLock() {
		return
	}
	defer e.building.Unlock()
	for positions > 0 {
		if e.builder == nil && !e.beginLayer(spare) {
			return
		}
		positions -= e.builder.fillLines()
		if e.builder.done() {
			e.nextGrid()
		}
	}
}

// beginLayer makes room for the next layer. It may take half of the spare bytes, which leaves some for other rules.
func (e *endgame) beginLayer(spare *atomic.Int64) bool {
	seeds, size := max(int(e.seeds.Load())+1, 2), 0
	for small := 1; 2*small <= seeds; small++ {
		size += 2 * rowsWith(small) * rowsWith(seeds-small)
	}
	if seeds > mostEndgameSeeds || int64(size) > spare.Load()/2 {
		return false
	}
	spare.Add(-int64(size))
	layer := make([]uint8, size)
	adviseHugePages(layer)
	for small := 1; 2*small <= seeds; small++ {
		size = rowsWith(small) * rowsWith(seeds-small)
		e.grids[small][seeds-small] = grid{layer[:size], layer[size : 2*size]}
		layer = layer[2*size:]
	}
	e.builder = newGridBuilder(e, 1, seeds-1)
	return true
}

func (e *endgame) nextGrid() {
	small, large := e.builder.smallSeeds+1, e.builder.largeSeeds-1
	if small <= large {
		e.builder = newGridBuilder(e, small, large)
		return
	}
	e.builder = nil
	e.seeds.Store(int32(small + large))
}

// shareAfter turns the next mover's share into this one's.
func shareAfter(total, banked int, again bool, later int) int {
	if again {
		return banked + later
	}
	return total - later
}
