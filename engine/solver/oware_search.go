package solver

import (
	"context"
	"runtime"
	"unsafe"

	"mancala/engine"
)

// owareSearch is one thread's look ahead in Oware. Its values are the mover's final margin, in parts of a seed.
type owareSearch struct {
	ctx     context.Context
	network *network
	table   owareTable
	// endgame has the gains of positions with up to endgameSeeds.
	endgame                 []int8
	endgameSeeds, rootSeeds int
	// certainty is added to a margin that ends the game, so that a sure win beats the hope of a larger one.
	certainty int
	line      owareLine
	// budget is the nodes allowed, or 0 for any number.
	budget, nodes int
	stopped       bool
}

const (
	deepest       = 64
	owareInfinity = 1 << 14
	// trustGuessWithin is the depth left at which a guess may stand for a search, with a seed's allowance for each move.
	trustGuessWithin = 3
	// After movesInFull, a move that captures nothing is first tried a move less deeply, or two from the depth reduceTwiceFrom.
	movesInFull, reduceTwiceFrom = 2, 6
)

// owareLine is the positions since the game's last capture, then those on the way to the one being searched.
type owareLine struct {
	positions []pits
	// counts spares most positions the look back.
	counts [1 << 12]uint8
}

func (l *owareLine) count(p pits) *uint8 { return &l.counts[p.hash()>>52] }

func (l *owareLine) push(p pits) {
	l.positions = append(l.positions, p)
	*l.count(p)++
}

func (l *owareLine) pop() {
	last := len(l.positions) - 1
	*l.count(l.positions[last])--
	l.positions = l.positions[:last]
}

// repeats reports whether the next position has been seen with the same side to move.
func (l *owareLine) repeats(next pits) bool {
	if *l.count(next) == 0 {
		return false
	}
	for i := len(l.positions) - 2; i >= 0; i -= 2 {
		if l.positions[i] == next {
			return true
		}
	}
	return false
}

// owareMove is a legal move, with the position and the lead in the stores as the other side sees them.
type owareMove struct {
	next                        pits
	lead, house, captured, rank int
}

func owareHash(p pits, lead int) uint64 { return p.hash() + uint64(lead)*scrambler }

func (s *owareSearch) ending(margin int) int {
	switch {
	case margin > 0:
		return margin*owareSeed + s.certainty
	case margin < 0:
		return margin*owareSeed - s.certainty
	}
	return 0
}

// guess values a position without a search. The mover's store leads the other by lead.
func (s *owareSearch) guess(p pits, lead int) int {
	if p.seeds() <= s.endgameSeeds {
		// A little less than the table promises, so that the capture is made and not put off until a position repeats.
		return lead*owareSeed + int(s.endgame[p.rank()])*(owareSeed-4)
	}
	var f moveFeatures
	p.owareFeatures(&f)
	return lead*owareSeed + s.network.output(&f)
}

// value is alpha-beta. A value that is not between floor and ceiling is only a bound.
func (s *owareSearch) value(p pits, lead, depth, floor, ceiling int) int {
	s.nodes++
	if s.nodes%pollNodes == 0 {
		s.poll()
	}
	seeds := p.seeds()
	switch {
	case -lead > seeds, p.owareLegal() == 0, s.line.repeats(p):
		return s.ending(lead + p.rowLead())
	case seeds <= s.endgameSeeds && seeds < s.rootSeeds:
		return s.ending(lead + int(s.endgame[p.rank()]))
	case depth <= 0:
		return s.guess(p, lead)
	}
	hash := owareHash(p, lead)
	known := s.table.find(hash)
	if known.depth() >= depth && (known&atLeastValue != 0 && known.value() >= ceiling || known&atMostValue != 0 && known.value() <= floor) {
		return known.value()
	}
	// Near the horizon, a position that is far better than needed is taken at its face.
	if depth <= trustGuessWithin && ceiling == floor+1 {
		if safe := s.guess(p, lead) - depth*owareSeed; safe >= ceiling {
			return safe
		}
	}

	var moves [engine.Pits]owareMove
	count := s.orderMoves(&moves, p, lead, depth, known.house())
	best, bestHouse := -owareInfinity, known.house()
	s.line.push(p)
	for i := 0; i < count && best < ceiling; i++ {
		value := s.valueOfMove(&moves[i], i, depth, max(floor, best), ceiling)
		if value > max(floor, best) {
			bestHouse = moves[i].house
		}
		best = max(best, value)
	}
	s.line.pop()
	if s.stopped {
		return 0
	}
	var bounds owareEntry
	if best > floor {
		bounds |= atLeastValue
	}
	if best < ceiling {
		bounds |= atMostValue
	}
	s.table.keep(hash, best, depth, bounds, bestHouse)
	return best
}

