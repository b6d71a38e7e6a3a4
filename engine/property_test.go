package engine_test

import (
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

func forAnyMove(t *testing.T, property func(*rapid.T, engine.Rules, engine.Move)) {
	t.Helper()
	et.Check(t, func(t *rapid.T) {
		rules := et.AnyRules(t)
		for _, move := range rules.Moves(et.AnyPosition(t, engine.MaxSeeds)) {
			property(t, rules, move)
		}
	})
}

func total(b engine.Board) int {
	return b.Row(engine.South) + b.Row(engine.North) + b[engine.South.Store()] + b[engine.North.Store()]
}

func TestNoSeedIsMadeOrLost(t *testing.T) {
	forAnyMove(t, func(t *rapid.T, _ engine.Rules, m engine.Move) {
		if total(m.After.Board())+m.Seeds(engine.Discard) != total(m.Before.Board()) {
			t.Fatalf("%v became %v", m.Before, m.After)
		}
	})
}

func TestReplayingEventsGivesThePosition(t *testing.T) {
	forAnyMove(t, func(t *rapid.T, rules engine.Rules, m engine.Move) {
		table := engine.Table{Board: m.Before.Board()}
		for _, e := range m.Events {
			table = table.Apply(e)
			if table.Hand < 0 || table.Board[e.Cell] < 0 {
				t.Fatalf("%+v moves seeds that are not there", e)
			}
		}
		quiet, err := rules.After(m.Before, m.Pit)
		et.Must(t, err)
		if table != (engine.Table{Board: m.After.Board()}) || quiet != m.After {
			t.Fatalf("events give %v, After gives %v, Play gives %v", table, quiet, m.After)
		}
	})
}

func TestNorthMirrorsSouth(t *testing.T) {
	forAnyMove(t, func(t *rapid.T, rules engine.Rules, m engine.Move) {
		mirrored, err := rules.After(m.Before.Mirror(), m.Pit)
		et.Must(t, err)
		if mirrored != m.After.Mirror() {
			t.Fatalf("got %v, want %v", mirrored, m.After.Mirror())
		}
	})
}

func TestEveryGameEnds(t *testing.T) {
	et.Check(t, func(t *rapid.T) {
		rules := et.AnyRules(t)
		p, discarded := rules.Start(), 0
		// A move banks a seed or brings seeds nearer their store, so this bound is safe.
		for range engine.MaxSeeds * engine.MaxSeeds * engine.Pits {
			if p.Over() {
				break
			}
			move := rapid.SampledFrom(rules.Moves(p)).Draw(t, "move")
			p, discarded = move.After, move.Seeds(engine.Discard)
		}
		if !p.Over() || p.Score(engine.South)+p.Score(engine.North)+discarded != 2*engine.Pits*rules.Seeds() {
			t.Fatalf("stopped at %v", p)
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	forAnyMove(t, func(t *rapid.T, rules engine.Rules, m engine.Move) {
		if et.Position(t, m.After.String()) != m.After || et.Rules(t, rules.String()) != rules {
			t.Fatalf("%v or %v reads back differently", m.After, rules)
		}
	})
}
