package solver

import "mancala/engine"

// owareHandful is what sowing a number of seeds from a house adds to both rows.
type owareHandful struct {
	mine, theirs row
	// theirLast masks the house where the last seed falls, if that is in the other row.
	theirLast row
}

// owareHandfuls is indexed by seeds and house. Its sizes spare the bounds checks.
var owareHandfuls = func() (all [128][8]owareHandful) {
	for seeds := 1; seeds <= engine.MaxSeeds; seeds++ {
		for from := range engine.Pits {
			h := &all[seeds][from]
			h.mine -= row(seeds) << (8 * from)
			for sown := range seeds {
				at := (from + 1 + sown%(2*engine.Pits-1)) % (2 * engine.Pits)
				if at < engine.Pits {
					h.mine += 1 << (8 * at)
					h.theirLast = 0
				} else {
					h.theirs += 1 << (8 * (at - engine.Pits))
					h.theirLast = 0xff << (8 * (at - engine.Pits))
				}
			}
		}
	}
	return all
}()

// atLeast has the top bit set in each byte that holds n seeds or more.
func (r row) atLeast(n row) row { return (r + (128-n)*eachPit) & (128 * eachPit) }

// owareLegal has the top bit set in each house that may be played. With none, the game is over.
func (p pits) owareLegal() row {
	if p.theirs == 0 {
		const housesBefore = 0x05_04_03_02_01_00
		return (p.mine + housesBefore).atLeast(engine.Pits)
	}
	return p.mine.occupied()
}

// owarePlay sows the mover's house i, from 0. It returns the houses as the other side sees them, and the seeds captured.
func (p pits) owarePlay(i int) (next pits, captured int) {
	h := &owareHandfuls[p.mine.at(i)&127][i&7]
	mine, theirs := p.mine+h.mine, p.theirs+h.theirs
	twosAndThrees := theirs.atLeast(2) &^ theirs.atLeast(4)
	var chain row
	for house := h.theirLast; house&twosAndThrees != 0; house >>= 8 {
		chain |= house
	}
	if chain == 0 || theirs&^chain == 0 {
		return pits{theirs, mine}, 0
	}
	return pits{theirs &^ chain, mine}, (theirs & chain).seeds()
}

// rowLead is what the mover gains if the game ends here, and each side takes its own row.
func (p pits) rowLead() int { return p.mine.seeds() - p.theirs.seeds() }

// hash spreads the houses over a word. Two positions may share one.
func (p pits) hash() uint64 {
	mixed := uint64(p.mine) * scrambler
	return (mixed ^ mixed>>29 ^ uint64(p.theirs)) * 0xd6e8feb86659fd93
}
