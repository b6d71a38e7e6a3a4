package solver

import (
	"math/bits"

	"mancala/engine"
)

// What makes a move worth trying early. The weights were fitted to make proofs
// small, so they favour leaving the other side few moves. They change how long
// a solve takes, and never its answer.
const (
	perSeedBanked  = 84
	perSeedAimedAt = 8
	perPitNearer   = 8
	extraTurn      = 236
	// An extra turn from the occupied pit nearest the store leaves the other pits' extra turns intact.
	spoilsNothing      = 112
	perPitNearerAgain  = 16
	forcesReply        = 112
	provedBoundAlready = 200
)

// rowWorth scores each pit of a row by the seeds in it.
type rowWorth [engine.Pits][128]int16

var (
	ownRow   = newRowWorth(10, 18, -32, 12, -4)
	otherRow = newRowWorth(32, 28, -24, 40, -4)
	againRow = newRowWorth(6, 35, 0, -8, 0)
)

func newRowWorth(occupied, readyForStore, loneBesideStore, besideStore, perSeedPastStore int) *rowWorth {
	const perSeed = 4
	var worth rowWorth
	for i := range worth {
		toStore := store - i
		for seeds := 1; seeds <= engine.MaxSeeds; seeds++ {
			w := perSeed*seeds + occupied + perSeedPastStore*min(max(seeds-toStore, 0), engine.Pits)
			if seeds%lap == toStore {
				w += readyForStore
			}
			if toStore == 1 {
				w += besideStore
			}
			if toStore == 1 && seeds == 1 {
				w += loneBesideStore
			}
			worth[i][seeds] = int16(w)
		}
	}
	return &worth
}

func (w *rowWorth) of(r row) int {
	return int(w[0][r&127] + w[1][r>>8&127] + w[2][r>>16&127] + w[3][r>>24&127] + w[4][r>>32&127] + w[5][r>>40&127])
}

// landings masks the own pit, if any, where one handful from a pit ends.
var landings = func() (all [engine.Pits][128]row) {
	for i := range all {
		for seeds := 1; seeds < lap; seeds++ {
			all[i][seeds] = handfuls[seeds][i].myLast & pitBytes
		}
	}
	return all
}()

// aimedAt counts the seeds that face an empty pit which a handful of r can end in.
func aimedAt(r, other row) int {
	ends := landings[0][r&127] | landings[1][r>>8&127] | landings[2][r>>16&127] |
		landings[3][r>>24&127] | landings[4][r>>32&127] | landings[5][r>>40&127]
	return (ends &^ (r.occupied() >> 7 * 0xff) & other.across()).seeds()
}

func (r row) moves() int { return bits.OnesCount64(uint64(r.occupied())) }

func (c *child) priority(provedPit int) int {
	priority := perSeedBanked*c.banked + perPitNearer*c.pit
	if c.pit == provedPit {
		priority += provedBoundAlready
	}
	if c.again {
		if c.mine>>(8*uint(c.pit)%64) == 0 {
			priority += spoilsNothing
		}
		return priority + extraTurn + perPitNearerAgain*(c.pit-1) + againRow.of(c.mine) - otherRow.of(c.theirs) +
			perSeedAimedAt*aimedAt(c.mine, c.theirs)
	}
	if c.mine.moves() == 1 {
		priority += forcesReply
	}
	return priority + ownRow.of(c.theirs) - otherRow.of(c.mine) + perSeedAimedAt*aimedAt(c.theirs, c.mine)
}
