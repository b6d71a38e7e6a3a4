package engine_test

import (
	"slices"
	"testing"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

// The files in testdata come from a separate implementation of the rules.

func TestAgreesWithRecordedMovesAndGames(t *testing.T) {
	type recorded struct {
		What, Rules, From, Moves string
		After                    []string
	}
	for _, file := range []string{"testdata/moves.jsonl", "testdata/games.jsonl", "testdata/oware-moves.jsonl", "testdata/oware-games.jsonl"} {
		for _, c := range et.Cases[recorded](t, file) {
			rules := et.Rules(t, c.Rules)
			from, err := rules.ParsePosition(c.From)
			et.Must(t, err)
			game, err := engine.NewGame(rules, from).Replay(c.Moves)
			et.Must(t, err)
			var got []string
			for _, move := range game.Moves() {
				got = append(got, move.After.String())
			}
			if !slices.Equal(got, c.After) {
				t.Errorf("%s %s from %s (%s):\n got %v\nwant %v", c.Rules, c.Moves, c.From, c.What, got, c.After)
			}
		}
	}
}

func TestAgreesWithMoveSequenceCounts(t *testing.T) {
	for name, want := range et.Cases[map[string][]int](t, "testdata/perft.json")[0] {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules := et.Rules(t, name)
			got := make([]int, len(want))
			countSequences(rules, rules.Start(), got)
			if !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func countSequences(rules engine.Rules, p engine.Position, counts []int) {
	if len(counts) == 1 {
		counts[0] += len(rules.Legal(p))
		return
	}
	for pit := 1; pit <= engine.Pits; pit++ {
		if after, err := rules.After(p, pit); err == nil {
			counts[0]++
			countSequences(rules, after, counts[1:])
		}
	}
}
