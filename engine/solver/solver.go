// Package solver finds what a position is worth: exactly where it has the
// time, and by estimate where it has not. It also plays the computer opponents.
//
// A value is the final margin, stores included, for the side to move, with best play by both.
//
// There are two exact searches. The packed search is fast, has its own move code, and models only some
// rules (variant.go). All other rules go to the plain search, which plays through the engine (plain.go).
// Oware's estimates and opponents have a third search (oware.go).
package solver

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"mancala/engine"
)

// Options bound what a Solver uses. The zero value suits one long solve.
type Options struct {
	// Memory is the most bytes for all tables. The default is 320 MB.
	Memory int
	// Threads is how many may work on one position. The default is one for each processor.
	Threads int
	// Openings answers the first moves of the named games from a table, with no search.
	Openings bool
	// Narrowed, if set, is told the range left for a value during a packed search, from any thread.
	Narrowed func(least, most int)
}

// Solver keeps what the packed search has proved for later calls. Its
// methods may be called at the same time.
type Solver struct {
	options  Options
	table    atomic.Pointer[table]
	endgames sync.Map // variant to *endgame
	// spare is the bytes left for endgame layers.
	spare atomic.Int64
	nodes atomic.Int64

	oware owareTables

	started, enlarged, owareStarted sync.Once
}

const (
	defaultMemory = 320 << 20
	// Touching fresh memory costs more than a short solve, so the table starts small.
	firstTableBytes = 4 << 20
	longSolveNodes  = 750_000
)

// New returns a solver. It takes memory only as it comes to need it.
func New(options Options) *Solver {
	options.Memory = cmp.Or(max(options.Memory, 0), defaultMemory)
	options.Threads = cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0))
	return &Solver{options: options}
}

// Nodes returns how many positions the solver has searched, to the nearest few thousand.
func (s *Solver) Nodes() int64 { return s.nodes.Load() }

// tableBytes is the table's part of the memory. The endgames have the rest.
func (s *Solver) tableBytes() int { return s.options.Memory / 4 }

func (s *Solver) prepare() {
	first := newTable(min(firstTableBytes, s.tableBytes()))
	s.table.Store(&first)
	s.spare.Store(int64(s.options.Memory - s.tableBytes() - len(first)*bucketBytes))
}

func (s *Solver) endgameOf(v variant) *endgame {
	e, found := s.endgames.Load(v)
	if !found {
		e, _ = s.endgames.LoadOrStore(v, &endgame{variant: v})
	}
	return e.(*endgame)
}

func (s *Solver) enlarge() {
	if s.tableBytes() > firstTableBytes {
		whole := newTable(s.tableBytes())
		s.table.Load().copyTo(whole)
		s.table.Store(&whole)
	}
}

// Choice is a pit and the position's value if it is played.
type Choice struct {
	Pit   int
	Value int
	// Proved tells an exact value from an estimate.
	Proved bool
}

var errBudget = errors.New("the search used up its nodes")

func whyStopped(ctx context.Context) error { return cmp.Or(ctx.Err(), errBudget) }

// Solve returns a best pit and the exact value, or the context's error. A
// finished game is engine.ErrGameOver.
func (s *Solver) Solve(ctx context.Context, rules engine.Rules, p engine.Position) (Choice, error) {
	return s.solve(ctx, rules, p, anyValue, 0)
}

// window is the values that a solve must tell apart. One outside it comes back as the nearer end, and costs less to prove.
type window struct{ least, most int }

var anyValue = window{-noMargin, noMargin}

func (w window) clamp(value int) int { return min(max(value, w.least), w.most) }

// forOtherSide is the same window on the other side's values.
func (w window) forOtherSide() window { return window{-w.most, -w.least} }

// solve is Solve within a window, and within a budget of nodes unless that is 0.
func (s *Solver) solve(ctx context.Context, rules engine.Rules, p engine.Position, w window, budget int64) (best Choice, err error) {
	switch known := s.opening(rules, p); {
	case p.Over():
		return Choice{}, engine.ErrGameOver
	case known != nil:
		best = Best(known)[0]
	case isPacked(rules):
		best, err = s.solvePacked(ctx, rules, p, w, budget)
	default:
		best, err = s.solvePlainly(ctx, rules, p, w, budget)
	}
	if err != nil {
		return Choice{}, err
	}
	return Choice{best.Pit, w.clamp(best.Value), true}, nil
}

func (s *Solver) solvePacked(ctx context.Context, rules engine.Rules, p engine.Position, w window, budget int64) (Choice, error) {
	s.started.Do(s.prepare)
	packed, v := pack(p), variantOf(rules)
	value := func(share int) int { return p.Margin(p.Turn()) + v.margin(packed, share) }
	j := &job{ctx: ctx, solver: s, variantID: v.id(), endgame: s.endgameOf(v), budget: budget}
	j.shares = window{0, v.total(packed)}
	for j.shares.least < j.shares.most && value(j.shares.least+1) <= w.least {
		j.shares.least++
	}
	for j.shares.least < j.shares.most && value(j.shares.most-1) >= w.most {
		j.shares.most--
	}
	if tell := s.options.Narrowed; tell != nil {
		j.bounds = func(least, most int) { tell(value(least), value(most)) }
	}
	share, pit, proved := j.run(packed, s.options.Threads)
	if !proved {
		return Choice{}, whyStopped(ctx)
	}
	return Choice{pit, value(share), true}, nil
}

// SolveMove returns the exact value of playing a pit.
func (s *Solver) SolveMove(ctx context.Context, rules engine.Rules, p engine.Position, pit int) (Choice, error) {
	return s.solveMove(ctx, rules, p, pit, anyValue, 0)
}

func (s *Solver) solveMove(ctx context.Context, rules engine.Rules, p engine.Position, pit int, w window, budget int64) (Choice, error) {
	after, err := rules.After(p, pit)
	if err != nil {
		return Choice{}, err
	}
	if after.Over() {
		return Choice{pit, w.clamp(after.Margin(p.Turn())), true}, nil
	}
	for _, known := range s.opening(rules, p) {
		if known.Pit == pit {
			return Choice{pit, w.clamp(known.Value), true}, nil
		}
	}
	sign := 1
	if after.Turn() != p.Turn() {
		sign, w = -1, w.forOtherSide()
	}
	next, err := s.solve(ctx, rules, after, w, budget)
	if err != nil {
		return Choice{}, err
	}
	return Choice{pit, sign * next.Value, true}, nil
}

// SolveEach returns the exact value of every legal pit, in order.
func (s *Solver) SolveEach(ctx context.Context, rules engine.Rules, p engine.Position) ([]Choice, error) {
	var choices []Choice
	for _, pit := range rules.Legal(p) {
		choice, err := s.SolveMove(ctx, rules, p, pit)
		if err != nil {
			return nil, err
		}
		choices = append(choices, choice)
	}
	return choices, nil
}

// Best returns the choices that share the highest value.
func Best(choices []Choice) []Choice {
	var best []Choice
	for _, c := range choices {
		if len(best) == 0 || c.Value > best[0].Value {
			best = []Choice{c}
		} else if c.Value == best[0].Value {
			best = append(best, c)
		}
	}
	return best
}
