package coach

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

// randomOware is a seeded game of random moves, with from one to four seeds a house.
func randomOware(t enginetest.Failer, seed int) engine.Game {
	rules, err := engine.Oware.WithSeeds(1 + seed%4)
	enginetest.Must(t, err)
	game, random := atStart(rules), rand.New(rand.NewPCG(uint64(seed), 18))
	for !game.Position().Over() {
		houses := rules.Legal(game.Position())
		game, _ = after(game, houses[random.IntN(len(houses))])
	}
	return game
}

func owareFrom(t *testing.T, position, moves string) engine.Game {
	start, err := engine.Oware.ParsePosition(position)
	enginetest.Must(t, err)
	game, err := engine.NewGame(engine.Oware, start).Replay(moves)
	enginetest.Must(t, err)
	return game
}

// sowing is a move of Oware counted out on the board, with no help from the engine's events.
type sowing struct {
	house int
	// taken has the houses captured, from the last seed backwards.
	taken     []engine.Cell
	seeds     int
	grandSlam bool
	// reaches reports whether a seed fell in the other row.
	reaches bool
}

// sowings counts out every move that a side could make on a board.
func sowings(start engine.Board, mover engine.Side) (all []sowing) {
	for house := 1; house <= engine.Pits; house++ {
		board, s, at := start, sowing{house: house}, mover.Pit(house)
		board[at] = 0
		for hand := start[at]; hand > 0; {
			at = at.Next()
			if !at.IsStore() && at != mover.Pit(house) {
				board[at]++
				hand--
				s.reaches = s.reaches || at.Owner() != mover
			}
		}
		for ; at >= mover.Other().Pit(1) && at.Owner() != mover && (board[at] == 2 || board[at] == 3); at-- {
			s.taken, s.seeds = append(s.taken, at), s.seeds+board[at]
		}
		if s.seeds > 0 && s.seeds == board.Row(mover.Other()) {
			s.taken, s.seeds, s.grandSlam = nil, 0, true
		}
		if start[mover.Pit(house)] > 0 && (s.reaches || start.Row(mover.Other()) > 0) {
			all = append(all, s)
		}
	}
	return all
}

func sowingOf(p engine.Position, house int) sowing {
	all := sowings(p.Board(), p.Turn())
	return all[slices.IndexFunc(all, func(s sowing) bool { return s.house == house })]
}

// seedsAtRisk is the most that the side to move can capture.
func seedsAtRisk(p engine.Position) (most int) {
	if p.Over() {
		return 0
	}
	for _, s := range sowings(p.Board(), p.Turn()) {
		most = max(most, s.seeds)
	}
	return most
}

func hasGrandSlam(p engine.Position) bool {
	return slices.ContainsFunc(sowings(p.Board(), p.Turn()), func(s sowing) bool { return s.grandSlam })
}

// holdsInOware checks what the catalog says of a reason. It refuses every idea of the other games.
func holdsInOware(game engine.Game, house int, r Reason) bool {
	p, me := game.Position(), game.Position().Turn()
	next, _ := game.Play(house)
	end, move := next.Position(), sowingOf(p, house)
	safe := !end.Over() && seedsAtRisk(end) == 0
	switch r.Idea {
	case Wins:
		return end.Over() && end.Board().Leader() == me
	case CapturesChain:
		return r.Houses > 1 && len(move.taken) == r.Houses && move.seeds == r.Seeds
	case Captures:
		return len(move.taken) == 1 && move.seeds == r.Seeds
	case Feeds:
		return p.Board().Row(me.Other()) == 0 && move.reaches
	case OnlyMove:
		return len(sowings(p.Board(), me)) == 1
	case UsesGrandSlam:
		return safe && hasGrandSlam(end)
	case SavesHouses:
		takesGlowing := func(s sowing) bool { return slices.Equal(s.taken, r.Glowing()) }
		return safe && r.Houses > 0 && len(r.Glowing()) == r.Houses && slices.ContainsFunc(sowings(p.Board(), me.Other()), takesGlowing)
	case AvoidsGrandSlam:
		return !move.grandSlam && hasGrandSlam(p)
	case SetsUpCapture:
		return !end.Over() && !slices.ContainsFunc(sowings(end.Board(), end.Turn()), func(reply sowing) bool {
			replied, _ := next.Play(reply.house)
			return seedsAtRisk(replied.Position()) == 0
		})
	case StaysSafe:
		return safe
	}
	return r.Idea == NoSimpleIdea
}

