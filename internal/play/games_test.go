package play

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
	"mancala/tutorial"
)

// started returns a new game, and a way to change it at its latest revision.
func started(t *testing.T, setup Setup) (*Game, func(Change) error, func() db.Tally) {
	games := Games{DB: dbtest.Open(t), Coach: coach.New()}
	guest, _, err := games.DB.CreateProfile(t.Context(), "", db.Learner{})
	enginetest.Must(t, err)
	game, err := games.Start(t.Context(), guest.ID, setup)
	enginetest.Must(t, err)
	apply := func(change Change) error {
		_, refusal := games.Apply(t.Context(), game, game.Rev(), change)
		game, err = games.Load(t.Context(), guest.ID, game.ID())
		enginetest.Must(t, err)
		return refusal
	}
	return &game, apply, func() db.Tally {
		tally, err := games.DB.Tally(t.Context(), guest.ID)
		enginetest.Must(t, err)
		return tally
	}
}

func TestUndoTakesBackTheReplyTooButNotTheComputersOpening(t *testing.T) {
	game, apply, _ := started(t, Setup{Rules: engine.Marble, Opponent: "2", Seat: engine.North})
	opening := game.History.Position()
	if opening.Turn() != engine.North || !errors.Is(apply(Undo), ErrNoUndo) {
		t.Fatalf("after the opening: %s", opening)
	}
	enginetest.Must(t, errors.Join(apply(Move(6)), apply(Undo)))
	if game.History.Position() != opening || game.Rev() != 3 || len(game.Latest()) != 0 {
		t.Errorf("at %s, revision %d", game.History.Position(), game.Rev())
	}
}

func TestTheTouchRuleAllowsNoUndo(t *testing.T) {
	_, apply, _ := started(t, Setup{Rules: engine.Marble, Opponent: Friend, Touch: true})
	enginetest.Must(t, apply(Move(1)))
	if err := apply(Undo); !errors.Is(err, ErrNoUndo) {
		t.Error(err)
	}
}

func TestWhoeverIsToMoveResigns(t *testing.T) {
	game, apply, tally := started(t, Setup{Rules: engine.Marble, Opponent: Friend})
	enginetest.Must(t, errors.Join(apply(Move(1)), apply(Resign)))
	if game.Winner() != engine.South || tally() != (db.Tally{Played: 1, Won: 1}) {
		t.Errorf("winner %s, tally %+v", game.Winner(), tally())
	}
	if err := apply(Move(1)); !errors.Is(err, engine.ErrGameOver) {
		t.Error(err)
	}
}

func TestTwoUnaidedWinsInThreeEarnTheNextOpponent(t *testing.T) {
	game := func(opponent, winner string, hints int) Game {
		g, err := Seated(db.Game{Seats: [2]int64{1, 0}, Opponent: opponent, Rules: "marble", Start: engine.Marble.Start().String(),
			Winner: winner, Ending: resigned, Hints: hints}, 1)
		enginetest.Must(t, err)
		return g
	}
	won, lost, helped := game("2", "S", 0), game("2", "N", 0), game("2", "S", 1)
	for name, c := range map[string]struct {
		recent []Game
		ready  bool
	}{
		"two of three":     {[]Game{won, lost, won}, true},
		"one win":          {[]Game{won}, false},
		"too long ago":     {[]Game{won, lost, lost, won}, false},
		"just lost":        {[]Game{lost, won, won}, false},
		"with a hint":      {[]Game{won, helped}, false},
		"another opponent": {[]Game{won, game("1", "S", 0)}, false},
		"the top":          {[]Game{game("5", "S", 0), game("5", "S", 0)}, false},
		"a friend":         {[]Game{game("friend", "S", 0), game("friend", "S", 0)}, false},
	} {
		if next, ready := StepUp(c.recent); ready != c.ready || ready && next.Opponent != "3" {
			t.Errorf("%s: ready %v for %s", name, ready, next.Opponent)
		}
	}
}

func TestABadgeNeedsAnUnaidedGameAgainstTheComputer(t *testing.T) {
	rules := engine.Marble
	history, err := engine.NewGame(rules, enginetest.Position(t, "1,0,0,0,0,0,10,0,0,0,0,9,0,5:S")).Replay("1")
	enginetest.Must(t, err)
	for want, g := range map[string]Game{
		"[first-win big-capture]":            {Setup{Rules: rules, Opponent: "1"}, history, db.Game{}},
		"[first-win big-capture strong-win]": {Setup{Rules: rules, Opponent: "4"}, history, db.Game{}},
	} {
		if got := fmt.Sprint(g.badges()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, g := range []Game{{Setup{Rules: rules, Opponent: Friend}, history, db.Game{}}, {Setup{Rules: rules, Opponent: "1"}, history, db.Game{Hints: 1}},
		{Setup{Rules: rules, Opponent: "1", Seat: engine.North}, history, db.Game{}}} {
		if len(g.badges()) > 0 {
			t.Errorf("%+v earns %v", g.Setup, g.badges())
		}
	}
}

func TestProgressStaysWholeWhenLessonsAreAddedOrReordered(t *testing.T) {
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	sowing, results := course.Lesson("sowing"), []db.StepResult(nil)
	for _, step := range sowing.Steps {
		results = append(results, db.StepResult{Lesson: sowing.ID, Step: step.ID, Solved: true, Unaided: true})
	}
	slices.Reverse(course.Lessons)
	slices.Reverse(sowing.Steps)
	progress := ProgressOf(course, results)
	if earned, _ := progress.Stars(); earned != 3 || progress.In(sowing).Stars != 3 {
		t.Errorf("%d stars", earned)
	}
}
