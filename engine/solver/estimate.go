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
	infinity  = 8 * wholeSeed * engine.MaxSeeds
)

// Estimate guesses the value of every legal pit by looking a few turns ahead.
// The same position always gets the same guess. A finished game has no pits.
func Estimate(rules engine.Rules, p engine.Position) []Choice {
	if p.Over() {
		return nil
	}
	if rules.IsOware() {
		return estimateOware(engine.NewGame(rules, p))
	}
	if !isPacked(rules) {
		return estimateLimits.estimatePlainly(rules, p)
	}
	v, packed := variantOf(rules), pack(p)
	choices := estimateLimits.estimateGains(v, packed)
	for i := range choices {
		choices[i].Value = p.Margin(p.Turn()) + v.margin(packed, v.shareOfGain(packed, choices[i].Value))
	}
	return choices
}

// shareOfGain rounds an estimate to a share that the mover could have.
func (v *variant) shareOfGain(p pits, gain int) int {
	share := (v.perSeed*gain + (v.total(p)+1)*wholeSeed) / (2 * wholeSeed)
	return min(max(share, 0), v.total(p))
}

// estimateGains returns what each pit gains on the other side, in parts of a seed, at
// the greatest depth that the nodes allow.
func (s searchLimits) estimateGains(v variant, p pits) (choices []Choice) {
	look := &lookahead{variant: v, chain: s.chain, left: s.nodes}
	for turns := 1; turns <= s.turns; turns++ {
		var deeper []Choice
		look.cutShort = false
		for open := p.mine.occupied(); open != 0; open &= open - 1 {
			i := open.lowest()
			deeper = append(deeper, Choice{Pit: i + 1, Value: look.gain(look.step(p, i), turns, s.chain, -infinity, infinity)})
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
		banked -= l.total(p) - banked // the other side has the rest
	}
	return step{next, banked * wholeSeed >> (l.perSeed - 1), again}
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
		return l.guess(p)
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

// guess is the mover's gain from a position that is not searched.
func (l *lookahead) guess(p pits) int {
	// The move is worth about a seed, and seeds in one's row tend to stay there.
	gain := wholeSeed + (2*l.perOwnLeftover-l.perSeed)*(p.mine.seeds()-p.theirs.seeds())
	if !l.relay && l.perOwnLeftover == l.perSeed {
		gain += stayingPower.of(p.mine) - stayingPower.of(p.theirs)
	}
	return gain
}

// stayingPower values the moves that a row can make without giving a seed away: whoever
// outlasts the other row keeps their own. The weight is from a fit to solved positions.
var stayingPower = func() *rowWorth {
	const perMove = 2
	var worth rowWorth
	for i := range worth {
		for seeds := 1; seeds <= engine.MaxSeeds; seeds++ {
			moves := 1
			if seeds <= store-i {
				moves += seeds * (store - i - 1)
			}
			worth[i][seeds] = int16(perMove * moves)
		}
	}
	return &worth
}()

func (s step) priority() int {
	if s.again {
		return s.gain + 3*wholeSeed
	}
	return s.gain
}
