package narrate

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

func TestAMoveIsSummedUpInItsGamesWords(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		pit             int
		want            string
	}{
		{"marble", "3,3,3,3,3,3,0,3,3,3,3,3,3,0:S", 4,
			"You sow 3 marbles from hole 4. The last lands in your large hole. You get an extra turn! Your turn."},
		{"marble", "1,2,0,0,4,0,0,1,0,0,0,0,1,0:N", 1,
			"Pip sows 1 marble from hole 1. The last lands in Pip’s hole 2. Pip captures 5 marbles. Your turn."},
		{"bao", "1,1,0,0,0,1,0,1,0,3,0,0,0,0:S", 1,
			"You sow 1 bead from cup 1. There is one relay. The last lands in your cup 4. You capture 3 beads! Pip’s turn."},
		{"kalah", "0,0,0,0,0,1,5,2,0,0,3,0,0,2:S", 6,
			"You sow 1 seed from pit 6. The last lands in your store. One side is empty, so Pip sweeps up 5 seeds. Pip wins, 7 to 6."},
		{"kalah,sweep=out", "0,0,0,0,0,1,5,2,0,0,3,0,0,2:S", 6,
			"You sow 1 seed from pit 6. The last lands in your store. Your side is empty, so you take the 5 seeds from the other side. You win, 11 to 2!"},
		{"kalah,sweep=out", "1,0,0,0,0,3,5,0,0,0,0,2,0,4:S", 1,
			"You sow 1 seed from pit 1. The last lands in your pit 2. You capture 3 seeds! Pip has run out, and so takes the 3 seeds that are left. You win, 8 to 7!"},
		{"kalah,sweep=none", "0,0,0,0,0,1,5,2,0,0,3,0,0,2:S", 6,
			"You sow 1 seed from pit 6. The last lands in your store. One side is empty. The 5 seeds that are left count for nobody. You win, 6 to 2!"},
		{"kalah,again=capture", "1,0,0,0,0,3,0,0,0,0,0,2,1,0:S", 1,
			"You sow 1 seed from pit 1. The last lands in your pit 2. You capture 3 seeds! You get an extra turn! Your turn."},
	} {
		move, err := enginetest.Rules(t, c.rules).Play(enginetest.Position(t, c.position), c.pit)
		enginetest.Must(t, err)
		voice := Voice{locale.For("en").In(enginetest.Rules(t, c.rules).Name()), engine.South, [2]string{"", "Pip"}}
		if got := locale.Join(voice.Move(move), voice.Status(move.After)); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}

func TestEachCaptionComesWithItsEvent(t *testing.T) {
	kinds := map[string]engine.EventKind{" sow": engine.Lift, "relay": engine.Relay, "lands": engine.Drop,
		"capture": engine.Capture, "extra turn": engine.ExtraTurn, "sweep": engine.Sweep, " take": engine.Sweep, "nobody": engine.Discard}
	enginetest.Check(t, func(t *rapid.T) {
		rules := enginetest.AnyRules(t)
		voice := Voice{locale.For("en"), engine.South, [2]string{"", "Pip"}}
		for _, move := range rules.Moves(enginetest.AnyPosition(t, 48)) {
			for _, caption := range voice.Captions(move) {
				for word, kind := range kinds {
					sowingToCome := engine.Move{Events: move.Events[caption.Event+1:]}.Count(kind) > 0 && (kind == engine.Drop || kind == engine.Relay)
					if strings.Contains(caption.Text, word) && (move.Events[caption.Event].Kind != kind || sowingToCome) {
						t.Fatalf("%q comes with event %d of %v", caption.Text, caption.Event, move.Events)
					}
				}
				if regexp.MustCompile(`pit \d`).MatchString(caption.Text) {
					t.Fatalf("%q uses a number that the board does not show", caption.Text)
				}
			}
		}
	})
}

func TestAClockwiseTranscriptIsDrawnInAMirror(t *testing.T) {
	game := engine.NewGame(engine.Kalah.WithClockwise(true), enginetest.Position(t, "1,2,3,4,5,6,7,0,0,0,0,1,2,9:S"))
	drawing := "     0  0  0  0  1  2\n" +
		"  7                     9\n" +
		"     6  5  4  3  2  1\n"
	if got := Transcript(locale.For("en"), game); !strings.HasPrefix(got, drawing) {
		t.Errorf("got\n%s", got)
	}
}
