package coach

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

func isEstimate(value solver.Choice) bool { return !value.Proved }

func TestABoardAndAReviewAreEstimatedAtOnceAndThenFillIn(t *testing.T) {
	rules, start, c := engine.Kalah, enginetest.Position(t, "2,2,2,2,2,3,0,2,2,2,2,2,3,0:S"), New()
	game, err := engine.NewGame(rules, start).Replay("56")
	enginetest.Must(t, err)
	for range cap(c.slots) {
		c.slots <- struct{}{}
	}
	values, board := c.ValuesSoFar(t.Context(), game.Rewind(0))
	review, reviewed := c.ReviewSoFar(t.Context(), game)
	if len(values) != engine.Pits || !slices.ContainsFunc(values, isEstimate) || !board.Proving || review[0].Best.Proved || !reviewed.Proving {
		t.Fatalf("with no processor free: %v %+v, and %v %+v", values, board, review[0], reviewed)
	}
	for range cap(c.slots) {
		c.background.releaseSlot()
	}
	for board.Proving || reviewed.Proving {
		values, board = c.ValuesSoFar(t.Context(), game.Rewind(0))
		review, reviewed = c.ReviewSoFar(t.Context(), game)
	}
	want, err := solver.New(solver.Options{Threads: 1}).SolveEach(t.Context(), rules, start)
	enginetest.Must(t, err)
	if !slices.Equal(values, want) {
		t.Errorf("the board has %v, not %v", values, want)
	}
	if first := review[0]; first.Played != want[game.Moves()[0].Pit-1] || first.Best.Value != solver.Best(want)[0].Value {
		t.Errorf("the review has %+v, where the pits are worth %v", first, want)
	}
}

func TestTheBestLineEndsOnTheValueOfTheBoard(t *testing.T) {
	rules := enginetest.Rules(t, "marble,seeds=2") // a win by 10
	start := engine.NewGame(rules, rules.Start())
	line, proved := patient.BestLine(t.Context(), start, 100)
	if end := line.Position(); !proved || !end.Over() || end.Margin(engine.South) != 10 {
		t.Errorf("%s ends at %s, proved: %t", line.Digits(), end, proved)
	}
	if short, _ := patient.BestLine(t.Context(), start, 3); len(short.Moves()) != 3 {
		t.Errorf("a line of at most 3 moves is %s", short.Digits())
	}
	large := enginetest.Rules(t, "kalah,seeds=6")
	if _, proved := WithBudget(0).BestLine(t.Context(), engine.NewGame(large, large.Start()), 2); proved {
		t.Error("a guess is called proved")
	}
}

var boards = flag.Int("boards", 20, "how many boards of each game BenchmarkExactWithin20Seconds tries")

// earlyBoard is the position after 3 to 12 seeded random moves.
func earlyBoard(rules engine.Rules, seed int) engine.Position {
	random := rand.New(rand.NewPCG(uint64(seed), 16))
	for {
		p := rules.Start()
		for range 3 + seed%10 {
			if pits := rules.Legal(p); len(pits) > 0 {
				p = played(rules, p, pits[random.IntN(len(pits))]).After
			}
		}
		if !p.Over() {
			return p
		}
	}
}

// BenchmarkExactWithin20Seconds opens one board after another on one coach, as a page does, and
// reports the share on which every pit is proved within 20 s. Run it with -benchtime 1x -boards N.
func BenchmarkExactWithin20Seconds(b *testing.B) {
	const allowed = 20 * time.Second
	for _, rules := range []engine.Rules{engine.Kalah, engine.Avalanche} {
		b.Run(rules.Name(), func(b *testing.B) {
			var waits []time.Duration
			for b.Loop() {
				c := New()
				for seed := range *boards {
					p := earlyBoard(rules, seed)
					waits = append(waits, timeUntilExact(b, c, rules, p, allowed))
					if waits[len(waits)-1] > allowed {
						b.Logf("not exact in time: %s", p)
						time.Sleep(jobLease) // the next board starts on an idle coach
					}
				}
			}
			slices.Sort(waits)
			exact, _ := slices.BinarySearch(waits, allowed+1)
			b.ReportMetric(100*float64(exact)/float64(len(waits)), "%exact")
			b.ReportMetric(waits[len(waits)/2].Seconds(), "median-s")
			b.ReportMetric(float64(len(waits)), "boards")
		})
	}
}

// timeUntilExact stops asking once more than the allowed time has passed.
func timeUntilExact(b *testing.B, c *Coach, rules engine.Rules, p engine.Position, allowed time.Duration) time.Duration {
	began := time.Now()
	for {
		values, _ := c.ValuesSoFar(b.Context(), engine.NewGame(rules, p)) // it waits a moment
		if waited := time.Since(began); waited > allowed || !slices.ContainsFunc(values, isEstimate) {
			return waited
		}
	}
}
