package engine_test

import (
	"strings"
	"testing"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

func TestMalformedPositionsNameTheirFault(t *testing.T) {
	for text, fault := range map[string]string{
		"":                               "14 counts",
		"3,3,3,3,3,3,0,3,3,3,3,3,3:S":    "not 13",
		"3,3,3,3,3,3,0,3,3,3,3,3,3,0":    "ends with",
		"3,3,3,3,3,3,0,3,3,3,3,3,3,0:X":  "ends with",
		"3,x,3,3,3,3,0,3,3,3,3,3,3,0:S":  "count 2",
		"3,-1,3,3,3,3,0,3,3,3,3,3,3,0:S": "negative",
		"6,6,6,6,6,6,1,6,6,6,6,6,6,0:S":  "at most 72",
		"0,0,0,0,0,0,0,3,3,3,3,3,3,0:N":  "row is empty",
		"3,3,3,3,3,3,0,3,3,3,3,3,3,0:-":  "finished game",
		"9223372036854775807,9223372036854775807,3,3,3,3,0,3,3,3,3,3,3,0:S": "at most 72",
	} {
		if _, err := engine.ParsePosition(text); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%q: got %v, want %q", text, err, fault)
		}
	}
}

func TestNotationForgivesSpacesAndLetterCase(t *testing.T) {
	if got := et.Position(t, " 3, 3,3,3,3,3,0,3,3,3,3,3,3,0 : s\r"); got != engine.Marble.Start() {
		t.Errorf("got %v", got)
	}
	if got := et.Rules(t, "Marble, Seeds=4, relay=OFF").String(); got != "marble,seeds=4" {
		t.Errorf("got %v", got)
	}
}

func TestMalformedRulesNameTheirFault(t *testing.T) {
	for text, fault := range map[string]string{
		"chess":           "choose from marble, bao",
		"bao,seeds=7":     "1 to 6",
		"bao,seeds=x":     "1 to 6",
		"bao,relay=maybe": "unknown house rule",
		"bao,capture=all": "capture must be",
	} {
		if _, err := engine.ParseRules(text); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%q: got %v, want %q", text, err, fault)
		}
	}
}

func FuzzParsePosition(f *testing.F) {
	f.Add("3,3,3,3,3,3,0,3,3,3,3,3,3,0:S", "bao,seeds=2", "41")
	f.Fuzz(func(t *testing.T, position, rules, moves string) {
		p, badPosition := engine.ParsePosition(position)
		r, badRules := engine.ParseRules(rules)
		if badPosition != nil || badRules != nil {
			return
		}
		if game, err := engine.NewGame(r, p).Replay(moves); err == nil && (game.Digits() != moves || et.Position(t, game.Position().String()) != game.Position()) {
			t.Errorf("%s does not read back", game.Position())
		}
	})
}
