package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func minimax(rules engine.Rules, p engine.Position, side engine.Side, depth int) int {
	if depth == 0 || p.Over() {
		return p.Margin(side)
	}
	var values []int
	for _, move := range rules.Moves(p) {
		values = append(values, minimax(rules, move.After, side, depth-1))
	}
	if p.Turn() == side {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func TestLookaheadFindsEveryBestPit(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		rules, p := enginetest.AnyRules(t), enginetest.AnyPosition(t, 30)
		const depth = 4
		pits, margin := Lookahead(rules, p, depth)
		if want := minimax(rules, p, p.Turn(), depth); margin != want {
			t.Fatalf("margin %d, want %d", margin, want)
		}
		for _, move := range rules.Moves(p) {
			best := minimax(rules, move.After, p.Turn(), depth-1) == margin
			if best != slices.Contains(pits, move.Pit) {
				t.Fatalf("pits %v, but pit %d being best is %v", pits, move.Pit, best)
			}
		}
	})
}

type player func(engine.Rules, engine.Position, *rand.Rand) int

func atRandom(rules engine.Rules, p engine.Position, random *rand.Rand) int {
	pits := rules.Legal(p)
	return pits[random.IntN(len(pits))]
}

// winRate plays games from random openings, with seats swapped each time.
func winRate(t *testing.T, rules engine.Rules, games int, a, b player) float64 {
	random := rand.New(rand.NewPCG(1, 2))
	wins := 0
	for game := range games {
		seat, p := engine.Side(game%2), rules.Start()
		for n := 0; !p.Over(); n++ {
			choose := b
			if n < 2 {
				choose = atRandom
			} else if p.Turn() == seat {
				choose = a
			}
			var err error
			p, err = rules.After(p, choose(rules, p, random))
			enginetest.Must(t, err)
		}
		if p.Margin(seat) > 0 {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

func TestTappingAtRandomUsuallyBeatsTheGentleOpponent(t *testing.T) {
	for _, rules := range engine.Games() {
		if rate := winRate(t, rules, 400, atRandom, Gentle.Choose); rate < 0.7 {
			t.Errorf("%s: random play wins only %.2f", rules, rate)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Marble, engine.Bao} {
		for _, level := range Levels()[1:] {
			if rate := winRate(t, rules, 20, level.Choose, (level - 1).Choose); rate < 0.7 {
				t.Errorf("%s: level %d wins only %.2f", rules, level, rate)
			}
		}
	}
}
