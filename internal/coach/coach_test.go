package coach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

var patient = WithBudget(time.Hour)

func atStart(rules engine.Rules) engine.Game { return engine.NewGame(rules, rules.Start()) }

// played makes a move that the test knows to be legal.
func played(rules engine.Rules, p engine.Position, pit int) engine.Move {
	_, m := after(engine.NewGame(rules, p), pit)
	return m
}

// playedOut is a seeded game between random play and level 3.
func playedOut(t enginetest.Failer, rules engine.Rules, seed int) engine.Game {
	game, random := engine.NewGame(rules, rules.Start()), rand.New(rand.NewPCG(uint64(seed), 4))
	for p := game.Position(); !p.Over(); p = game.Position() {
		pits := rules.Legal(p)
		pit := pits[random.IntN(len(pits))]
		if p.Turn() == engine.Side(seed%2) {
			pit = solver.Level(3).Choose(rules, p, random)
		}
		var err error
		game, err = game.Play(pit)
		enginetest.Must(t, err)
	}
	return game
}

// table follows each seed of a position through events, by the cell that it started in.
// A hand may drop its seeds in any order, so a place lists every start that it could hold.
type table [engine.Cells + 1][]engine.Cell

const hand = engine.Cells

func tableOf(p engine.Position) (seeds table) {
	for cell := range engine.Cell(engine.Cells) {
		if p.Seeds(cell) > 0 {
			seeds[cell] = []engine.Cell{cell}
		}
	}
	return seeds
}

// after returns the table after a move, and the starts of the seeds that it captured, that their owner lost at the end, or that ended up beyond the owner's row and store.
func (seeds table) after(m engine.Move, owner engine.Side) (_ table, lost []engine.Cell) {
	for _, e := range m.Events {
		switch e.Kind {
		case engine.Lift, engine.Relay:
			seeds[hand], seeds[e.Cell] = seeds[e.Cell], nil
			if m.Mover() != owner {
				lost = append(lost, seeds[hand]...)
			}
		case engine.Drop:
			seeds[e.Cell] = slices.Compact(slices.Sorted(slices.Values(slices.Concat(seeds[e.Cell], seeds[hand]))))
			if e.Cell.Owner() != owner {
				lost = append(lost, seeds[hand]...)
			}
		case engine.Capture:
			if m.Mover() != owner {
				lost = append(lost, seeds[e.Cell]...)
			}
			seeds[e.Cell] = nil
		case engine.Sweep, engine.Discard:
			if e.Cell.Owner() == owner && e.To != owner.Store() {
				lost = append(lost, seeds[e.Cell]...)
			}
		}
	}
	return seeds, lost
}

// lostInTurn lists the starts of the owner's seeds that any way of playing out this turn gets at.
func (seeds table) lostInTurn(rules engine.Rules, p engine.Position, owner engine.Side) (lost []engine.Cell) {
	for _, m := range rules.Moves(p) {
		left, gone := seeds.after(m, owner)
		lost = append(lost, gone...)
		if m.After.Turn() == p.Turn() {
			lost = append(lost, left.lostInTurn(rules, m.After, owner)...)
		}
	}
	return lost
}

// lostThrough lists the starts of the seeds that a move gives away, or leaves to any whole turn in reply.
func lostThrough(rules engine.Rules, m engine.Move) []engine.Cell {
	left, given := tableOf(m.Before).after(m, m.Mover())
	return append(given, left.lostInTurn(rules, m.After, m.Mover())...)
}

// holds replays what a hint says, in the words of the catalog and without the code that chose it.
func holds(t enginetest.Failer, rules engine.Rules, p engine.Position, h Hint) bool {
	game := engine.NewGame(rules, p)
	for _, m := range h.Line {
		var err error
		game, err = game.Play(m.Pit)
		enginetest.Must(t, err)
	}
	m, me := game.Moves()[0], p.Turn()
	switch h.Idea {
	case GoesOut:
		last := game.Moves()[len(h.Line)-1]
		beforeSweep := engine.Table{Board: last.Before.Board()}.Apply(slices.DeleteFunc(slices.Clone(last.Events), func(e engine.Event) bool { return e.Kind == engine.Sweep || e.Kind == engine.Discard })...)
		return last.After.Over() && last.After.Margin(me) > 0 && beforeSweep.Board.Row(me) == 0 &&
			!slices.ContainsFunc(game.Moves(), func(m engine.Move) bool { return m.Mover() != me })
	case Captures:
		return h.Seeds > 0 && m.Seeds(engine.Capture) == h.Seeds
	case GoesAgain:
		return m.Count(engine.ExtraTurn) == 1
	case Saves:
		passed, err := engine.NewPosition(p.Board(), me.Other())
		enginetest.Must(t, err)
		threatened := slices.ContainsFunc(rules.Moves(passed), func(threat engine.Move) bool {
			return slices.ContainsFunc(threat.Events, func(e engine.Event) bool { return e.Kind == engine.Capture && e.Cell == h.Cell && e.Count >= h.Seeds })
		})
		return p.Seeds(h.Cell) == h.Seeds && threatened && !slices.Contains(lostThrough(rules, m), h.Cell)
	case KeepsAMove:
		losesOwn := slices.ContainsFunc(lostThrough(rules, m), func(start engine.Cell) bool { return start.Owner() == me })
		return !m.After.Over() && m.After.Board().Row(me) == p.Board().Row(me) && !losesOwn
	case OnlyMove:
		return len(rules.Moves(p)) == 1
	}
	return h.Idea == NoSimpleIdea && (len(h.Line) > 1 || m.After.Over())
}

