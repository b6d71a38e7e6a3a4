package solver

import (
	"math/bits"
	"unsafe"

	"mancala/engine"
)

// search is one thread's proof. Its values are shares: how many of the seeds still
// in the pits the mover ends up with.
type search struct {
	variant
	*job
	table table
	// solved is the greatest total that the endgame table answers for.
	solved  int
	nodes   int
	stopped bool
}

// child is a move that the search has still to judge.
type child struct {
	pits
	key         uint64
	bucket      *bucket
	known       entry
	banked, pit int
	again       bool
}

// A move's place in the order is one number, with its priority in the high bits and its index in these low ones.
const indexBits = 3

// value narrows the mover's share down by asking whether it reaches a guess.
func (s *search) value(p pits) (share, pit int) {
	total, key := s.total(p), keyOf(s.variantID, p.rank())
	least, most, guess := s.shares.least, s.shares.most, s.firstGuess(p)
	pit = p.mine.occupied().lowest() + 1
	for least < most && !s.stopped {
		need := min(max(guess, least+1), most)
		var reached int
		guess, reached = s.prove(p, key, s.table.bucket(key).find(key), total, need)
		if guess >= need {
			least, pit = guess, reached
		} else {
			most = guess
		}
		s.narrowed(least, most)
	}
	return least, pit
}

// prove decides whether the mover's share is at least need. If so it returns a
// lower bound and the pit, from 1, that earns it; if not, an upper bound.
func (s *search) prove(p pits, key uint64, known entry, total, need int) (bound, pit int) {
	s.nodes++
	if s.nodes%pollNodes == 0 {
		s.poll()
	}
	began := s.nodes
	var children [engine.Pits]child
	var endings [engine.Pits]*uint8
	count := 0
	for open := p.mine.occupied(); open != 0; open &= open - 1 {
		i := open.lowest()
		next, banked, again := s.play(p, i)
		if banked >= need {
			return banked, i + 1
		}
		bound = max(bound, banked)
		if next.mine != 0 {
			c := &children[count]
			c.pits, c.banked, c.pit, c.again = next, banked, i+1, again
			count++
		}
	}

	// Reading the tables is most of the cost, so all reads start first and ordering fills the wait.
	for i := range children[:count] {
		c := &children[i]
		if total-c.banked <= s.solved {
			endings[i] = s.endgame.slot(c.pits)
			prefetch(unsafe.Pointer(endings[i]))
		} else {
			c.key = keyOf(s.variantID, c.rank())
			c.bucket = s.table.bucket(c.key)
			prefetch(unsafe.Pointer(c.bucket))
		}
	}
	var order [engine.Pits]int
	for i := range children[:count] {
		if endings[i] == nil {
			order[i] = children[i].priority(known.pit())<<indexBits | i
		}
	}
	open := 0
	for i := range children[:count] {
		c := &children[i]
		least, most := c.bounds(endings[i], total)
		switch {
		case least >= need:
			return least, c.pit
		case most < need:
			bound = max(bound, most)
		default:
			order[open] = order[i]
			open++
		}
	}

	if open > 1 && !s.relay && total >= s.solved+networkAbove {
		for i, place := range order[:open] {
			c := &children[place&(1<<indexBits-1)]
			left := total - c.banked
			order[i] += fitted.correction(c, left, need-c.banked, left-s.solved) << indexBits
		}
	}

	for turn := 0; turn < open && bound < need; turn++ {
		for later := turn + 1; later < open; later++ {
			order[turn], order[later] = max(order[turn], order[later]), min(order[turn], order[later])
		}
		shared := s.inProgress != nil && total >= s.solved+sharedAbove*s.perSeed
		if shared && turn > 0 {
			s.inProgress.preferUnclaimed(order[turn:open], &children)
		}
		c := &children[order[turn]&(1<<indexBits-1)]
		if shared {
			c.known = c.bucket.find(c.key) // another thread may have finished it
			s.inProgress.enter(c.key)
		}
		bound, pit = max(bound, s.proveChild(c, total, need)), c.pit
		if shared {
			s.inProgress.leave(c.key)
		}
		if s.stopped {
			return 0, 0
		}
	}

	least, most := known.bounds(total)
	if bound >= need {
		least = max(least, bound)
	} else {
		most, pit = min(most, bound), known.pit()
	}
	s.table.bucket(key).keep(key, newEntry(key, least, most, pit, bits.Len(uint(s.nodes-began))))
	return bound, pit
}

// proveChild is prove for one move: a lower bound on the mover's share if it reaches need, or else an upper bound.
func (s *search) proveChild(c *child, total, need int) int {
	left := total - c.banked
	if c.again {
		need -= c.banked
	} else {
		need = total - need + 1
	}
	later, most := c.known.bounds(left)
	if most < need {
		later = most
	} else if later < need {
		later, _ = s.prove(c.pits, c.key, c.known, left, need)
	}
	return shareAfter(total, c.banked, c.again, later)
}

// bounds returns what the tables know of the mover's share after the move.
func (c *child) bounds(ending *uint8, total int) (least, most int) {
	if ending != nil {
		least = int(*ending)
		most = least
	} else {
		c.known = c.bucket.find(c.key)
		least, most = c.known.bounds(total - c.banked)
	}
	if c.again {
		return c.banked + least, c.banked + most
	}
	return total - most, total - least
}

// firstGuess saves the questions that lead up to the right one, each of which is a proof.
func (s *search) firstGuess(p pits) int {
	if s.relay {
		return s.total(p) // one turn can take nearly all
	}
	glance := searchLimits{turns: 1, chain: 8, nodes: 1}
	return s.shareOfGain(p, Best(glance.estimateGains(s.variant, p))[0].Value)
}
