package views

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/rulesheet"
)

func everyCombinationOfHouseRules(t *testing.T) (all []engine.Rules) {
	texts := []string{"marble", "bao", "kalah", "avalanche"}
	for _, rule := range engine.HouseRules() {
		var longer []string
		for _, text := range texts {
			for _, value := range rule.Values {
				longer = append(longer, text+","+rule.Name+"="+value)
			}
		}
		texts = longer
	}
	for _, text := range texts {
		rules, err := engine.ParseRules(text)
		enginetest.Must(t, err)
		all = append(all, rules)
	}
	return all
}

// verdictByTheBook words a dispute from the rules as they are written, with no move played.
func verdictByTheBook(rules engine.Rules, topic string) string {
	if topic == rulesheet.Leftovers {
		return map[engine.SweepRule]string{
			engine.SweepOwner: "You run out, and the other player takes the 5 Xs left. You end with 9, and they have 12.",
			engine.SweepOut:   "You run out, so you take the 5 Xs left. You end with 14, and they have 7.",
			engine.SweepNone:  "You run out, and nobody takes the 5 Xs left. You end with 9, and they have 7.",
		}[rules.Sweep()]
	}
	const nothing = "You capture nothing, and your last X stays."
	won := nothing
	switch capture := rules.Capture(); {
	case topic == rulesheet.EmptyOpposite && capture == engine.CaptureAlways:
		won = "You win your last X, though there is nothing across."
	case topic == rulesheet.EmptyOpposite, capture == engine.CaptureNone:
	case capture == engine.CaptureOpposite:
		won = "You win the 3 across, and your last X stays."
	default:
		won = "You win your last X and the 3 across."
	}
	turn := " Your turn is over."
	if rules.AgainOnCapture() && won != nothing {
		turn = " You go again."
	}
	return when(topic == rulesheet.FullLap, "You jump over the other X, and your last X lands in the X that you emptied. ") + won + turn
}

func TestEveryDisputeIsSettledAsTheRulesSayAndLinksToAnotherReading(t *testing.T) {
	gameWords := regexp.MustCompile(`large hole|store|marble|bead|seed|hole|cup|pit`)
	ctx := (&Visit{Printer: locale.For("en")}).Context(context.Background())
	for _, rules := range everyCombinationOfHouseRules(t) {
		for _, d := range rulesheet.Disputes(rules) {
			name, want := fmt.Sprint(rules, " ", d.Topic), verdictByTheBook(rules, d.Topic)
			if got := gameWords.ReplaceAllString(verdictOn(inGame(ctx, rules), d), "X"); got != want || strings.Contains(got, locale.Missing) {
				t.Fatalf("%s: %q, not %q", name, got, want)
			}
			if len(d.Others) == 0 {
				t.Fatalf("%s has no other reading", name)
			}
			for _, other := range d.Others {
				for _, rule := range engine.HouseRules() {
					if (rule.ValueIn(other) != rule.ValueIn(rules)) != (rule.Name == d.HouseRule.Name) || verdictByTheBook(other, d.Topic) == want {
						t.Fatalf("%s links to %s", name, other)
					}
				}
			}
		}
	}
}
