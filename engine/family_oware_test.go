package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

func owareGame(t *testing.T, from string) engine.Game {
	p, err := engine.Oware.ParsePosition(from)
	et.Must(t, err)
	return engine.NewGame(engine.Oware, p)
}

// kindsAfterSowing lists a move's events, leaving out the lift and the drops.
func kindsAfterSowing(m engine.Move) string {
	var kinds []string
	for _, e := range m.Events {
		if e.Kind != engine.Lift && e.Kind != engine.Drop {
			kinds = append(kinds, string(e.Kind))
		}
	}
	return strings.Join(kinds, " ")
}

func TestEachRuleOfOwareHasItsEvent(t *testing.T) {
	for name, c := range map[string]struct{ from, moves, after, events string }{
		"no store is sown":              {"1,0,0,0,0,2,0,4,4,0,0,0,0,0:S", "6", "1,0,0,0,0,0,0,5,5,0,0,0,0,0:N", ""},
		"a lap skips the emptied house": {"12,0,0,0,0,0,0,0,0,0,0,0,0,0:S", "1", "0,2,1,1,1,1,0,1,1,1,1,1,1,0:N", "skip"},
		"a chain stops at a break":      {"9,0,0,0,0,4,0,1,3,2,1,0,0,0:S", "6", "9,0,0,0,0,0,5,2,4,0,0,0,0,0:N", "capture capture"},
		"a grand slam takes nothing":    {"1,0,0,0,0,2,0,1,2,0,0,0,0,0:S", "6", "1,0,0,0,0,0,0,2,3,0,0,0,0,0:N", "grand-slam"},
		"more than half ends the game":  {"1,0,0,0,0,1,3,1,0,1,0,0,0,0:S", "6", "0,0,0,0,0,0,6,0,0,0,0,0,0,1:-", "capture majority sweep sweep end"},
		"the row cannot be fed":         {"0,0,0,0,0,1,0,0,1,0,0,0,0,0:S", "6", "0,0,0,0,0,0,0,0,0,0,0,0,0,2:-", "cannot-feed sweep sweep end"},
		"a position comes round again":  {"0,0,0,0,0,1,0,0,0,0,0,0,1,0:S", "661122334455", "0,0,0,0,0,0,1,0,0,0,0,0,0,1:-", "repetition sweep sweep end"},
	} {
		game, err := owareGame(t, c.from).Replay(c.moves)
		et.Must(t, err)
		last := game.Moves()[len(c.moves)-1]
		if last.After.String() != c.after || kindsAfterSowing(last) != c.events {
			t.Errorf("%s: %s by %q", name, last.After, kindsAfterSowing(last))
		}
		if table := (engine.Table{Board: last.Before.Board()}).Apply(last.Events...); table.Board != last.After.Board() {
			t.Errorf("%s: the events lead to %s", name, table.Board)
		}
	}
}

func TestAnEmptyRowMustBeFed(t *testing.T) {
	game := owareGame(t, "5,0,0,3,1,1,0,0,0,0,0,0,0,0:S")
	if legal := engine.Oware.Legal(game.Position()); !slices.Equal(legal, []int{4, 6}) {
		t.Errorf("the legal houses are %v", legal)
	}
	if _, err := game.Play(1); !errors.Is(err, engine.ErrMustFeed) {
		t.Errorf("house 1: %v", err)
	}
}

func TestAnUndoneMoveIsNoRepetition(t *testing.T) {
	game, err := owareGame(t, "0,0,0,0,0,1,0,0,0,0,0,0,1,0:S").Replay("6611")
	et.Must(t, err)
	game, err = game.Rewind(2).Replay("11")
	if err != nil || game.Position().Over() {
		t.Errorf("got %s: %v", game.Position(), err)
	}
}

func TestOwareCannotStandWhereItWouldHaveEnded(t *testing.T) {
	for position, cause := range map[string]string{
		"1,0,0,0,0,0,3,1,0,0,0,0,0,0:S": "more than half",
		"0,0,0,0,0,0,0,1,0,0,0,0,0,0:S": "no seeds",
		"1,0,0,0,0,0,0,0,0,0,0,0,0,0:S": "cannot be fed",
	} {
		if _, err := engine.Oware.ParsePosition(position); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", position, err)
		}
	}
}

func TestOwareRefusesHouseRulesThatMakeNoSenseInIt(t *testing.T) {
	for _, choice := range []string{"relay=on", "capture=both", "sweep=out", "again=capture"} {
		if _, err := engine.ParseRules("oware," + choice); !errors.Is(err, engine.ErrNotInThisGame) {
			t.Errorf("%s: %v", choice, err)
		}
	}
	if rules := et.Rules(t, "oware,relay=off,seeds=2,clockwise=on"); rules.String() != "oware,seeds=2,clockwise=on" {
		t.Errorf("got %s", rules)
	}
}

func TestMisreadingsOfOware(t *testing.T) {
	for misreading, c := range map[engine.Misreading]struct {
		from string
		pit  int
		want string
	}{
		{SowsOwnStore: true}:        {"1,0,0,0,0,2,0,4,4,0,0,0,0,0:S", 6, "1,0,0,0,0,0,1,5,4,0,0,0,0,0:N"},
		{SowsEmptiedPit: true}:      {"12,0,0,0,0,0,0,0,0,0,0,0,0,0:S", 1, "1,1,1,1,1,1,0,1,1,1,1,1,1,0:N"},
		{CapturesInEitherRow: true}: {"1,1,0,0,0,4,0,4,0,0,0,0,0,0:S", 1, "0,0,0,0,0,4,2,4,0,0,0,0,0,0:N"},
		{CapturesPastBreak: true}:   {"9,0,0,0,0,4,0,1,3,2,1,0,0,0:S", 6, "9,0,0,0,0,0,7,0,4,0,0,0,0,0:N"},
	} {
		m, err := engine.Oware.PlayMisread(owareGame(t, c.from).Position(), c.pit, misreading)
		if err != nil || m.After.String() != c.want {
			t.Errorf("%+v: %s (%v)", misreading, m.After, err)
		}
	}
}
