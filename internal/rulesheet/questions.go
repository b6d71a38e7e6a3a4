// Package rulesheet finds the rules that a printed sheet describes, and plays out the points on which sheets differ.
package rulesheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mancala/engine"
)

// Question asks about one thing that a sheet may say.
type Question struct {
	Name    string
	Answers []Answer
}

// Answer is something that a sheet can say. It leaves some values of one house rule possible, the likeliest first.
type Answer struct {
	Value     string
	houseRule string
	possible  []string
}

func exactly(houseRule string, values ...string) (answers []Answer) {
	for _, value := range values {
		answers = append(answers, Answer{value, houseRule, []string{value}})
	}
	return answers
}

// Questions lists them in the order that a sheet usually answers them.
func Questions() []Question {
	var seeds []string
	for n := 1; n <= engine.MaxSeedsAPit; n++ {
		seeds = append(seeds, strconv.Itoa(n))
	}
	return []Question{
		{"seeds", exactly("seeds", seeds...)},
		{"clockwise", exactly("clockwise", "off", "on")},
		{"relay", exactly("relay", "off", "on")},
		{"capture", append([]Answer{{"both", "capture", []string{"both", "always"}}}, exactly("capture", "opposite", "none")...)},
		{"empty", []Answer{{"stays", "capture", []string{"both", "opposite", "none"}}, {"won", "capture", []string{"always"}}}},
		{"again", exactly("again", "store", "capture")},
		{"sweep", exactly("sweep", "owner", "out", "none")},
	}
}

// The reasons that answers give no rules.
var (
	ErrUnknownAnswer = errors.New("not one of the answers")
	ErrNoSuchGame    = errors.New("no game fits all the answers about captures")
)

// Find returns the named game that is nearest to some answers, with a house rule for each way that they differ from it.
// AnswerTo gives "" where the sheet does not say, which leaves the named game's own rule.
func Find(answerTo func(question string) string) (engine.Rules, error) {
	possible, err := possibleValues(answerTo)
	if err != nil {
		return engine.Rules{}, err
	}
	nearest, least := "", -1
	// The first wins a tie, and Kalah is what most boxes print.
	for _, game := range []engine.Rules{engine.Kalah, engine.Avalanche, engine.Marble, engine.Bao} {
		if rules, distance := fit(game, possible); least < 0 || distance < least {
			nearest, least = rules, distance
		}
	}
	return engine.ParseRules(nearest)
}

// possibleValues returns, for each house rule that the answers speak of, the values that fit them all.
func possibleValues(answerTo func(string) string) (map[string][]string, error) {
	possible := map[string][]string{}
	keep := func(houseRule string, values []string) {
		if before, spokenOf := possible[houseRule]; spokenOf {
			values = slices.DeleteFunc(before, func(value string) bool { return !slices.Contains(values, value) })
		}
		possible[houseRule] = values
	}
	for _, question := range Questions() {
		given := answerTo(question.Name)
		if given == "" {
			continue
		}
		i := slices.IndexFunc(question.Answers, func(a Answer) bool { return a.Value == given })
		if i < 0 {
			return nil, fmt.Errorf("%s: %w", question.Name, ErrUnknownAnswer)
		}
		keep(question.Answers[i].houseRule, question.Answers[i].possible)
	}
	// A sheet that rewards a capture has captures.
	if answerTo("again") == "capture" {
		keep("capture", []string{"both", "always", "opposite"})
	}
	if values, spokenOf := possible["capture"]; spokenOf && len(values) == 0 {
		return nil, ErrNoSuchGame
	}
	return possible, nil
}

// weights say how much a house rule changes a game. The named games agree on the others.
var weights = map[string]int{"relay": 4, "capture": 2, "seeds": 1}

// fit writes a game with the house rules that it needs, and says how far they take it.
func fit(game engine.Rules, possible map[string][]string) (rules string, distance int) {
	rules = game.Name()
	for _, rule := range engine.HouseRules() {
		if values := possible[rule.Name]; len(values) > 0 && !slices.Contains(values, rule.ValueIn(game)) {
			rules += "," + rule.Name + "=" + values[0]
			distance += weights[rule.Name]
		}
	}
	return rules, distance
}