func TestTheReasonForAnyMoveOfOwareIsTrue(t *testing.T) {
	given := map[Idea]int{}
	for seed := range enginetest.Thinned(300) {
		whole := randomOware(t, seed)
		for at, m := range whole.Moves() {
			game := whole.Rewind(at)
			for _, house := range game.Rules().Legal(m.Before) {
				reason := reasonIn(game, []engine.Move{{Pit: house}})
				given[reason.Idea]++
				if !holdsInOware(game, house, reason) {
					t.Fatalf("%s after %s, house %d: %+v is false", game.Rules(), game.Digits(), house, reason)
				}
			}
		}
	}
	if len(given) != 11 {
		t.Errorf("the reasons were %v", given)
	}
}

func TestWhatIsSaidOfASlipIsTrue(t *testing.T) {
	given := map[SlipKind]int{}
	for seed := range enginetest.Thinned(120) {
		whole := randomOware(t, seed)
		for at, m := range whole.Moves() {
			for _, better := range whole.Rules().Legal(m.Before) {
				slip, found := SlipOf(whole.Rewind(at), Cost{solver.Choice{Pit: better}, solver.Choice{Pit: m.Pit}})
				if !found {
					continue
				}
				given[slip.Kind]++
				other, _ := whole.Rewind(at).Play(better)
				holds := map[SlipKind]bool{
					MissesWin:     other.Position().Over() && other.Position().Board().Leader() == m.Mover(),
					MissesCapture: sowingOf(m.Before, better).seeds == slip.Seeds && sowingOf(m.Before, m.Pit).seeds < slip.Seeds,
					AllowsCapture: seedsAtRisk(m.After) == slip.Seeds && seedsAtRisk(other.Position()) < slip.Seeds,
				}
				if !holds[slip.Kind] {
					t.Fatalf("%s, house %d against %d: %+v is false", m.Before, m.Pit, better, slip)
				}
			}
		}
	}
	if len(given) != 3 {
		t.Errorf("the slips were %v", given)
	}
}

// valuesOfEveryLine plays all lines of a game out through the engine. It reports false once it has used up its moves.
func valuesOfEveryLine(game engine.Game, movesLeft *int) (values []solver.Choice, finished bool) {
	for _, house := range game.Rules().Legal(game.Position()) {
		*movesLeft--
		if *movesLeft < 0 {
			return nil, false
		}
		next, _ := game.Play(house)
		replies, finished := valuesOfEveryLine(next, movesLeft)
		if !finished {
			return nil, false
		}
		value := next.Position().Margin(game.Position().Turn())
		if len(replies) > 0 {
			value = -solver.Best(replies)[0].Value
		}
		values = append(values, solver.Choice{Pit: house, Value: value, Proved: true})
	}
	return values, true
}

func TestWhatIsCalledProvedInOwareCountsTheHistory(t *testing.T) {
	// check compares the coach with every line, where those are few.
	check := func(game engine.Game) []solver.Choice {
		want, finished := valuesOfEveryLine(game, new(60))
		if !finished {
			return nil
		}
		if values, progress := patient.ValuesSoFar(t.Context(), game); !slices.Equal(values, want) || progress.Proving {
			t.Fatalf("%s, then %s: %v should be %v, with %+v", game.Rewind(0).Position(), game.Digits(), values, want, progress)
		}
		return want
	}
	for seed := range enginetest.Thinned(400) {
		whole := randomOware(t, 4*seed)
		for back := 1; back <= 3; back++ {
			check(whole.Rewind(len(whole.Moves()) - back))
		}
	}
	// Each position of a chase is asked about twice, so a cache that forgot the history would be caught.
	whole, changedByHistory := owareFrom(t, chase, ""), 0
	for !whole.Position().Over() {
		bare, told := check(engine.NewGame(engine.Oware, whole.Position())), check(whole)
		if bare != nil && told != nil && !slices.Equal(bare, told) {
			changedByHistory++
		}
		whole, _ = after(whole, whole.Rules().Legal(whole.Position())[0])
	}
	if changedByHistory == 0 {
		t.Error("the history never changed a value")
	}
}

func TestNearTheEndOfOwareAWarningIsForJustTheMovesThatChangeTheResult(t *testing.T) {
	warnings := 0
	for position, moves := range map[string]string{"0,0,0,1,0,2,6,0,1,0,0,0,0,2:S": "", "0,0,0,0,0,0,2,0,0,0,4,0,0,6:N": "42"} {
		game := owareFrom(t, position, moves)
		values, _ := valuesOfEveryLine(game, new(60))
		for _, value := range values {
			want := cmp.Compare(value.Value, 0) != cmp.Compare(solver.Best(values)[0].Value, 0)
			warning, warns := patient.WarningFor(t.Context(), game, value.Pit)
			if warns != want || warning.Played != value {
				t.Fatalf("%s: %+v, where the houses are worth %v", game.Position(), warning.Cost, values)
			}
			if warns {
				warnings++
			}
		}
	}
	if warnings != 2 {
		t.Errorf("there were %d warnings, where each board has one move that draws a won game", warnings)
	}
}

