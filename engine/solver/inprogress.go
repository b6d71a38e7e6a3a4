package solver

import (
	"sync/atomic"

	"mancala/engine"
)

// Threads divide only positions this many seeds above the endgame table. Smaller ones are quickly done.
const sharedAbove = 6

// inProgress records the positions that threads are searching, so that each can take a
// different move. A record that is overwritten costs only time.
type inProgress [1 << 10]atomic.Uint64

func (b *inProgress) slot(key uint64) *atomic.Uint64 { return &b[key>>(keyBits-10)] }
func (b *inProgress) enter(key uint64)               { b.slot(key).Store(key) }
func (b *inProgress) leave(key uint64)               { b.slot(key).CompareAndSwap(key, 0) }

// preferUnclaimed brings to the front the move of highest priority that no thread is searching.
func (b *inProgress) preferUnclaimed(order []int, children *[engine.Pits]child) {
	free := -1
	for i, place := range order {
		key := children[place&(1<<indexBits-1)].key
		if b.slot(key).Load() != key && (free < 0 || place > order[free]) {
			free = i
		}
	}
	if free > 0 {
		order[0], order[free] = order[free], order[0]
	}
}
