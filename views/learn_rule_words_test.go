package views

import (
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/tutorial"
)

func TestEveryRuleCardSaysWhatItsOwnMoveDoes(t *testing.T) {
	ctx := (&Visit{Printer: locale.For("en")}).Context(t.Context())
	for _, rules := range enginetest.AllRules(t) {
		for _, example := range tutorial.Examples(rules) {
			m, text := example.Move, ruleText(ctx, example.Topic, rules)
			gained := func(side engine.Side) int { return m.After.Score(side) - m.Before.Score(side) }
			leftovers := m.Before.Board().Row(engine.North)
			for phrase, holds := range map[string]bool{
				"you go again":        m.After.Turn() == engine.South,
				"your turn is over":   m.After.Turn() == engine.North,
				"into their own":      gained(engine.North) == leftovers,
				"Whoever has run out": gained(engine.South) == 1+leftovers,
				"count for nobody":    gained(engine.South) == 1 && gained(engine.North) == 0,
				locale.Missing:        false,
			} {
				if strings.Contains(text, phrase) && !holds {
					t.Fatalf("%s: %q beside a move to %s", rules, text, m.After)
				}
			}
		}
	}
}

func TestNoTwoSetsOfRulesHaveTheSameName(t *testing.T) {
	for _, language := range locale.Languages() {
		ctx := (&Visit{Printer: locale.For(language)}).Context(t.Context())
		named := map[string]engine.Rules{}
		for _, rules := range enginetest.AllRules(t) {
			name := gameName(ctx, rules)
			if other, taken := named[name]; taken || strings.Contains(name, locale.Missing) {
				t.Fatalf("%s is called %q, and %s may be too", rules, name, other)
			}
			named[name] = rules
		}
	}
}