// Two lone seeds chase each other round, and South's move is the one that brings the first position back.
const chase, chasedRound = "1,0,0,0,0,0,24,1,0,0,0,0,0,22:N", "11223344556"

func TestAHintKnowsThatARepetitionEndsTheGame(t *testing.T) {
	game := owareFrom(t, chase, chasedRound)
	if bare := patient.Hint(t.Context(), engine.NewGame(engine.Oware, game.Position())); bare.Idea == Wins || bare.Line[0].After.Over() {
		t.Errorf("with no history, the hint is %+v", bare.Reason)
	}
	h := patient.Hint(t.Context(), game)
	if h.Idea != Wins || !h.Proved || h.Value != 2 || len(h.Line) != 1 || h.Line[0].Count(engine.Repetition) != 1 {
		t.Errorf("the hint is %+v for %+v", h.Choice, h.Reason)
	}
}

func TestNoTimeIsSpentTwiceOnAProofThatIsOutOfReach(t *testing.T) {
	c, game := WithBudget(patient.budget), randomOware(t, 3).Rewind(8)
	// This coach would wait twenty minutes for a job that went on.
	values, board := c.ValuesSoFar(t.Context(), game)
	review, reviewed := c.ReviewSoFar(t.Context(), game)
	if board != (Progress{}) || reviewed != (Progress{}) || values[0].Proved || review[0].Best.Proved {
		t.Fatalf("the board has %+v, and the review %+v", board, reviewed)
	}
	if c.isOutOfReach(question{situationOf(game.Rewind(6)), game.Moves()[6].Pit}) {
		t.Error("the review tried a move before one that was out of reach")
	}
	for range cap(c.slots) {
		c.slots <- struct{}{}
	}
	_, board = c.ValuesSoFar(t.Context(), game)
	_, reviewed = c.ReviewSoFar(t.Context(), game)
	if board.Proving || reviewed.Proving || len(c.background.jobs) > 0 {
		t.Error("asking again started the work again")
	}
}

func TestAWinInHandIsHintedAndNeverFaulted(t *testing.T) {
	// House 6 captures two, which makes 25. House 1 leaves North to move.
	game := owareFrom(t, "9,0,0,0,0,1,23,1,4,4,3,3,0,0:S", "")
	c := WithBudget(0)
	if h := c.Hint(t.Context(), game); h.Pit != 6 || h.Idea != Wins || h.Proved {
		t.Errorf("the hint is %+v for %+v", h.Choice, h.Reason)
	}
	won, _ := after(game, 6)
	_, warns := c.WarningFor(t.Context(), game, 6)
	if warns || c.Review(t.Context(), won)[0].Seeds() > 0 || c.Judge(t.Context(), game).Costs[6].Seeds() > 0 {
		t.Error("the winning move is faulted")
	}
}

func TestTheBestLineOfOwareIsShortWhileItIsAGuess(t *testing.T) {
	line, proved := WithBudget(0).BestLine(t.Context(), atStart(engine.Oware), 500)
	if proved || len(line.Moves()) != mostOwareGuesses {
		t.Errorf("the line is %s, proved: %t", line.Digits(), proved)
	}
	line, proved = patient.BestLine(t.Context(), owareFrom(t, chase, ""), 500)
	if !proved || line.Digits() != chasedRound+"6" || !line.Position().Over() {
		t.Errorf("the chase is %s, proved: %t", line.Digits(), proved)
	}
}

// BenchmarkReviewOfALongOwareGame is a first review, with nothing cached, and then the same one again.
func BenchmarkReviewOfALongOwareGame(b *testing.B) {
	game := randomOware(b, 3)
	for seed := 7; len(game.Moves()) < 120; seed += 4 {
		game = randomOware(b, seed)
	}
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			New().Review(b.Context(), game)
		}
		b.ReportMetric(float64(len(game.Moves())), "moves")
	})
	b.Run("again", func(b *testing.B) {
		c := New()
		c.Review(b.Context(), game)
		for b.Loop() {
			c.Review(b.Context(), game)
		}
	})
}
