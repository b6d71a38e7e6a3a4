package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	et "mancala/internal/enginetest"
)

// drawn turns a board drawn from South's seat into counts in sowing order.
func drawn(picture string) string {
	n := strings.Fields(picture)
	north := slices.Clone(n[:6])
	slices.Reverse(north)
	return strings.Join(slices.Concat(n[8:], n[7:8], north, n[6:7]), ",")
}

func play(t *testing.T, rules engine.Rules, pit int, picture string) engine.Move {
	t.Helper()
	move, err := rules.Play(et.Position(t, drawn(picture)+":S"), pit)
	et.Must(t, err)
	return move
}

func want(t *testing.T, got engine.Move, events, picture string) {
	t.Helper()
	var kinds []string
	for _, e := range got.Events {
		kinds = append(kinds, string(e.Kind))
	}
	if board := got.After.Board().String(); board != drawn(picture) || strings.Join(kinds, " ") != events {
		t.Errorf("got %s by %v\nwant %s by %s", board, kinds, drawn(picture), events)
	}
}

func TestBaoCaptureLeavesTheLastBeadInItsCup(t *testing.T) {
	got := play(t, engine.Bao, 1, `
		   4 5 4 4 4 4
		0               0
		   1 0 0 0 0 3`)
	want(t, got, "lift drop capture", `
		   4 0 4 4 4 4
		0               5
		   0 1 0 0 0 3`)
}

func TestBaoRelaysFromAnOccupiedCupIntoAnExtraTurn(t *testing.T) {
	got := play(t, engine.Bao, 4, `
		   1 1 1 1 1 1
		0               0
		   1 0 0 1 1 0`)
	want(t, got, "lift drop relay drop drop extra-turn", `
		   1 1 1 1 1 1
		0               1
		   1 0 0 0 0 1`)
}

func TestSowingSkipsTheOtherStore(t *testing.T) {
	got := play(t, engine.Kalah, 6, `
		   1 1 1 1 1 1
		0               0
		   1 0 0 0 0 8`)
	want(t, got, "lift drop drop drop drop drop drop drop skip drop", `
		   2 2 2 2 2 2
		0               1
		   2 0 0 0 0 0`)
}

func TestGoingOutThroughTheStoreEndsTheGameWithoutAnExtraTurn(t *testing.T) {
	got := play(t, engine.Marble, 6, `
		   0 2 0 0 1 0
		4               5
		   0 0 0 0 0 1`)
	want(t, got, "lift drop sweep sweep end", `
		   0 0 0 0 0 0
		7               6
		   0 0 0 0 0 0`)
}

func TestIllegalMovesAreRefusedWithTheirReason(t *testing.T) {
	for moves, reason := range map[string]error{"44": engine.ErrEmptyPit, "7": engine.ErrNoSuchPit, "0": engine.ErrNoSuchPit, "4é": engine.ErrNoSuchPit} {
		game, err := engine.NewGame(engine.Marble, engine.Marble.Start()).Replay(moves)
		if !errors.Is(err, reason) || game.Digits() != "" {
			t.Errorf("%s: got %v after %q, want %v and no change", moves, err, game.Digits(), reason)
		}
	}
	if _, err := engine.Marble.Play(et.Position(t, "0,0,0,0,0,0,1,0,0,0,0,0,0,1:-"), 1); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a finished game: got %v", err)
	}
}

func TestBranchesOfAGameDoNotDisturbEachOther(t *testing.T) {
	trunk, err := engine.NewGame(engine.Marble, engine.Marble.Start()).Replay("412")
	et.Must(t, err)
	played, err := trunk.Rewind(1).Play(6)
	et.Must(t, err)
	replayed, err := trunk.Rewind(1).Replay("5")
	et.Must(t, err)
	if trunk.Digits() != "412" || played.Digits() != "46" || replayed.Digits() != "45" {
		t.Errorf("got %s, %s and %s", trunk.Digits(), played.Digits(), replayed.Digits())
	}
}
