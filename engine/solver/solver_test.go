package solver

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

// minimax is the plainest solver there is, on the engine's own moves.
type minimax map[engine.Position]int

func (known minimax) after(rules engine.Rules, m engine.Move) int {
	if m.After.Over() {
		return m.After.Margin(m.Mover())
	}
	value, found := known[m.After]
	if !found {
		value = -engine.MaxSeeds
		for _, reply := range rules.Moves(m.After) {
			value = max(value, known.after(rules, reply))
		}
		known[m.After] = value
	}
	if m.After.Turn() != m.Mover() {
		return -value
	}
	return value
}

func TestPackedMovesAreTheEngines(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		rules, p := enginetest.AnyRules(t), enginetest.AnyPosition(t, engine.MaxSeeds)
		if !isPacked(rules) {
			t.Skip("the plain search has these rules")
		}
		v := variantOf(rules)
		for !p.Over() {
			moves := rules.Moves(p)
			for _, m := range moves {
				var want pits
				if !m.After.Over() {
					want = pack(m.After)
				}
				share := v.perSeed*m.Banked() + m.Seeds(engine.Discard)
				if next, banked, again := v.play(pack(p), m.Pit-1); next != want || banked != share || again != (m.After.Turn() == m.Mover()) {
					t.Fatalf("%s pit %d: %x, banked %d, again %v; the engine reaches %s", p, m.Pit, next, banked, again, m.After)
				}
			}
			p = rapid.SampledFrom(moves).Draw(t, "move").After
		}
	})
}

func TestValuesAgreeWithMinimaxUnderAnyRules(t *testing.T) {
	// One small solver for all rules, so that a false hit or a bad eviction would show.
	s := New(Options{Memory: 1 << 20, Threads: 1})
	enginetest.Check(t, func(t *rapid.T) {
		rules, p, known := enginetest.AnyRules(t), enginetest.AnyPosition(t, 10), minimax{}
		choices, err := s.SolveEach(context.Background(), rules, p)
		enginetest.Must(t, err)
		for i, m := range rules.Moves(p) {
			if want := (Choice{m.Pit, known.after(rules, m), true}); choices[i] != want {
				t.Fatalf("got %v, want %v", choices[i], want)
			}
		}
		if best, err := s.Solve(context.Background(), rules, p); err != nil || !slices.Contains(Best(choices), best) {
			t.Fatalf("%v (%v) is not the best of %v", best, err, choices)
		}
	})
}

// The table is built from packed moves, which another test holds to the engine's. Fifteen seeds allow a full lap.
func TestEveryPositionInTheEndgameTableFollowsFromItsMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	built := map[variant]bool{}
	for _, rules := range enginetest.AllRules(t) {
		v, s := variantOf(rules), New(Options{})
		if v.relay || built[v] {
			continue
		}
		built[v] = true
		seeds := 9
		if rules.Capture() == engine.CaptureBoth && len(built) <= enginetest.Thinned(24) {
			seeds = 15
		}
		e := builtEndgame(s, v, seeds)
		for total := 2; total <= seeds; total++ {
			for own := 1; own < total; own++ {
				mine, theirs := rows(own), rows(total-own)
				for range 500 {
					p := pits{mine[random.IntN(len(mine))], theirs[random.IntN(len(theirs))]}
					if got, want := int(*e.slot(p)), bestShareByTable(e, p); got != want {
						t.Fatalf("%s %x: %d, want %d", rules, p, got, want)
					}
				}
			}
		}
	}
}

func builtEndgame(s *Solver, v variant, seeds int) *endgame {
	s.started.Do(s.prepare)
	e := s.endgameOf(v)
	for int(e.seeds.Load()) < seeds {
		e.grow(1, &s.spare)
	}
	return e
}

func bestShareByTable(e *endgame, p pits) (best int) {
	for open := p.mine.occupied(); open != 0; open &= open - 1 {
		next, share, again := e.play(p, open.lowest())
		if next.mine != 0 {
			share = shareAfter(e.total(p), share, again, int(*e.slot(next)))
		}
		best = max(best, share)
	}
	return best
}

