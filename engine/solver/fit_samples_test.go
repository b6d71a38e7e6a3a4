package solver

import (
	"context"
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// sample is a position in which the mover can reach its need, with what each move costs the proof.
type sample []sampleMove

type sampleMove struct {
	Again    bool
	Features moveFeatures
	Priority int
	Nodes    int
	Reaches  bool
}

// question asks whether the mover's share is at least need.
type question struct {
	pits
	need int
}

// after returns the question that a move leaves, if the game goes on and it is still open.
func (q question) after(v variant, i int) (child, question, bool) {
	next, banked, again := v.play(q.pits, i)
	c, need := child{pits: next, banked: banked, pit: i + 1, again: again}, q.need-banked
	if !again {
		need = q.seeds() - q.need + 1
	}
	return c, question{next, need}, next.mine != 0 && need > 0 && need <= next.seeds()
}

// sampler takes samples from the proof of one position.
type sampler struct {
	rules  engine.Rules
	proof  *search
	trial  *search
	random *rand.Rand
}

func newSampleSearch(rules engine.Rules, e *endgame, solved, tableBytes int) *search {
	s := New(Options{Threads: 1})
	t := newTable(tableBytes)
	s.table.Store(&t)
	s.enlarged.Do(func() {})
	shown := &endgame{variant: e.variant, grids: e.grids}
	shown.seeds.Store(int32(solved))
	j := &job{ctx: context.Background(), solver: s, variantID: variantOf(rules).id(), endgame: shown}
	one := &search{variant: e.variant, job: j}
	one.refresh()
	return one
}

func (s *search) known(p pits) entry {
	key := keyOf(s.variantID, p.rank())
	return s.table.bucket(key).find(key)
}

func (s *search) reaches(q question) bool {
	bound, _ := s.prove(q.pits, keyOf(s.variantID, q.rank()), 0, q.seeds(), q.need)
	return bound >= q.need
}

// descend follows one branch of a finished proof, taking costly branches more often. It visits each position where the prover moves.
func (s *sampler) descend(q question, proverMoves bool, visit func(question, int)) {
	for q.seeds() > s.proof.solved {
		known := s.proof.known(q.pits)
		var chosen child
		var next question
		total := 0
		for open := q.mine.occupied(); open != 0; open &= open - 1 {
			c, later, isOpen := q.after(s.proof.variant, open.lowest())
			if !isOpen || proverMoves && c.pit != known.pit() {
				continue
			}
			weight := 1 << s.proof.known(c.pits).effort()
			total += weight
			if s.random.IntN(total) < weight {
				chosen, next = c, later
			}
		}
		if total == 0 {
			return
		}
		if proverMoves {
			visit(q, known.effort())
		}
		q, proverMoves = next, proverMoves == chosen.again
	}
}

// measure proves each move of a position from an empty table, and gives up on those that cost far more than the whole did.
func (s *sampler) measure(q question, effort int) (moves sample) {
	for open := q.mine.occupied(); open != 0; open &= open - 1 {
		c, later, isOpen := q.after(s.proof.variant, open.lowest())
		left := q.seeds() - c.banked
		if !isOpen || left <= s.proof.solved {
			continue
		}
		whole := *s.trial.solver.table.Load()
		small := whole[:min(len(whole), max(minBuckets, 4<<effort))]
		clear(small)
		s.trial.solver.table.Store(&small)
		s.trial.refresh()
		s.trial.nodes, s.trial.stopped, s.trial.budget = 0, false, 16<<effort
		s.trial.searched.Store(0)
		reaches := s.trial.reaches(later) == c.again
		s.trial.solver.table.Store(&whole)
		moves = append(moves, sampleMove{
			c.again, c.features(left, q.need-c.banked, left-s.proof.solved), c.priority(0), s.trial.nodes, reaches && !s.trial.stopped,
		})
	}
	return moves
}

// samplesOf proves a position both ways, and samples its proofs: many small parts, and fewer large ones.
func samplesOf(rules engine.Rules, e *endgame, solved int, p pits, random *rand.Rand) (samples []sample) {
	s := sampler{rules, newSampleSearch(rules, e, solved, 64<<20), newSampleSearch(rules, e, solved, 2<<20), random}
	s.proof.shares = window{0, p.seeds()}
	share, _ := s.proof.value(p)
	nodesAnOctave := max(1<<13, s.proof.nodes/100)
	for _, need := range []int{share, share + 1} {
		seen, spent := map[question]bool{}, map[int]int{}
		for range nodesAnOctave / 3 {
			s.descend(question{p, need}, need == share, func(q question, effort int) {
				const costOfAny = 16
				if seen[q] || effort < 2 || effort > 12 || spent[effort] >= nodesAnOctave || q.seeds() < solved+networkAbove {
					return
				}
				seen[q] = true
				spent[effort] += costOfAny + 1<<effort/4
				moves := s.measure(q, effort)
				if len(moves) > 1 && slices.ContainsFunc(moves, func(m sampleMove) bool { return m.Reaches }) {
					samples = append(samples, moves)
				}
			})
		}
	}
	return samples
}

// playedDownTo returns a position from a loosely played game, with just under some number of seeds in its pits.
func playedDownTo(game engine.Rules, seeds int, random *rand.Rand) pits {
	for {
		rules, _ := game.WithSeeds(min(seeds/(2*engine.Pits)+1+random.IntN(2), 5))
		p := rules.Start()
		for !p.Over() && pack(p).seeds() > seeds {
			p, _ = rules.After(p, Level(2+random.IntN(2)).Choose(rules, p, random))
		}
		if !p.Over() && pack(p).seeds() > seeds-2 {
			return pack(p)
		}
	}
}

// gatherSamples takes samples from many short proofs and a few long ones, each beside an endgame table of the size that it would grow.
func gatherSamples(random *rand.Rand) (samples []sample) {
	for _, rules := range []engine.Rules{engine.Marble, engine.Kalah} {
		e := builtEndgame(New(Options{}), variantOf(rules), 18)
		for range 100 {
			solved := 10 + random.IntN(6)
			samples = append(samples, samplesOf(rules, e, solved, playedDownTo(rules, solved+20+random.IntN(5), random), random)...)
		}
		for range 16 {
			samples = append(samples, samplesOf(rules, e, 18, playedDownTo(rules, 43+random.IntN(4), random), random)...)
		}
	}
	return samples
}
