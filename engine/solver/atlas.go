package solver

import (
	"iter"

	"mancala/engine"
)

// atlas gives each row its place in an endgame grid. Rows of one band are side
// by side, which keeps what a tile reads within the processor's cache.
type atlas struct {
	// places is indexed by a row's rank. Rows with more seeds are added as layers are.
	places []uint16
	bands  [mostEndgameSeeds][]band
	spare  []uint16
}

// band is the rows that have as many seeds, as far in all from pit 6.
type band struct {
	rows []row
	// sown[n] is each row's place once its first n pits have gained a seed.
	sown [engine.Pits + 1][]uint16
}

func (a *atlas) place(r row) int { return int(a.places[r.rank()]) }

// chart adds the rows that hold some number of seeds.
func (a *atlas) chart(seeds int) {
	if a.places == nil {
		a.places = make([]uint16, smaller[engine.Pits-1][mostEndgameSeeds])
	}
	a.bands[seeds] = make([]band, (engine.Pits-1)*seeds+1)
	for r := range rows(seeds) {
		distance := -seeds
		for i := range engine.Pits {
			distance += r.totals().at(i)
		}
		a.bands[seeds][distance].rows = append(a.bands[seeds][distance].rows, r)
	}
	var place uint16
	for _, b := range a.bands[seeds] {
		for _, r := range b.rows {
			a.places[r.rank()] = place
			place++
		}
	}
}

// placesAfter returns each row's place once seeds have been sown into it.
func (a *atlas) placesAfter(b *band, sown row) []uint16 {
	places := &a.spare
	if n := sown.seeds(); n <= engine.Pits {
		places = &b.sown[n]
		if *places != nil {
			return *places
		}
	}
	*places = (*places)[:0]
	for _, r := range b.rows {
		*places = append(*places, uint16(a.place(r+sown)))
	}
	return *places
}

// tile is the positions that pair two bands. None of them leads to another.
type tile struct{ movers, waiters *band }

// tiles orders a layer so that every move leads to a position that is done. A
// move that banks nothing only carries seeds nearer pit 6, so the nearest go first.
func (a *atlas) tiles(seeds int) (all []tile) {
	for own := 1; 2*own <= seeds; own++ {
		few, many := a.bands[own], a.bands[seeds-own]
		for m := range many {
			for f := range few {
				switch {
				case 2*own < seeds || f > m:
					all = append(all, tile{&many[m], &few[f]}, tile{&few[f], &many[m]})
				case f == m:
					all = append(all, tile{&few[f], &many[m]})
				}
			}
		}
	}
	return all
}

// rows yields every way to place some seeds in one row.
func rows(seeds int) iter.Seq[row] {
	return func(yield func(row) bool) {
		for r := row(seeds) << (storeShift - 8); yield(r) && r != row(seeds); {
			// The lowest pile after pit 1 gives up a seed, and the pit before it gathers the loose ones.
			i := (r &^ 0xff).lowest()
			r = r&^0xff - 1<<(8*i) + (r&0xff+1)<<(8*(i-1))
		}
	}
}
