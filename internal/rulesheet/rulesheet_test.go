package rulesheet

import (
	"errors"
	"maps"
	"net/url"
	"testing"

	"mancala/engine"
)

func TestASheetGetsTheNearestGame(t *testing.T) {
	for answers, want := range map[string]string{
		"":                                 "kalah",
		"seeds=4&capture=both":             "kalah",
		"seeds=3&capture=both":             "marble",
		"seeds=3&capture=both&empty=stays": "kalah,seeds=3",
		"seeds=4&empty=won":                "marble,seeds=4",
		"relay=on":                         "avalanche",
		"relay=on&capture=opposite":        "bao",
		"relay=on&again=capture":           "bao,again=capture",
		"relay=off&capture=none":           "kalah,capture=none",
		"seeds=6&sweep=out&clockwise=on":   "kalah,seeds=6,sweep=out,clockwise=on",
	} {
		query, _ := url.ParseQuery(answers)
		if got, err := Find(query.Get); err != nil || got.String() != want {
			t.Errorf("%q gives %v, %v", answers, got, err)
		}
	}
	if _, err := Find(url.Values{"seeds": {"4,relay=on"}}.Get); !errors.Is(err, ErrUnknownAnswer) {
		t.Errorf("an unknown answer gives %v", err)
	}
}

func TestTheRulesFoundNeverGoAgainstAnAnswer(t *testing.T) {
	sheets := []map[string]string{{}}
	for _, question := range Questions() {
		for _, sheet := range sheets {
			for _, answer := range question.Answers {
				longer := maps.Clone(sheet)
				longer[question.Name] = answer.Value
				sheets = append(sheets, longer)
			}
		}
	}
	for _, sheet := range sheets {
		rules, err := Find(func(question string) string { return sheet[question] })
		clashes := sheet["empty"] == "won" && sheet["capture"] != "" && sheet["capture"] != "both" || sheet["capture"] == "none" && sheet["again"] == "capture"
		if errors.Is(err, ErrNoSuchGame) != clashes {
			t.Fatalf("%v: %v", sheet, err)
		}
		if clashes {
			continue
		}
		for question, said := range saidBy(rules) {
			if sheet[question] != "" && sheet[question] != said {
				t.Fatalf("%v gives %s", sheet, rules)
			}
		}
	}
}

// saidBy answers the questions as a full sheet for some rules would.
func saidBy(rules engine.Rules) map[string]string {
	said := map[string]string{"empty": "stays"}
	for _, rule := range engine.HouseRules() {
		said[rule.Name] = rule.ValueIn(rules)
	}
	if rules.Capture() == engine.CaptureAlways {
		said["capture"], said["empty"] = "both", "won"
	}
	return said
}
