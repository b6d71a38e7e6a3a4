package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func TestTheFirstMovesOfEachGameNeedNoSearch(t *testing.T) {
	noTime, stop := context.WithCancel(t.Context())
	stop()
	s := New(Options{Openings: true})
	var visit func(rules engine.Rules, p engine.Position, movesLeft int)
	visit = func(rules engine.Rules, p engine.Position, movesLeft int) {
		choices, err := s.SolveEach(noTime, rules, p)
		enginetest.Must(t, err)
		for i, m := range rules.Moves(p) {
			if movesLeft == 0 {
				break
			}
			next, err := s.Solve(noTime, rules, m.After)
			enginetest.Must(t, err)
			if m.After.Turn() != m.Mover() {
				next.Value = -next.Value
			}
			if choices[i].Value != next.Value {
				t.Errorf("%s %s: pit %d is worth %d, and leads to %d", rules, p, m.Pit, choices[i].Value, next.Value)
			}
			visit(rules, m.After, movesLeft-1)
		}
	}
	for _, rules := range packedGames {
		visit(rules, rules.Start(), 2)
		visit(rules.WithClockwise(true), rules.Start().Mirror(), 0)
	}
	if s.table.Load() != nil {
		t.Error("the solver began a search")
	}
}

func TestTheOpeningTableHasThePublishedValues(t *testing.T) {
	for rules, want := range map[engine.Rules]Choice{
		engine.Marble: {5, 2, true}, engine.Bao: {6, 48, true}, engine.Kalah: {3, 8, true},
	} {
		if got, err := New(Options{Openings: true}).Solve(t.Context(), rules, rules.Start()); err != nil || got != want {
			t.Errorf("%s: %v (%v), want %v", rules, got, err, want)
		}
	}
}

func TestOtherRulesAndPlainSolversDoNotUseTheOpeningTable(t *testing.T) {
	start := engine.Kalah.Start()
	if known := New(Options{}).opening(engine.Kalah, start); known != nil {
		t.Errorf("without the option: %v", known)
	}
	for _, rules := range []string{"kalah,sweep=none", "kalah,again=capture", "marble,seeds=4"} {
		if known := New(Options{Openings: true}).opening(enginetest.Rules(t, rules), start); known != nil {
			t.Errorf("%s: %v", rules, known)
		}
	}
}

func TestASampleOfTheOpeningTableIsProvedAgain(t *testing.T) {
	// A pit of Kalah or Avalanche takes seconds, so the quick tests prove none.
	wanted := map[engine.Rules]int{
		engine.Marble: enginetest.Thinned(20), engine.Bao: enginetest.Thinned(20),
		engine.Avalanche: enginetest.Thinned(20) / 5, engine.Kalah: enginetest.Thinned(20) / 10,
	}
	random, s := rand.New(rand.NewPCG(1, 1)), New(Options{Threads: 1})
	lines := slices.Collect(strings.Lines(openingsFile))
	for _, i := range random.Perm(len(lines)) {
		rules, p, values, err := readOpening(lines[i])
		enginetest.Must(t, err)
		if wanted[rules] == 0 {
			continue
		}
		wanted[rules]--
		want := values[random.IntN(len(values))]
		if got, err := s.SolveMove(t.Context(), rules, p, want.Pit); err != nil || got != want {
			t.Errorf("%s %s: %v (%v), and the table has %v", rules, p, got, err, want)
		}
	}
	if wanted[engine.Marble]+wanted[engine.Bao]+wanted[engine.Kalah]+wanted[engine.Avalanche] > 0 {
		t.Errorf("the table is too short for %v", wanted)
	}
}
