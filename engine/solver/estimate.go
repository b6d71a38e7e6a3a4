package solver

import (
	"runtime"

	"mancala/engine"
)

// searchLimits is how far an estimate looks.
type searchLimits struct {
	// turns counts both sides' turns, and chain the extra turns planned in any one.
	turns, chain int
	nodes        int
}

// estimateLimits takes a few milliseconds.
var estimateLimits = searchLimits{turns: 30, chain: 8, nodes: 40_000}

// An estimate counts in parts of a seed.
const (
	wholeSeed = 8
	infinity  = 2 * wholeSeed * engine.MaxSeeds
)

// Estimate guesses the value of every legal pit by looking a few turns ahead.
// The same position always gets the same guess. A finished game has no pits.
func Estimate(rules engine.Rules, p engine.Position) []Choice {
	if p.Over() {
		return nil
	}
	if !isPacked(rules) {
		return estimateLimits.estimatePlainly(rules, p)
	}
	choices := estimateLimits.estimateGains(rules, p)
	for i := range choices {
		// A margin is odd or even as the number of seeds is.
		seeds := pack(p).seeds()
		share := (choices[i].Value + (seeds+1)*wholeSeed) / (2 * wholeSeed)
		choices[i].Value = p.Margin(p.Turn()) + 2*min(max(share, 0), seeds) - seeds
	}
	return choices
}

// estimateGains returns what each pit gains on the other side, in parts of a seed, at
// the greatest depth that the nodes allow.
func (s searchLimits) estimateGains(rules engine.Rules, p engine.Position) (choices []Choice) {
	look := &lookahead{variant: variantOf(rules), chain: s.chain, left: s.nodes}
	packed := pack(p)
	for turns := 1; turns <= s.turns; turns++ {
		var deeper []Choice
		look.cutShort = false
		for _, pit := range rules.Legal(p) {
			deeper = append(deeper, Choice{Pit: pit, Value: look.gain(look.step(packed, pit-1), turns, s.chain, -infinity, infinity)})
		}
		if look.left >= 0 || choices == nil {
			choices = deeper
		}
		if look.left < 0 || !look.cutShort {
			break
		}
	}
	return choices
}

// lookahead is alpha-beta to a depth, with a guess at what lies beyond.
type lookahead struct {
	variant
	chain, left int
	cutShort    bool
}

type step struct {
	next  pits
	gain  int
	again bool
}

func (l *lookahead) step(p pits, i int) step {
	next, banked, again := l.play(p, i)
	if next.mine == 0 {
		banked -= p.seeds() - banked // the other side sweeps the rest
	}
	return step{next, banked * wholeSeed, again}
}

func (l *lookahead) gain(s step, turns, chain, floor, ceiling int) int {
	switch {
	case s.next.mine == 0:
		return s.gain
	case s.again && chain == 0:
		return s.gain + l.best(s.next, 0, 0, floor, ceiling)
	case s.again:
		return s.gain + l.best(s.next, turns, chain-1, floor-s.gain, ceiling-s.gain)
	}
	return s.gain - l.best(s.next, turns-1, l.chain, s.gain-ceiling, s.gain-floor)
}

func (l *lookahead) best(p pits, turns, chain, floor, ceiling int) int {
	l.left--
	if turns == 0 || l.left < 0 {
		l.cutShort = true
		// The move is worth about a seed, and seeds in one's row tend to stay there.
		return wholeSeed + p.mine.seeds() - p.theirs.seeds()
	}
	if l.left%pollNodes == 0 {
		runtime.Gosched() // a server's other work must not wait for the whole estimate
	}
	var steps [engine.Pits]step
	count := 0
	for open := p.mine.occupied(); open != 0; open &= open - 1 {
		s, at := l.step(p, open.lowest()), count
		for ; at > 0 && s.priority() >= steps[at-1].priority(); at-- {
			steps[at] = steps[at-1]
		}
		steps[at] = s
		count++
	}
	best := -infinity
	for i := 0; i < count && best < ceiling; i++ {
		best = max(best, l.gain(steps[i], turns, chain, max(floor, best), ceiling))
	}
	return best
}

func (s step) priority() int {
	if s.again {
		return s.gain + 3*wholeSeed
	}
	return s.gain
}
