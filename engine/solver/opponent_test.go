package solver

import (
	"context"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

// A player picks a pit in an unfinished position.
type player func(engine.Game, *rand.Rand) int

func legal(game engine.Game) []int { return game.Rules().Legal(game.Position()) }

func atRandom(game engine.Game, random *rand.Rand) int {
	pits := legal(game)
	return pits[random.IntN(len(pits))]
}

// habits are ways to play without thinking, which a child soon tries.
var habits = map[string]player{
	"nearest":  func(game engine.Game, _ *rand.Rand) int { return slices.Max(legal(game)) },
	"farthest": func(game engine.Game, _ *rand.Rand) int { return slices.Min(legal(game)) },
}

// appSolver is set up as the app's is.
func appSolver() *Solver { return New(Options{Memory: 128 << 20, Threads: 1, Openings: true}) }

func (s *Solver) at(level Level) player {
	return func(game engine.Game, random *rand.Rand) int {
		return s.PlayGame(context.Background(), level, game, random)
	}
}

// match is a run of games in which the seats are swapped each time.
type match struct {
	rules engine.Rules
	games int
	// varied plays the first two or three moves of each pair of games at random.
	varied bool
}

// play returns a's share of wins and of losses, and how many of the games were different.
func (m match) play(t *testing.T, a, b player) (won, lost float64, different int) {
	seen := map[string]bool{}
	for number := range m.games {
		random := rand.New(rand.NewPCG(uint64(number/2), 2))
		seat, game := engine.Side(number%2), engine.NewGame(m.rules, m.rules.Start())
		for !game.Position().Over() {
			mover := b
			if game.Position().Turn() == seat {
				mover = a
			}
			if m.varied && len(game.Moves()) < 2+number/2%2 {
				mover = atRandom
			}
			var err error
			game, err = game.Play(mover(game, random))
			enginetest.Must(t, err)
		}
		seen[game.Digits()] = true
		if margin := game.Position().Margin(seat); margin > 0 {
			won++
		} else if margin < 0 {
			lost++
		}
	}
	return won / float64(m.games), lost / float64(m.games), len(seen)
}

func TestTappingAtRandomUsuallyBeatsTheGentleOpponent(t *testing.T) {
	for _, rules := range engine.Games() {
		games := 400
		if rules.IsOware() {
			games = enginetest.Thinned(games) // they are long
		}
		won, lost, _ := match{rules, games, true}.play(t, appSolver().at(Gentle), atRandom)
		t.Logf("%s: wins %.2f, loses %.2f", rules, won, lost)
		if lost < 0.7 {
			t.Fail()
		}
	}
}

var allSlowGames = flag.Bool("slow-games", false, "play 40 games in every one of level 5's slow matches, where some have only a few")

// gamesAt is how many games a level's match has. The quick tests leave Perfect's out.
// Where it thinks for long, the match has only fewGames.
func gamesAt(level Level, rules engine.Rules, games, fewGames int) int {
	switch {
	case level < Perfect:
		return enginetest.Thinned(games)
	case enginetest.Thinned(games) < games:
		return 0
	case rules == engine.Marble || rules == engine.Bao:
		return games
	case *allSlowGames:
		return 40
	case rules.IsOware():
		return 6 // each has a hundred moves
	}
	return fewGames
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, rules := range engine.Games() {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			s := appSolver()
			for _, level := range Levels()[1:] {
				games := gamesAt(level, rules, 400, 40)
				if games == 0 {
					continue
				}
				won, lost, _ := match{rules, games, true}.play(t, s.at(level), s.at(level-1))
				score := (1 + won - lost) / 2
				t.Logf("%s: level %d scores %.2f in %d games", rules, level, score, games)
				if score < 0.6 {
					t.Fail()
				}
			}
		})
	}
}

func TestNoHabitBeatsTheTopLevels(t *testing.T) {
	for _, rules := range engine.Games() {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			s := appSolver()
			for _, level := range []Level{4, Perfect} {
				for name, habit := range habits {
					games := gamesAt(level, rules, 200, 10)
					if games == 0 {
						continue
					}
					won, _, different := match{rules, games, false}.play(t, habit, s.at(level))
					t.Logf("%s: %s wins %.3f of %d games against level %d; %d are different", rules, name, won, games, level, different)
					if won > 0.05 || different <= 2 {
						t.Fail()
					}
				}
			}
		})
	}
}

func TestPerfectPlaysEveryBestMoveOrElseATrickiestOne(t *testing.T) {
	s := New(Options{Memory: 1 << 20, Threads: 1})
	enginetest.Check(t, func(t *rapid.T) {
		rules, p, known := enginetest.AnyRules(t), enginetest.AnyPosition(t, 7), minimax{}
		var values, tricks []Choice
		for _, m := range rules.Moves(p) {
			if m.After.Turn() == m.Mover() {
				return // the replies would depend on which best move comes next
			}
			value, ways := known.after(rules, m), 0
			for _, reply := range rules.Moves(m.After) {
				if known.after(rules, reply) <= 0 {
					ways++
				}
			}
			values = append(values, Choice{Pit: m.Pit, Value: value})
			tricks = append(tricks, Choice{Pit: m.Pit, Value: 1000*ways + value})
		}
		wanted := Best(values)
		if wanted[0].Value < 0 {
			wanted = Best(tricks)
		}
		want, got := map[int]bool{}, map[int]bool{}
		for _, choice := range wanted {
			want[choice.Pit] = true
		}
		random := rand.New(rand.NewPCG(1, 1))
		for range 60 {
			got[s.Play(context.Background(), Perfect, rules, p, random)] = true
		}
		if !maps.Equal(got, want) {
			t.Fatalf("played %v, want %v", got, want)
		}
	})
}

func TestOnlyThePerfectOpponentWinsARelayGameOnItsFirstTurn(t *testing.T) {
	for _, level := range Levels() {
		s, wins := New(Options{Threads: 1}), 0
		for seed := range uint64(100) {
			p, random := engine.Bao.Start(), rand.New(rand.NewPCG(seed, 1))
			for p.Turn() == engine.South {
				p, _ = engine.Bao.After(p, s.Play(t.Context(), level, engine.Bao, p, random))
			}
			if p.Score(engine.South) > 24 {
				wins++
			}
		}
		if (wins > 0) != level.PlansChains() {
			t.Errorf("level %d won %d games of 100 at once", level, wins)
		}
	}
}

func TestAFinishedGameHasNoEstimates(t *testing.T) {
	if got := Estimate(engine.Marble, enginetest.Position(t, "0,0,0,0,0,0,10,0,0,0,0,0,0,5:-")); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
