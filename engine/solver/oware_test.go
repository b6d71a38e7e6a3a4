package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func owareGame(t *testing.T, from, moves string) engine.Game {
	p, err := engine.Oware.ParsePosition(from)
	enginetest.Must(t, err)
	game, err := engine.NewGame(engine.Oware, p).Replay(moves)
	enginetest.Must(t, err)
	return game
}

// anyOwareGame starts from seeds that are heaped at random, so that laps and empty rows are common.
func anyOwareGame(seeds, banked int, random *rand.Rand) engine.Game {
	for {
		var board engine.Board
		board[engine.South.Store()], board[engine.North.Store()] = banked, banked
		for left := seeds; left > 0; {
			heap := 1 + random.IntN(1+random.IntN(left))
			board[engine.Side(random.IntN(2)).Pit(1+random.IntN(engine.Pits))] += heap
			left -= heap
		}
		if p, err := engine.Oware.NewPosition(board, engine.South); err == nil {
			return engine.NewGame(engine.Oware, p)
		}
	}
}

func builtOwareEndgame(seeds int) *owareEndgame {
	e := &owareEndgame{}
	for int(e.seeds.Load()) < seeds {
		e.grow(1)
	}
	return e
}

// Random games meet every ending, and the search must see each as the engine does.
func TestTheOwareSearchPlaysByTheEnginesRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	endings := map[engine.EventKind]int{}
	for number := range enginetest.Thinned(2000) {
		game := anyOwareGame(2+random.IntN([]int{4, 70}[number%2]), 0, random)
		for !game.Position().Over() {
			s, p, lead := newOwareSearch(t.Context(), game, make(owareTable, 1))
			s.network = &network{} // so that a value is a margin in the stores
			var want []Choice
			for _, pit := range engine.Oware.Legal(game.Position()) {
				after, _ := game.Play(pit)
				want = append(want, Choice{Pit: pit, Value: owareSeed * after.Position().Margin(game.Position().Turn())})
				if next, _ := p.owarePlay(pit - 1); !after.Position().Over() && next != pack(after.Position()) {
					t.Fatalf("%s house %d: %x, and the engine reaches %s", game.Position(), pit, next, after.Position())
				}
			}
			if got := s.eachMove(p, lead, 1); !slices.Equal(got, want) {
				t.Fatalf("%s: %v, want %v", game.Position(), got, want)
			}
			game, _ = game.Play(atRandom(game, random))
		}
		for _, e := range game.Moves()[len(game.Moves())-1].Events {
			endings[e.Kind]++
		}
	}
	if endings[engine.Majority] == 0 || endings[engine.CannotFeed] == 0 || endings[engine.Repetition] == 0 {
		t.Errorf("the games ended by %v", endings)
	}
}

