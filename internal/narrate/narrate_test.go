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
	} {
		move, err := enginetest.Rules(t, c.rules).Play(enginetest.Position(t, c.position), c.pit)
		enginetest.Must(t, err)
		voice := Voice{locale.For("en").In(c.rules), engine.South, [2]string{"", "Pip"}}
		if got := locale.Join(voice.Move(move), voice.Status(move.After)); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}

func TestEachCaptionComesWithItsEvent(t *testing.T) {
	kinds := map[string]engine.EventKind{" sow": engine.Lift, "relay": engine.Relay, "lands": engine.Drop,
		"capture": engine.Capture, "extra turn": engine.ExtraTurn, "sweep": engine.Sweep}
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