func TestEveryHintIsTrueOfItsPosition(t *testing.T) {
	judge, given, hints := solver.New(solver.Options{Memory: 64 << 20, Threads: 1}), map[Idea]int{}, 0
	for seed := 0; hints < enginetest.Thinned(6000); seed++ {
		rules := enginetest.KalahFamily()[seed/2%4]
		for _, m := range playedOut(t, rules, seed).Moves() {
			p := m.Before
			if p.Board().Row(engine.South)+p.Board().Row(engine.North) > 28 {
				continue
			}
			h := patient.Hint(t.Context(), engine.NewGame(rules, p))
			best, err := judge.Solve(t.Context(), rules, p)
			enginetest.Must(t, err)
			hinted, err := judge.SolveMove(t.Context(), rules, p, h.Pit)
			if err != nil || hinted != h.Choice || h.Value != best.Value || h.Line[0].Pit != h.Pit || !holds(t, rules, p, h) {
				t.Fatalf("%s %s: %+v for %+v is false", rules, p, h.Choice, h.Reason)
			}
			given[h.Idea]++
			hints++
		}
	}
	t.Log(given)
	if len(given) < 7 {
		t.Error("some reason was never given")
	}
}

func TestReasonsThatWereOnceUntrueAreNotGiven(t *testing.T) {
	for _, c := range []struct {
		rules engine.Rules
		moves string
	}{{engine.Bao, "4652515"}, {engine.Marble, "34123262"}, {engine.Bao, "11321451223446"}} {
		game, err := engine.NewGame(c.rules, c.rules.Start()).Replay(c.moves)
		enginetest.Must(t, err)
		if h := patient.Hint(t.Context(), game); !holds(t, c.rules, game.Position(), h) {
			t.Errorf("%s %s: %+v", c.rules, c.moves, h.Reason)
		}
	}
}

// A review praises moves that no hint would give, so every legal move is tried.
func TestTheReasonForAnyMoveIsTrue(t *testing.T) {
	given := map[Idea]int{}
	for seed := range enginetest.Thinned(400) {
		rules := enginetest.KalahFamily()[seed/2%4]
		for _, played := range playedOut(t, rules, seed).Moves() {
			for _, m := range rules.Moves(played.Before) {
				h := Hint{Reason: reasonFor(rules, []engine.Move{m}), Line: []engine.Move{m}}
				given[h.Idea]++
				if h.Idea != NoSimpleIdea && !holds(t, rules, m.Before, h) {
					t.Fatalf("%s %s, pit %d: %+v is false", rules, m.Before, m.Pit, h.Reason)
				}
			}
		}
	}
	if given[Saves] == 0 || given[KeepsAMove] == 0 {
		t.Errorf("the reasons were %v", given)
	}
}

func TestAJudgementsBestPitCostsNothingHoweverLittleTimeThereIs(t *testing.T) {
	for _, budget := range []time.Duration{0, time.Millisecond, 20 * time.Millisecond} {
		for _, rules := range append(enginetest.KalahFamily(), engine.Oware) {
			j := WithBudget(budget).Judge(t.Context(), atStart(rules))
			for pit, cost := range j.Costs {
				if cost.Seeds() < 0 || pit == j.Best.Pit && cost.Seeds() != 0 || cost.Best.Proved != cost.Played.Proved {
					t.Errorf("%s in %s: pit %d costs %+v, and %d is best", rules, budget, pit, cost, j.Best.Pit)
				}
			}
		}
	}
}

// untabled is rules whose start takes seconds to prove, and is not in the opening table.
const untabled = "marble,seeds=4"

func TestTheFirstMoveOfKalahIsExactWithNoTime(t *testing.T) {
	if h := WithBudget(0).Hint(t.Context(), atStart(engine.Kalah)); h.Choice != (solver.Choice{Pit: 3, Value: 8, Proved: true}) {
		t.Errorf("%+v", h.Choice)
	}
}

func TestWithNoTimeAHintIsAnEstimateAndStillTrue(t *testing.T) {
	rules := enginetest.Rules(t, untabled)
	if h := WithBudget(0).Hint(t.Context(), atStart(rules)); h.Proved || !holds(t, rules, rules.Start(), h) {
		t.Errorf("%+v", h.Choice)
	}
}

