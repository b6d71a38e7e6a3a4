package movelist

import (
	"errors"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

var kalah = engine.NewGame(engine.Kalah, engine.Kalah.Start())

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"36215": {"36215", " 3 6 2 1 5\n", "3,6,2,1,5", "3, 6, 2, 1, 5.", "36 21 5", "3-6; 2-1; 5", "3.6.2.1.5", "3. 6. 2. 1. 5.", "36. 21. 5",
			"[3, 6, 2, 1, 5]", "3 → 6 → 2 → 1 → 5", "\ufeff3\u00a06\t2\r\n1\r\n5", "1. 3 6 2. 2 1 3. 5", "1.36 2.21 3.5", "1) 3\n2) 6\n3) 2\n4) 1\n5) 5",
			"1: 3,6 2: 2,1 3: 5", "1. 36 1... 21 2. 5", "(1) 36 (2) 21 (3) 5", "#1. 36 21 5", "9. 36 10. 21 11. 5", "1. 36! 21? 2. 5"},
		"41": {"4.1", "1. 41"},
		"1":  {"1", "1."},
		"":   {"", " , "},
	} {
		for _, text := range texts {
			if game, err := Play(kalah, text); err != nil || game.Digits() != want {
				t.Errorf("%q is %q, %v", text, game.Digits(), err)
			}
		}
	}
}

func TestTheFirstBadMoveIsNamed(t *testing.T) {
	lastMove := engine.NewGame(engine.Kalah, enginetest.Position(t, "0,0,0,0,0,1,9,1,0,0,0,0,0,3:S"))
	for _, c := range []struct {
		game   engine.Game
		text   string
		fault  Fault
		number int
		typed  string
	}{
		{kalah, "3 6 7", NotAPit, 3, "7"},
		{kalah, "30", NotAPit, 2, "0"},
		{kalah, "3 six", NotAPit, 2, "six"},
		{kalah, "3 6a", NotAPit, 2, "6a"},
		{kalah, strings.Repeat("é", 50), NotAPit, 1, strings.Repeat("é", 20)},
		{kalah, "1. 3 3 2. x", EmptyPit, 2, "3"},
		{lastMove, "61", AfterEnd, 2, "1"},
		{kalah, strings.Repeat("1", MostMoves+1), TooLong, 0, ""},
		{kalah, strings.Repeat(" ", MostCharacters+1), TooLong, 0, ""},
	} {
		_, err := Play(c.game, c.text)
		if bad, ok := errors.AsType[*Error](err); !ok || bad.Fault != c.fault || bad.Number != c.number || bad.Text != c.typed {
			t.Errorf("%.30q: %v", c.text, err)
		}
	}
}
