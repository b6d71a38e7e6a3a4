package solver

import "sync/atomic"

// owareTable remembers what searches of Oware found. An entry is one word, so threads share it without locks.
// It knows nothing of a game's history, and a hit may be false, so nothing from it is a proof.
type owareTable []atomic.Uint64

// owareEntry is, from the top: a tag from the hash, the value, the depth, the kind of bound and the best house.
type owareEntry uint64

const (
	atLeastValue owareEntry = 1 << 3
	atMostValue  owareEntry = 1 << 4
)

func (e owareEntry) value() int { return int(int16(e >> 16)) }
func (e owareEntry) depth() int { return int(uint8(e >> 8)) }

// house counts from 1, and is 0 where no move stood out.
func (e owareEntry) house() int { return int(e & 7) }

func (t owareTable) slot(hash uint64) *atomic.Uint64 { return &t[hash>>32*uint64(len(t))>>32] }

// tagOf takes the hash's middle, since its low bits are poorly mixed and its high ones chose the slot.
func tagOf(hash uint64) uint64 { return hash << 18 >> 32 }

// find returns the hash's entry, or 0.
func (t owareTable) find(hash uint64) owareEntry {
	if e := t.slot(hash).Load(); e>>32 == tagOf(hash) {
		return owareEntry(e)
	}
	return 0
}

func (t owareTable) keep(hash uint64, value, depth int, bounds owareEntry, house int) {
	t.slot(hash).Store(tagOf(hash)<<32 | uint64(uint16(value))<<16 | uint64(depth)<<8 | uint64(bounds) | uint64(house))
}