func TestWhenEveryProcessorIsTakenNoSearchStarts(t *testing.T) {
	c := WithBudget(time.Hour)
	for range cap(c.slots) {
		c.slots <- struct{}{}
	}
	if h := c.Hint(t.Context(), atStart(enginetest.Rules(t, untabled))); h.Proved {
		t.Errorf("%+v", h.Choice)
	}
}

func TestAWarningIsRaisedForAChangeOfResultThatIsProvedOrClear(t *testing.T) {
	// The pits are worth 2, -14 and 6 in the first, and -4, -4 and -2 in the second.
	for position, want := range map[string][]int{"1,1,2,0,0,0,10,3,2,7,0,0,2,8:S": {2}, "0,0,0,1,2,1,13,0,0,3,1,0,10,5:S": nil} {
		var doubted []int
		for _, m := range engine.Marble.Moves(enginetest.Position(t, position)) {
			if d, warn := patient.WarningFor(t.Context(), engine.NewGame(engine.Marble, m.Before), m.Pit); warn && d.Line[len(d.Line)-1].Mover() == engine.North {
				doubted = append(doubted, m.Pit)
			}
		}
		if !slices.Equal(doubted, want) {
			t.Errorf("%s: doubted %v", position, doubted)
		}
	}
	// The first pit loses by a wide margin, and the third wins by 10.
	for pit, want := range map[int]bool{1: true, 3: false} {
		if d, warn := WithBudget(0).WarningFor(t.Context(), atStart(enginetest.Rules(t, untabled)), pit); warn != want || d.Best.Proved {
			t.Errorf("pit %d: %+v", pit, d.Cost)
		}
	}
}

func TestAReviewAccountsForTheWholeResult(t *testing.T) {
	rules := enginetest.Rules(t, "marble,seeds=2")
	for seed := range 20 {
		game := playedOut(t, rules, seed)
		review, margin := patient.Review(t.Context(), game), 10 // South's value at the start
		var own []int
		for i, m := range game.Moves() {
			if m.Mover() == engine.South {
				margin, own = margin-2*review[i].Seeds(), append(own, i)
			} else {
				margin += 2 * review[i].Seeds()
			}
		}
		if final := game.Position().Margin(engine.South); margin != final {
			t.Errorf("game %s: the costs come to %d, not %d", game.Digits(), margin, final)
		}
		turns := review.TurningPoints(own)
		if lost := margin <= 0; len(turns) > 3 || lost && !slices.ContainsFunc(turns, func(i int) bool { return review[i].WorsensResult() }) {
			t.Errorf("game %s: turning points %v", game.Digits(), turns)
		}
		if best, found := review.BestMoment(game, own); found && (review[best.At].Seeds() != 0 || !slices.Contains(own, best.At)) {
			t.Errorf("game %s: praised move %d", game.Digits(), best.At)
		}
	}
}

// BenchmarkProvedInBudget starts cold, and asks about each position of 200 games in the order played.
func BenchmarkProvedInBudget(b *testing.B) {
	for _, rules := range []engine.Rules{engine.Marble, engine.Bao} {
		b.Run(rules.Name(), func(b *testing.B) {
			proved, asked := 0, 0
			for b.Loop() {
				c := New()
				for seed := range 200 {
					for _, m := range playedOut(b, rules, seed).Moves() {
						c.withSearchSlot(b.Context(), 1, func(ctx context.Context) {
							asked++
							if c.best(ctx, engine.NewGame(rules, m.Before)).Proved {
								proved++
							}
						})
					}
				}
			}
			b.ReportMetric(100*float64(proved)/float64(asked), "%proved")
			b.ReportMetric(float64(asked/b.N), "positions")
		})
	}
}

func TestTheComputerGivesUpItsTurnOnceNobodyWaitsForIt(t *testing.T) {
	left, leave := context.WithCancel(t.Context())
	leave()
	game, err := patient.PlayTurn(left, solver.Perfect, engine.NewGame(engine.Bao, engine.Bao.Start()), rand.New(rand.NewPCG(1, 1)))
	if !errors.Is(err, context.Canceled) || len(game.Moves()) > 1 {
		t.Errorf("it went on for %d moves: %v", len(game.Moves()), err)
	}
}

func TestGoingOutIsReadFromWhoseRowIsSweptAndNotWhoGetsIt(t *testing.T) {
	m := played(engine.Marble, enginetest.Position(t, "0,0,0,0,0,1,9,0,2,0,0,0,0,3:S"), 6)
	for i, e := range m.Events {
		if e.Kind == engine.Sweep {
			m.Events[i].To = engine.South.Store()
		}
	}
	if reason := reasonFor(engine.Marble, []engine.Move{m}); reason.Idea != GoesOut {
		t.Errorf("the reason is %+v", reason)
	}
}
