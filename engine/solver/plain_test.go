package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

// withoutPackedGame makes a game unknown to the packed search, as a new one would be.
func withoutPackedGame(t *testing.T, game engine.Rules) {
	all := packedGames
	packedGames = slices.DeleteFunc(slices.Clone(all), func(r engine.Rules) bool { return r == game })
	t.Cleanup(func() { packedGames = all })
}

// wholeGameValue tries every line to its end, with its history, so it holds under any rules.
func wholeGameValue(game engine.Game, side engine.Side) int {
	p := game.Position()
	if p.Over() {
		return p.Margin(side)
	}
	var values []int
	for _, pit := range game.Rules().Legal(p) {
		next, _ := game.Play(pit)
		values = append(values, wholeGameValue(next, side))
	}
	if p.Turn() == side {
		return slices.Max(values)
	}
	return slices.Min(values)
}

// One solver meets the same boards under all rules, so a value kept for one would show in another.
func TestEveryGameAndHouseRuleIsSolvedByOneSearchOrTheOther(t *testing.T) {
	s := New(Options{Memory: 1 << 20, Threads: 1})
	for _, rules := range enginetest.AllRules(t) {
		// The seeds at the start and the mirror change nothing here, and the four games differ only by house rules.
		if rules.Name() != engine.Marble.Name() || rules.Seeds() != engine.Marble.Seeds() || rules.Clockwise() {
			continue
		}
		for _, text := range []string{"1,0,0,0,1,1,0,0,0,0,1,1,0,0:S", "0,0,0,1,0,2,3,0,1,0,0,0,1,1:N", "0,0,0,0,2,1,0,0,0,0,0,0,3,0:S"} {
			p, err := rules.ParsePosition(text)
			enginetest.Must(t, err)
			got, err := s.Solve(t.Context(), rules, p)
			want := wholeGameValue(engine.NewGame(rules, p), p.Turn())
			if err != nil || got.Value != want {
				t.Fatalf("%s %s: %v (%v), want %d", rules, p, got, err, want)
			}
		}
	}
}

func TestTheFourGamesKeepThePackedSearchUnderItsHouseRules(t *testing.T) {
	for _, text := range []string{"marble", "bao,relay=off", "kalah,seeds=6", "avalanche,capture=always"} {
		if !isPacked(enginetest.Rules(t, text)) {
			t.Errorf("%s has only the plain search", text)
		}
	}
}

func TestThePlainSearchAgreesWithMinimax(t *testing.T) {
	s := New(Options{})
	enginetest.Check(t, func(t *rapid.T) {
		rules, p, known := enginetest.AnyRules(t), enginetest.AnyPosition(t, 10), minimax{}
		var choices []Choice
		for _, m := range rules.Moves(p) {
			choices = append(choices, Choice{m.Pit, known.after(rules, m), true})
		}
		got, err := s.solvePlainly(context.Background(), rules, p, anyValue, 0)
		if err != nil || !slices.Contains(Best(choices), got) {
			t.Fatalf("%v (%v) is not the best of %v", got, err, choices)
		}
	})
}

func TestUnmodelledRulesAreSolvedWithoutTheSharedTables(t *testing.T) {
	withoutPackedGame(t, engine.Marble)
	s, rules := New(Options{}), enginetest.Rules(t, "marble,seeds=1")
	got, err := s.Solve(t.Context(), rules, rules.Start())
	if err != nil || got.Value != 2 || !got.Proved {
		t.Errorf("got %v (%v)", got, err)
	}
	if s.table.Load() != nil {
		t.Error("the packed search's table was used")
	}
}

func TestAPlainSearchThatIsStoppedProvesNothing(t *testing.T) {
	withoutPackedGame(t, engine.Kalah)
	s, start := New(Options{}), engine.Kalah.Start()
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := s.Solve(stopped, engine.Kalah, start); !errors.Is(err, context.Canceled) {
		t.Errorf("with no time: %v", err)
	}
	if _, err := s.solve(t.Context(), engine.Kalah, start, anyValue, 1000); !errors.Is(err, errBudget) {
		t.Errorf("with few nodes: %v", err)
	}
}

func TestAPlainEstimateThatSeesTheEndIsExact(t *testing.T) {
	withoutPackedGame(t, engine.Kalah)
	enginetest.Check(t, func(t *rapid.T) {
		p, known := enginetest.AnyPosition(t, 4), minimax{}
		choices := Estimate(engine.Kalah, p)
		for i, m := range engine.Kalah.Moves(p) {
			if want := (Choice{Pit: m.Pit, Value: known.after(engine.Kalah, m)}); choices[i] != want {
				t.Fatalf("got %v, want %v", choices[i], want)
			}
		}
	})
}

func TestAnOpponentLooksAheadUnderUnmodelledRules(t *testing.T) {
	withoutPackedGame(t, engine.Kalah)
	// Only pit 1 captures the nine.
	p := enginetest.Position(t, "1,0,1,1,0,0,0,0,0,0,0,9,1,0:S")
	for _, level := range []Level{3, 4, Perfect} {
		if pit := level.Choose(engine.Kalah, p, rand.New(rand.NewPCG(1, 1))); pit != 1 {
			t.Errorf("level %d played pit %d", level, pit)
		}
	}
}
