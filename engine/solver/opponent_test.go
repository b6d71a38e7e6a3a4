package solver

import (
	"math/rand/v2"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

const atRandom Level = 0

// match plays games from random openings, each from both seats, and returns a's share of wins and of losses.
func match(t *testing.T, s *Solver, rules engine.Rules, games int, a, b Level) (won, lost float64) {
	for game := range games {
		random := rand.New(rand.NewPCG(uint64(game/2), 2))
		seat, p := engine.Side(game%2), rules.Start()
		for n := 0; !p.Over(); n++ {
			level, pits := b, rules.Legal(p)
			if p.Turn() == seat {
				level = a
			}
			pit := pits[random.IntN(len(pits))]
			if n >= 2+game/2%2 && level != atRandom {
				pit = s.Play(t.Context(), level, rules, p, random)
			}
			var err error
			p, err = rules.After(p, pit)
			enginetest.Must(t, err)
		}
		if p.Margin(seat) > 0 {
			won++
		} else if p.Margin(seat) < 0 {
			lost++
		}
	}
	return won / float64(games), lost / float64(games)
}

func TestTappingAtRandomUsuallyBeatsTheGentleOpponent(t *testing.T) {
	for _, rules := range engine.Games() {
		won, lost := match(t, New(Options{}), rules, 400, Gentle, atRandom)
		t.Logf("%s: wins %.2f, loses %.2f", rules, won, lost)
		if lost < 0.7 {
			t.Fail()
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Marble, engine.Bao} {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			s := New(Options{Memory: 64 << 20, Threads: 1})
			for _, level := range Levels()[1:] {
				won, lost := match(t, s, rules, enginetest.Thinned(400), level, level-1)
				score := (1 + won - lost) / 2
				t.Logf("level %d scores %.2f", level, score)
				if score < 0.6 {
					t.Fail()
				}
			}
		})
	}
}

func TestOnlyThePerfectOpponentWinsARelayGameOnItsFirstTurn(t *testing.T) {
	for _, level := range Levels() {
		s, wins := New(Options{Threads: 1}), 0
		for seed := range uint64(20) {
			p, random := engine.Bao.Start(), rand.New(rand.NewPCG(seed, 1))
			for p.Turn() == engine.South {
				p, _ = engine.Bao.After(p, s.Play(t.Context(), level, engine.Bao, p, random))
			}
			if p.Score(engine.South) > 24 {
				wins++
			}
		}
		if (wins > 0) != level.PlansChains() {
			t.Errorf("level %d won %d games of 20 at once", level, wins)
		}
	}
}

func TestAFinishedGameHasNoEstimates(t *testing.T) {
	if got := Estimate(engine.Marble, enginetest.Position(t, "0,0,0,0,0,0,10,0,0,0,0,0,0,5:-")); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
