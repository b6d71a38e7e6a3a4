package coach

import (
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func TestReasonsAreTrueUnderAnyHouseRules(t *testing.T) {
	given := map[Idea]int{}
	enginetest.Check(t, func(t *rapid.T) {
		rules := enginetest.AnyRules(t)
		// Every move of a small game, since the house rules matter most near its end.
		for p := enginetest.AnyPosition(t, 18); !p.Over(); p = rapid.SampledFrom(rules.Moves(p)).Draw(t, "move").After {
			for _, m := range rules.Moves(p) {
				h := Hint{Reason: reasonFor(rules, []engine.Move{m}), Line: []engine.Move{m}}
				given[h.Idea]++
				if h.Idea != NoSimpleIdea && !holds(t, rules, p, h) {
					t.Fatalf("%s %s, pit %d: %+v is false", rules, p, m.Pit, h.Reason)
				}
			}
		}
	})
	if len(given) < 7 {
		t.Errorf("the reasons were %v", given)
	}
}

func TestAMoveIsNotSaidToGiveNothingAwayIfTheReplyEndsTheGameAndTakesTheRow(t *testing.T) {
	p := enginetest.Position(t, "2,0,0,1,0,0,0,0,0,0,0,0,1,0:S")
	for rules, want := range map[string]Idea{"avalanche": KeepsAMove, "avalanche,sweep=out": NoSimpleIdea, "avalanche,sweep=none": NoSimpleIdea} {
		parsed := enginetest.Rules(t, rules)
		if got := reasonFor(parsed, []engine.Move{played(parsed, p, 1)}).Idea; got != want {
			t.Errorf("%s: %s", rules, got)
		}
	}
}

func TestAProvedLossOfOneIsNeverTakenForNone(t *testing.T) {
	odd := 0
	enginetest.Check(t, func(t *rapid.T) {
		rules, p := enginetest.Rules(t, "kalah,sweep=none"), enginetest.AnyPosition(t, 8)
		for _, m := range rules.Moves(p) {
			cost := patient.compareWithBest(t.Context(), engine.NewGame(rules, p), m.Pit)
			odd += cost.Margin() % 2
			if (cost.Seeds() == 0) != (cost.Played.Value == cost.Best.Value) {
				t.Fatalf("%s, pit %d: %+v costs %d", p, m.Pit, cost, cost.Seeds())
			}
		}
	})
	if odd == 0 {
		t.Error("no loss was odd")
	}
}
