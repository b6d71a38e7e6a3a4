package views

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
)

// namedGame returns the game that some rules are based on, without its house rules.
func namedGame(rules engine.Rules) engine.Rules {
	named, _ := engine.ParseRules(rules.Name()) // all rules have a game's name
	return named
}

// changedRules lists the house rules in which some rules differ from their named game.
func changedRules(rules engine.Rules) []engine.HouseRule {
	named := namedGame(rules)
	if rules == named {
		return nil
	}
	return slices.DeleteFunc(engine.HouseRules(), func(rule engine.HouseRule) bool { return rule.ValueIn(rules) == rule.ValueIn(named) })
}

// houseRulePhrases says each house rule in a few words, such as "no captures".
func houseRulePhrases(ctx context.Context, rules engine.Rules) (phrases []string) {
	for _, rule := range changedRules(rules) {
		value := rule.ValueIn(rules)
		if n, err := strconv.Atoi(value); err == nil {
			phrases = append(phrases, t(ctx, "house."+rule.Name, "n", n))
		} else {
			phrases = append(phrases, t(ctx, "house."+rule.Name+"-"+value))
		}
	}
	return phrases
}

// cardsOfHouseRule names the rule cards that tell of each house rule, by how their topics start.
var cardsOfHouseRule = map[string][]string{
	"seeds": {"set-up"}, "relay": {"relay"}, "capture": {"capture"}, "sweep": {"end"}, "again": {"extra-turn", "capture"}, "clockwise": {"set-up", "sow"},
}

// isHouseRule reports whether a rule card says something that the named game's card does not.
func isHouseRule(topic string, rules engine.Rules) bool {
	if topic == "sow" && hasLostItsRelay(rules) {
		return true
	}
	return slices.ContainsFunc(changedRules(rules), func(rule engine.HouseRule) bool {
		return slices.ContainsFunc(cardsOfHouseRule[rule.Name], func(start string) bool { return strings.HasPrefix(topic, start) })
	})
}

func hasLostItsRelay(rules engine.Rules) bool { return namedGame(rules).Relay() && !rules.Relay() }

// ruleText is the words of a rule card.
func ruleText(ctx context.Context, topic string, rules engine.Rules) string {
	sentences := []string{t(ctx, "rules."+topic+"-text", "n", rules.Seeds())}
	for _, key := range ruleEndings(topic, rules) {
		sentences = append(sentences, t(ctx, key))
	}
	return locale.Join(sentences...)
}

// ruleEndings are the keys of a card's last sentences, which depend on rules other than its own.
func ruleEndings(topic string, rules engine.Rules) (keys []string) {
	captures := rules.Capture() != engine.CaptureNone
	switch {
	case topic == "set-up" && rules.Clockwise():
		keys = append(keys, "rules.store-left")
	case topic == "set-up":
		keys = append(keys, "rules.store-right")
	case topic == "sow":
		if rules.Clockwise() {
			keys = append(keys, "rules.clockwise")
		}
		if hasLostItsRelay(rules) {
			keys = append(keys, "rules.no-relay")
		}
	case captures && rules.AgainOnCapture() && (topic == "extra-turn" || strings.HasPrefix(topic, "capture")):
		keys = append(keys, "rules.capture-goes-again")
	case captures && strings.HasPrefix(topic, "capture"):
		keys = append(keys, "rules.capture-ends-turn")
	}
	return keys
}