func TestNoTwoPositionsShareARank(t *testing.T) {
	seen := map[uint64]bool{}
	for seeds := range 7 {
		for own := range seeds + 1 {
			for _, mine := range rows(own) {
				for _, theirs := range rows(seeds - own) {
					seen[pits{mine, theirs}.rank()] = true
				}
			}
		}
	}
	const positions = 18564 // 18 choose 12
	if len(seen) != positions || seen[positions] {
		t.Errorf("%d ranks, want %d with no gap", len(seen), positions)
	}
	if last := (pits{mine: engine.MaxSeeds}).rank(); last>>rankBits != 0 {
		t.Errorf("the last rank, %d, does not fit", last)
	}
}

func TestPublishedValues(t *testing.T) {
	type valued struct {
		Rules, Position string
		Value           int
		Moves           []*int
	}
	s := New(Options{Memory: 64 << 20})
	cases := enginetest.Cases[valued](t, "testdata/values.jsonl")
	for i, c := range cases {
		if i%(len(cases)/enginetest.Thinned(len(cases))) != len(cases)/enginetest.Thinned(len(cases))-1 {
			continue
		}
		rules, p := enginetest.Rules(t, c.Rules), enginetest.Position(t, c.Position)
		choices, err := s.SolveEach(t.Context(), rules, p)
		enginetest.Must(t, err)
		for _, choice := range choices {
			if want := *c.Moves[choice.Pit-1]; choice.Value != want || Best(choices)[0].Value != c.Value {
				t.Errorf("%s %s: %v, want %d for pit %d and %d at best", rules, p, choices, want, choice.Pit, c.Value)
			}
		}
	}
}

func TestTheStartOfEachGame(t *testing.T) {
	for name, want := range map[string]int{"marble,seeds=1": 2, "marble,seeds=2": 10, "marble": 2, "bao": 48} {
		rules := enginetest.Rules(t, name)
		if got, err := New(Options{}).Solve(t.Context(), rules, rules.Start()); err != nil || got.Value != want {
			t.Errorf("%s: %v (%v), want %d", name, got, err, want)
		}
	}
}

func TestCallersAndThreadsCanShareASolver(t *testing.T) {
	s := New(Options{Memory: 16 << 20, Threads: 2})
	var callers sync.WaitGroup
	for pit, want := range map[int]int{4: -2, 5: 2, 6: 0} {
		callers.Go(func() {
			if got, err := s.SolveMove(t.Context(), engine.Marble, engine.Marble.Start(), pit); err != nil || got.Value != want {
				t.Errorf("pit %d: %v (%v), want %d", pit, got, err, want)
			}
		})
	}
	callers.Wait()
}

func TestAStoppedSolveLeavesNothingFalseBehind(t *testing.T) {
	s, rules := New(Options{Threads: 1}), engine.Marble
	p := enginetest.Position(t, "1,5,5,0,4,1,2,5,4,0,4,4,0,1:N")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for range 10 {
		if _, err := s.Solve(stopped, rules, p); !errors.Is(err, context.Canceled) {
			t.Fatalf("error %v", err)
		}
	}
	if got, err := s.Solve(t.Context(), rules, p); err != nil || got != (Choice{5, 6, true}) {
		t.Errorf("got %v (%v)", got, err)
	}
}

func TestMemoryStaysWithinItsBound(t *testing.T) {
	const memory = 16 << 20
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heap()
	s := New(Options{Memory: memory})
	if idle := heap() - before; idle > 64<<10 {
		t.Errorf("a new solver takes %d bytes", idle)
	}
	s.prepare()
	s.enlarge()
	for _, rules := range engine.Games() {
		s.endgameOf(variantOf(rules)).grow(1<<30, &s.spare)
	}
	if used := heap() - before; used > memory || used < memory/2 {
		t.Errorf("%d bytes are in use, with %d allowed", used, memory)
	}
	runtime.KeepAlive(s)
}

func TestAnEstimateThatSeesTheEndIsExact(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		rules, p, known := enginetest.AnyRules(t), enginetest.AnyPosition(t, 4), minimax{}
		choices := Estimate(rules, p)
		for i, m := range rules.Moves(p) {
			if want := (Choice{Pit: m.Pit, Value: known.after(rules, m)}); choices[i] != want {
				t.Fatalf("got %v, want %v", choices[i], want)
			}
		}
	})
}

func ExampleSolver_Solve() {
	best, _ := New(Options{}).Solve(context.Background(), engine.Bao, engine.Bao.Start())
	fmt.Println(best.Pit, best.Value)
	// Output: 6 48
}
