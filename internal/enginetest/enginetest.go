// Package enginetest gives tests rules and positions to work on.
package enginetest

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
)

// Check runs a property from a fixed seed, unless -rapid.seed names another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		Must(t, seed.Value.Set("20261225"))
	}
	rapid.Check(t, property)
}

// Failer is what *testing.T and *rapid.T have in common.
type Failer interface {
	Helper()
	Fatal(args ...any)
}

// Must stops the test on an error.
func Must(t Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Rules parses rules that the test knows to be valid.
func Rules(t Failer, text string) engine.Rules {
	t.Helper()
	rules, err := engine.ParseRules(text)
	Must(t, err)
	return rules
}

// Position parses a position that the test knows to be valid.
func Position(t Failer, text string) engine.Position {
	t.Helper()
	position, err := engine.ParsePosition(text)
	Must(t, err)
	return position
}

// KalahFamily lists the named games that take every house rule, and end when a row is empty.
func KalahFamily() []engine.Rules { return slices.DeleteFunc(engine.Games(), engine.Rules.IsOware) }

// AnyRules draws a game of Kalah's family with any house rules.
func AnyRules(t *rapid.T) engine.Rules {
	text := rapid.SampledFrom(KalahFamily()).Draw(t, "game").Name()
	for _, rule := range engine.HouseRules() {
		text += "," + rule.Name + "=" + rapid.SampledFrom(rule.Values).Draw(t, rule.Name)
	}
	return Rules(t, text)
}

// AllRules lists every game of Kalah's family with every combination of house rules.
func AllRules(t Failer) []engine.Rules {
	all := KalahFamily()
	for _, rule := range engine.HouseRules() {
		var varied []engine.Rules
		for _, rules := range all {
			for _, value := range rule.Values {
				varied = append(varied, Rules(t, rules.String()+","+rule.Name+"="+value))
			}
		}
		all = varied
	}
	return all
}

// AnyPosition draws an unfinished position of up to the given number of
// seeds, heaped unevenly so that full laps are common.
func AnyPosition(t *rapid.T, seeds int) engine.Position {
	var board engine.Board
	for _, side := range []engine.Side{engine.South, engine.North} {
		board[side.Pit(rapid.IntRange(1, engine.Pits).Draw(t, "occupied"))] = 1
	}
	for left := rapid.IntRange(0, seeds-2).Draw(t, "total"); left > 0; {
		heap := rapid.IntRange(1, left).Draw(t, "heap")
		board[rapid.IntRange(0, engine.Cells-1).Draw(t, "cell")] += heap
		left -= heap
	}
	position, err := engine.NewPosition(board, rapid.SampledFrom([]engine.Side{engine.South, engine.North}).Draw(t, "turn"))
	Must(t, err)
	return position
}

// Cases reads a file of JSON values, one after another, and fails if it has none.
func Cases[T any](t Failer, path string) []T {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	var cases []T
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var c T
		Must(t, decoder.Decode(&c))
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		t.Fatal("no cases in ", path)
	}
	return cases
}

// SkipUnlessLong leaves a walk through every lesson or puzzle to the long tests.
func SkipUnlessLong(t *testing.T) {
	t.Helper()
	if Thinned(1) == 0 {
		t.Skip("this runs with -tags long")
	}
}
