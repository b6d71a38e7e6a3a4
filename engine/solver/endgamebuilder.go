package solver

import (
	"slices"

	"mancala/engine"
)

// gridBuilder fills one grid of the endgame table, a small row at a time. A move that banks nothing
// only lowers its own row's place, so it leads to a line that is already filled.
//
// It sorts the large rows into classes to which a move does the same thing, and plays
// the move once for each class. What is left is a loop with no branch in it.
type gridBuilder struct {
	*endgame
	smallSeeds, largeSeeds int
	// pending are the small rows still to fill.
	pending []row
	all     rowClass
	// byPit[i] divides the large rows by the seeds in pit i, and by whether sowing those ends in an empty pit.
	byPit [engine.Pits][]*rowClass
}

// rowClass is some rows with the same number of seeds.
type rowClass struct {
	rows []row
	// changed holds the rows' places after each change that a move has made to them.
	changed []changedPlaces
}

type changedPlaces struct {
	change row
	places []uint16
}

func newGridBuilder(e *endgame, small, large int) *gridBuilder {
	b := &gridBuilder{endgame: e, smallSeeds: small, largeSeeds: large, pending: rows(small), all: rowClass{rows: rows(large)}}
	for i := range engine.Pits {
		var classes [mostEndgameSeeds][2]rowClass
		for _, r := range b.all.rows {
			class := &classes[r.at(i)][0]
			if r.endsInEmptyPit(i) {
				class = &classes[r.at(i)][1]
			}
			if class.rows == nil {
				b.byPit[i] = append(b.byPit[i], class)
			}
			class.rows = append(class.rows, r)
		}
	}
	return b
}

// endsInEmptyPit reports whether one handful from pit i ends alone in a pit of the same row.
func (r row) endsInEmptyPit(i int) bool {
	h := &handfuls[r.at(i)][i]
	return (r+h.mine)&pitBytes&h.myLast>>h.lastShift == 1
}

// places returns where each row of the class is once the change has been added to it.
func (c *rowClass) places(change row) []uint16 {
	if i := slices.IndexFunc(c.changed, func(known changedPlaces) bool { return known.change == change }); i >= 0 {
		return c.changed[i].places
	}
	places := make([]uint16, len(c.rows))
	for k, r := range c.rows {
		places[k] = uint16((r + change).place())
	}
	c.changed = append(c.changed, changedPlaces{change, places})
	return places
}

func (b *gridBuilder) done() bool { return len(b.pending) == 0 }

// fillLines fills both lines of the next small row, and returns how many positions that was.
func (b *gridBuilder) fillLines() int {
	small := b.pending[0]
	b.pending = b.pending[1:]
	for open := small.occupied(); open != 0; open &= open - 1 {
		i := open.lowest()
		if !small.endsInEmptyPit(i) {
			b.tryMove(small, &b.all, true, i)
			continue
		}
		// What it captures depends on the pit opposite.
		for _, class := range b.byPit[engine.Pits-1-int(handfuls[small.at(i)][i].last)] {
			b.tryMove(small, class, true, i)
		}
	}
	for i, classes := range b.byPit {
		for _, class := range classes {
			if class.rows[0].at(i) > 0 {
				b.tryMove(small, class, false, i)
			}
		}
	}
	return 2 * len(b.all.rows)
}

// tryMove raises the mover's share to what pit i earns, in the positions of a small row and a class of large ones.
func (b *gridBuilder) tryMove(small row, class *rowClass, smallMoves bool, i int) {
	before := pits{class.rows[0], small}
	if smallMoves {
		before = pits{small, class.rows[0]}
	}
	best, places := b.lineOf(small, smallMoves, b.largeSeeds).shares, class.places(0)
	next, banked, again := b.play(before, i)
	if next.mine == 0 {
		for _, place := range places {
			best[place] = max(best[place], uint8(banked))
		}
		return
	}
	smallMovesNext := smallMoves == again
	smallAfter, largeAfter := next.theirs, next.mine
	if smallMovesNext {
		smallAfter, largeAfter = largeAfter, smallAfter
	}
	later := b.lineOf(smallAfter, smallMovesNext, largeAfter.seeds())
	base, sign := b.total(before), -1
	if again {
		base, sign = banked, 1
	}
	raiseShares(best, places, later, class.places(largeAfter-class.rows[0]), base, sign)
}

// raiseShares is where the table's time goes. It is a function of its own so that all it needs stays in registers.
//
//go:noinline
func raiseShares(best []uint8, places []uint16, later line, laterPlaces []uint16, base, sign int) {
	laterPlaces = laterPlaces[:len(places)]
	for k, place := range places {
		share := base + sign*int(later.shares[int(laterPlaces[k])*later.stride])
		best[place] = uint8(max(int(best[place]), share))
	}
}

// rows lists every way to place some seeds in one row, in the order of their places.
func rows(seeds int) []row {
	all := make([]row, rowsWith(seeds))
	for r := row(seeds) << (storeShift - 8); ; {
		all[r.place()] = r
		if r == row(seeds) {
			return all
		}
		// The lowest pile after pit 1 gives up a seed, and the pit before it gathers the loose ones.
		i := (r &^ 0xff).lowest()
		r = r&^0xff - 1<<(8*i) + (r&0xff+1)<<(8*(i-1))
	}
}
