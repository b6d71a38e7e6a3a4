package engine_test

import (
	"testing"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

func TestWhoeverRunsOutCanTakeTheLeftovers(t *testing.T) {
	got := play(t, et.Rules(t, "kalah,sweep=out"), 6, `
		   0 2 0 0 1 0
		4               5
		   0 0 0 0 0 1`)
	want(t, got, "lift drop sweep sweep end", `
		   0 0 0 0 0 0
		4               9
		   0 0 0 0 0 0`)
}

func TestAPlayerWhoseLastSeedsAreCapturedHasRunOut(t *testing.T) {
	got := play(t, et.Rules(t, "kalah,sweep=out"), 1, `
		   0 2 0 0 0 0
		4               5
		   1 0 0 0 0 3`)
	want(t, got, "lift drop capture capture sweep end", `
		   0 0 0 0 0 0
		7               8
		   0 0 0 0 0 0`)
}

func TestTheLeftoversCanCountForNobody(t *testing.T) {
	got := play(t, et.Rules(t, "kalah,sweep=none"), 6, `
		   0 2 0 0 1 0
		4               5
		   0 0 0 0 0 1`)
	want(t, got, "lift drop discard discard end", `
		   0 0 0 0 0 0
		4               6
		   0 0 0 0 0 0`)
}

func TestACaptureCanEarnAnotherMove(t *testing.T) {
	got := play(t, et.Rules(t, "kalah,again=capture"), 1, `
		   1 2 0 0 0 0
		0               0
		   1 0 0 0 0 3`)
	want(t, got, "lift drop capture capture extra-turn", `
		   1 0 0 0 0 0
		0               3
		   0 0 0 0 0 3`)
	if got.After.Turn() != engine.South || !got.Steals() {
		t.Errorf("%s moves next, and stealing is %t", got.After.Turn(), got.Steals())
	}
}

func TestOnlyALandingThatBanksSomethingEarnsAnotherMove(t *testing.T) {
	const facingNothing = `
		   1 0 0 0 0 0
		0               0
		   1 0 0 0 0 3`
	for rules, next := range map[string]engine.Side{"marble": engine.South, "kalah": engine.North, "bao": engine.North, "avalanche": engine.North} {
		if got := play(t, et.Rules(t, rules+",again=capture"), 1, facingNothing); got.After.Turn() != next || got.Steals() {
			t.Errorf("%s: %s moves next, and stealing is %t", rules, got.After.Turn(), got.Steals())
		}
	}
}

func TestACaptureThatEmptiesARowEndsTheGameWithoutAnotherMove(t *testing.T) {
	got := play(t, et.Rules(t, "kalah,again=capture"), 1, `
		   0 2 0 0 0 0
		0               0
		   1 0 0 0 0 3`)
	want(t, got, "lift drop capture capture sweep end", `
		   0 0 0 0 0 0
		0               6
		   0 0 0 0 0 0`)
}

func TestSowingClockwiseChangesNoMove(t *testing.T) {
	for _, rules := range engine.Games() {
		for _, move := range rules.Moves(rules.Start()) {
			if after, err := rules.WithClockwise(true).After(move.Before, move.Pit); err != nil || after != move.After {
				t.Errorf("%s, pit %d: got %v, %v", rules, move.Pit, after, err)
			}
		}
	}
}
