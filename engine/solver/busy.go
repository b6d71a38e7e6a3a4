package solver

import (
	"sync/atomic"

	"mancala/engine"
)

// Threads divide only positions this many seeds above the endgame table. Smaller ones are quickly done.
const sharedAbove = 6

// busy notes the positions that threads are inside, so that each can take up a
// different move. A note that is lost costs only time.
type busy [1 << 10]atomic.Uint64

func (b *busy) note(key uint64) *atomic.Uint64 { return &b[key>>(keyBits-10)] }
func (b *busy) enter(key uint64)               { b.note(key).Store(key) }
func (b *busy) leave(key uint64)               { b.note(key).CompareAndSwap(key, 0) }

// putOff brings to the front the most appealing move that no thread is in.
func (b *busy) putOff(order []int, children *[engine.Pits]child) {
	free := -1
	for i, place := range order {
		key := children[place&(1<<indexBits-1)].key
		if b.note(key).Load() != key && (free < 0 || place > order[free]) {
			free = i
		}
	}
	if free > 0 {
		order[0], order[free] = order[free], order[0]
	}
}
