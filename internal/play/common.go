package play

import (
	"sync"

	"mancala/tutorial"
)

// mostRemembered bounds the memory, since a projector's link may name any seed.
const mostRemembered = 256

type recipe struct {
	order tutorial.Order
	seed  uint64
}

var remembered = struct {
	sync.Mutex
	ids map[recipe]string
}{ids: map[recipe]string{}}

// commonPuzzle returns the id of a puzzle that a whole class gets, so that it
// is not searched for again on each pupil's every request.
func commonPuzzle(order tutorial.Order, seed uint64) string {
	remembered.Lock()
	id, known := remembered.ids[recipe{order, seed}]
	remembered.Unlock()
	if known {
		return id
	}
	id = tutorial.Generate(order, seed).ID
	remembered.Lock()
	defer remembered.Unlock()
	if len(remembered.ids) == mostRemembered {
		clear(remembered.ids)
	}
	remembered.ids[recipe{order, seed}] = id
	return id
}