func TestTheOwareSearchDoesNotAllocate(t *testing.T) {
	s, p, lead := newOwareSearch(t.Context(), engine.NewGame(engine.Oware, engine.Oware.Start()), make(owareTable, 1<<8))
	if n := testing.AllocsPerRun(3, func() { s.bestMove(p, lead, 8) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

// gainWithin is the best that the mover can gain in some moves, by the engine. The stores are kept empty and level.
func gainWithin(p engine.Position, moves int, known map[[2]any]int) int {
	if moves == 0 {
		return 0
	}
	best, found := known[[2]any{p, moves}]
	if found {
		return best
	}
	best = -engine.MaxSeeds
	for _, m := range engine.Oware.Moves(p) {
		gain := m.After.Margin(m.Mover())
		if !m.After.Over() || m.Count(engine.Majority) > 0 {
			board := engine.Table{Board: p.Board()}.Apply(slices.DeleteFunc(m.Events, func(e engine.Event) bool { return e.Kind == engine.Sweep })...).Board
			board[engine.South.Store()], board[engine.North.Store()] = 0, 0
			gain = m.Seeds(engine.Capture) + board.Row(m.Mover()) - board.Row(m.Mover().Other())
			if next, err := engine.Oware.NewPosition(board, m.Mover().Other()); err == nil {
				gain = m.Seeds(engine.Capture) - gainWithin(next, moves-1, known)
			}
		}
		best = max(best, gain)
	}
	known[[2]any{p, moves}] = best
	return best
}

func TestOwaresEndgameTableAgreesWithLongPlayByTheEngine(t *testing.T) {
	e, known, random := builtOwareEndgame(4), map[[2]any]int{}, rand.New(rand.NewPCG(1, 1))
	for range 100 {
		p := anyOwareGame(2+random.IntN(3), 0, random).Position()
		if got, want := int(e.gains[pack(p).rank()]), gainWithin(p, 60, known); got != want {
			t.Errorf("%s: %d, want %d", p, got, want)
		}
	}
}

func TestAnOwareProofAndEstimateCountTheHistory(t *testing.T) {
	// North's only move brings the start round again, where each side takes one seed.
	game := owareGame(t, "0,0,0,0,0,1,3,0,0,0,0,0,1,2:S", "66112233445")
	want := Choice{5, -1, true}
	if got, err := New(Options{}).SolveGameMove(t.Context(), game, 5); err != nil || got != want {
		t.Errorf("proved %v (%v), want %v", got, err, want)
	}
	if got := EstimateGame(game); !slices.Equal(got, []Choice{{Pit: 5, Value: -1}}) {
		t.Errorf("estimated %v", got)
	}
}

// everyLine is the value of a house by the engine alone. It reports false if some line is longer than moves.
func everyLine(game engine.Game, pit, moves int) (value int, ended bool) {
	mover := game.Position().Turn()
	game, _ = game.Play(pit)
	if game.Position().Over() || moves == 1 {
		return game.Position().Margin(mover), game.Position().Over()
	}
	value = noMargin
	for _, reply := range engine.Oware.Legal(game.Position()) {
		theirs, ended := everyLine(game, reply, moves-1)
		if !ended {
			return 0, false
		}
		value = min(value, -theirs)
	}
	return value, true
}

func TestOwareIsProvedOnlyAsEveryLineWouldHaveIt(t *testing.T) {
	random, s, compared := rand.New(rand.NewPCG(1, 1)), New(Options{}), 0
	for range enginetest.Thinned(400) {
		game := anyOwareGame(2+random.IntN(3), 10, random)
		for !game.Position().Over() {
			pit := atRandom(game, random)
			if want, ended := everyLine(game, pit, 16); ended {
				compared++
				if got, err := s.SolveGameMove(t.Context(), game, pit); err != nil || got.Value != want {
					t.Fatalf("%s after %s: %v (%v), want %d", game.Rewind(0).Position(), game.Digits(), got, err, want)
				}
			}
			game, _ = game.Play(pit)
		}
	}
	if _, err := s.SolveGameMove(t.Context(), engine.NewGame(engine.Oware, engine.Oware.Start()), 1); err == nil || compared < 100 {
		t.Errorf("compared %d, and the start gave the error %v", compared, err)
	}
}

func TestOwaresTopOpponentMovesEvenWithNoTime(t *testing.T) {
	noTime, stop := context.WithCancel(t.Context())
	stop()
	game := owareGame(t, "5,0,0,3,1,1,0,0,0,0,0,0,0,0:S", "")
	if pit := New(Options{Memory: 1 << 20}).PlayGame(noTime, Perfect, game, rand.New(rand.NewPCG(1, 1))); pit != 4 && pit != 6 {
		t.Errorf("house %d does not feed", pit)
	}
}

func BenchmarkOwareSearch(b *testing.B) {
	nodes := 0
	for b.Loop() {
		s, p, lead := newOwareSearch(b.Context(), engine.NewGame(engine.Oware, engine.Oware.Start()), make(owareTable, owareTableBytes/8))
		s.bestMove(p, lead, 16)
		nodes = s.nodes
	}
	b.ReportMetric(float64(nodes), "nodes")
}
