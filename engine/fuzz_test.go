package engine_test

import (
	"testing"

	"mancala/engine"
)

func seedsOn(p engine.Position) (total int) {
	for _, count := range p.Board() {
		total += count
	}
	return total
}

func FuzzPosition(f *testing.F) {
	for _, seed := range []string{engine.Bao.Start().String(), " 0,0,0,0,0,0,+25,0,0,0,0,0,0,11 : - ", "1,2:S", "9223372036854775807,9223372036854775807,2,0,0,0,0,1,0,0,0,0,0,0:s"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := engine.ParsePosition(text)
		if err != nil {
			return
		}
		if again, err := engine.ParsePosition(p.String()); err != nil || again != p || seedsOn(p) > engine.MaxSeeds {
			t.Fatalf("%q was read as %s: %v", text, p, err)
		}
		if moves := engine.Bao.Moves(p); p.Over() != (len(moves) == 0) {
			t.Fatalf("%s has %d moves", p, len(moves))
		}
	})
}

func FuzzRulesAndMoves(f *testing.F) {
	f.Add("marble", "41")
	f.Add("Bao, seeds=6,relay=off,capture=none", "1٢3")
	f.Fuzz(func(t *testing.T, text, digits string) {
		rules, err := engine.ParseRules(text)
		if err != nil {
			return
		}
		if again, err := engine.ParseRules(rules.String()); err != nil || again != rules {
			t.Fatalf("%q was read as %s: %v", text, rules, err)
		}
		game, err := engine.NewGame(rules, rules.Start()).Replay(digits)
		if err == nil && game.Digits() != digits || err != nil && game.Digits() != "" || seedsOn(game.Position()) != seedsOn(rules.Start()) {
			t.Fatalf("%q led to %s by %q: %v", digits, game.Position(), game.Digits(), err)
		}
	})
}
