package solver

import (
	"iter"

	"mancala/engine"
)

// endgameIndex gives each row its place in an endgame grid. Rows of one group are side
// by side, which keeps what a tile reads within the processor's cache.
type endgameIndex struct {
	// places is indexed by a row's rank. Rows with more seeds are added as layers are.
	places []uint16
	groups [mostEndgameSeeds][]rowGroup
	spare  []uint16
}

// rowGroup is the rows with the same number of seeds, and the same total distance from those seeds to pit 6.
type rowGroup struct {
	rows []row
	// sown[n] is each row's place once its first n pits have gained a seed.
	sown [engine.Pits + 1][]uint16
}

func (a *endgameIndex) place(r row) int { return int(a.places[r.rank()]) }

// addRows adds the rows that hold some number of seeds.
func (a *endgameIndex) addRows(seeds int) {
	if a.places == nil {
		a.places = make([]uint16, waysBelow[engine.Pits-1][mostEndgameSeeds])
	}
	a.groups[seeds] = make([]rowGroup, (engine.Pits-1)*seeds+1)
	for r := range rows(seeds) {
		distance := -seeds
		for i := range engine.Pits {
			distance += r.totals().at(i)
		}
		a.groups[seeds][distance].rows = append(a.groups[seeds][distance].rows, r)
	}
	var place uint16
	for _, b := range a.groups[seeds] {
		for _, r := range b.rows {
			a.places[r.rank()] = place
			place++
		}
	}
}

// placesAfter returns each row's place once seeds have been sown into it.
func (a *endgameIndex) placesAfter(b *rowGroup, sown row) []uint16 {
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

// tile is every position with its rows in two given groups. No move leads
// from one of them to another, so they can be filled in any order.
type tile struct{ movers, opponents *rowGroup }

// tiles orders a layer so that every move leads to a position already filled. A
// move that banks nothing only carries seeds nearer pit 6, so the nearest go first.
func (a *endgameIndex) tiles(seeds int) (all []tile) {
	for own := 1; 2*own <= seeds; own++ {
		few, many := a.groups[own], a.groups[seeds-own]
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