// valueOfMove searches the first move in full. Of a later one it first asks only whether it is better, and less deeply if it looks dull.
func (s *owareSearch) valueOfMove(m *owareMove, place, depth, floor, ceiling int) int {
	if s.stopped {
		return 0
	}
	depth--
	if place >= movesInFull && depth >= 2 && m.captured == 0 {
		less := 1
		if place > movesInFull && depth >= reduceTwiceFrom {
			less = 2
		}
		if value := -s.value(m.next, m.lead, depth-less, -floor-1, -floor); value <= floor {
			return value
		}
	}
	if place > 0 && ceiling > floor+1 {
		if value := -s.value(m.next, m.lead, depth, -floor-1, -floor); value <= floor {
			return value
		}
	}
	return -s.value(m.next, m.lead, depth, -ceiling, -floor)
}

// orderMoves lists the legal moves, the likeliest first, and returns how many there are.
func (s *owareSearch) orderMoves(moves *[engine.Pits]owareMove, p pits, lead, depth, knownBest int) (count int) {
	for legal := p.owareLegal(); legal != 0; legal &= legal - 1 {
		i := legal.lowest()
		next, captured := p.owarePlay(i)
		m := owareMove{next: next, lead: -lead - captured, house: i + 1, captured: captured}
		if depth > 1 {
			prefetch(unsafe.Pointer(s.table.slot(owareHash(next, m.lead))))
		}
		switch {
		case m.house == knownBest:
			m.rank = owareInfinity
		case depth > 1:
			m.rank = -s.guess(next, m.lead)
		default:
			m.rank = captured*owareSeed - next.mine.seeds() // give away few seeds
		}
		at := count
		for ; at > 0 && m.rank > moves[at-1].rank; at-- {
			moves[at] = moves[at-1]
		}
		moves[at] = m
		count++
	}
	return count
}

func (s *owareSearch) poll() {
	runtime.Gosched() // a server's other work must not wait for the whole search
	s.stopped = s.ctx.Err() != nil || s.budget > 0 && s.nodes >= s.budget
}

// bestMove deepens the search a move at a time, until it is stopped or has gone deep enough.
func (s *owareSearch) bestMove(p pits, lead, mostDepth int) (best Choice) {
	var moves [engine.Pits]owareMove
	count := s.orderMoves(&moves, p, lead, mostDepth, 0)
	best.Pit = moves[0].house
	s.rootSeeds = p.seeds()
	s.line.push(p)
	defer s.line.pop()
	for depth := 1; depth <= mostDepth; depth++ {
		floor := -owareInfinity
		for i := range count {
			m := moves[i]
			value := s.valueOfMove(&m, i, depth, floor, owareInfinity)
			if s.stopped {
				return best
			}
			if value > floor {
				floor, best = value, Choice{Pit: m.house, Value: value}
				copy(moves[1:], moves[:i])
				moves[0] = m
			}
		}
	}
	return best
}

// eachMove values every legal move in order, at the greatest depth that is finished in time.
func (s *owareSearch) eachMove(p pits, lead, mostDepth int) (choices []Choice) {
	s.rootSeeds = p.seeds()
	s.line.push(p)
	defer s.line.pop()
	for depth := range mostDepth {
		var deeper []Choice
		for legal := p.owareLegal(); legal != 0; legal &= legal - 1 {
			next, captured := p.owarePlay(legal.lowest())
			value := -s.value(next, -lead-captured, depth, -owareInfinity, owareInfinity)
			deeper = append(deeper, Choice{Pit: legal.lowest() + 1, Value: value})
		}
		if s.stopped {
			break // never at depth 0, which is too short to poll
		}
		choices = deeper
	}
	return choices
}
