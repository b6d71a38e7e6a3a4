package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// HouseRule is a choice that players can make in a named game. ParseRules
// reads it as name=value after the game's name.
type HouseRule struct {
	Name string
	// Values are those allowed, in the order to offer them.
	Values []string

	// usage shows in an error how the rule is written.
	usage string
	get   func(Rules) string
	set   func(Rules, string) (Rules, error)
}

// HouseRules lists every house rule, in the order that Rules.String writes them.
func HouseRules() []HouseRule {
	return []HouseRule{seedsRule(), relayRule(), captureRule(), sweepRule(), againRule(), clockwiseRule()}
}

// houseRules saves building the list each time that rules are read or written.
var houseRules = HouseRules()

// ValueIn returns the value that the house rule has in some rules.
func (h HouseRule) ValueIn(r Rules) string { return h.get(r) }

// AppliesTo reports whether a game leaves this choice to its players.
func (h HouseRule) AppliesTo(r Rules) bool { return !r.family().fixes(h.Name) }

// ErrNotInThisGame refuses a house rule that makes no sense in a game.
var ErrNotInThisGame = errors.New("no such house rule")

func (r Rules) noSuchHouseRule(name string) error {
	var allowed []string
	for _, rule := range HouseRules() {
		if rule.AppliesTo(r) {
			allowed = append(allowed, rule.Name)
		}
	}
	return fmt.Errorf("%s has %w as %s: it takes only %s", r.name, ErrNotInThisGame, name, strings.Join(allowed, " and "))
}

func seedsRule() HouseRule {
	values := make([]string, MaxSeedsAPit)
	for i := range values {
		values[i] = strconv.Itoa(i + 1)
	}
	return HouseRule{
		Name: "seeds", Values: values, usage: "seeds=N",
		get: func(r Rules) string { return strconv.Itoa(r.seeds) },
		set: func(r Rules, value string) (Rules, error) {
			n, _ := strconv.Atoi(value) // no number gives 0, which WithSeeds refuses
			return r.WithSeeds(n)
		},
	}
}

// eitherRule is a house rule with two values, the one that makes it true first.
func eitherRule(name, yes, no string, get func(Rules) bool, set func(Rules, bool) Rules) HouseRule {
	return HouseRule{
		Name: name, Values: []string{yes, no}, usage: name + "=" + yes + ", " + name + "=" + no,
		get: func(r Rules) string {
			if get(r) {
				return yes
			}
			return no
		},
		set: func(r Rules, value string) (Rules, error) {
			if value != yes && value != no {
				return Rules{}, errUnknownHouseRule
			}
			return set(r, value == yes), nil
		},
	}
}

func relayRule() HouseRule { return eitherRule("relay", "on", "off", Rules.Relay, Rules.WithRelay) }

func againRule() HouseRule {
	return eitherRule("again", "capture", "store", Rules.AgainOnCapture, Rules.WithAgainOnCapture)
}

func clockwiseRule() HouseRule {
	return eitherRule("clockwise", "on", "off", Rules.Clockwise, Rules.WithClockwise)
}

func sweepRule() HouseRule {
	var values []string
	for _, sweep := range SweepRules() {
		values = append(values, string(sweep))
	}
	return HouseRule{
		Name: "sweep", Values: values, usage: "sweep=WHO",
		get: func(r Rules) string { return string(r.sweep) },
		set: func(r Rules, value string) (Rules, error) { return r.WithSweep(SweepRule(value)) },
	}
}

func captureRule() HouseRule {
	var values []string
	for _, capture := range CaptureRules() {
		values = append(values, string(capture))
	}
	return HouseRule{
		Name: "capture", Values: values, usage: "capture=KIND",
		get: func(r Rules) string { return string(r.capture) },
		set: func(r Rules, value string) (Rules, error) { return r.WithCapture(CaptureRule(value)) },
	}
}

var errUnknownHouseRule = errors.New("unknown house rule")

// withHouseRule applies a choice that is written as name=value.
func (r Rules) withHouseRule(choice string) (Rules, error) {
	name, value, _ := strings.Cut(choice, "=")
	for _, rule := range houseRules {
		if rule.Name != name {
			continue
		}
		if rule.ValueIn(r) == value {
			return r, nil // saying what is so already makes sense in any game
		}
		if !rule.AppliesTo(r) {
			return Rules{}, r.noSuchHouseRule(name)
		}
		changed, err := rule.set(r, value)
		if !errors.Is(err, errUnknownHouseRule) {
			return changed, err
		}
	}
	return Rules{}, refuse(UnknownHouseRule, choice, "%v %.40q: use %s", errUnknownHouseRule, choice, houseRuleUsage())
}

func houseRuleUsage() string {
	var usages []string
	for _, rule := range houseRules {
		usages = append(usages, rule.usage)
	}
	last := len(usages) - 1
	return strings.Join(usages[:last], ", ") + " or " + usages[last]
}
