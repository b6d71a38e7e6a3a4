//go:build long

package learning_test

import (
	"math"
	"testing"

	"mancala/internal/browsertest"
)

// spots is where each cell and numeral is from the board's centre, as a share of its size.
const spots = `(() => {
	const board = document.querySelector(".board").getBoundingClientRect();
	return [...document.querySelectorAll(".cell, .numeral")].map(e => e.getBoundingClientRect()).map(box => ({
		X: (box.left + box.right - board.left - board.right) / 2 / board.width,
		Y: (box.top + box.bottom - board.top - board.bottom) / 2 / board.height}));
})()`

func TestAClockwiseBoardIsTheMirrorOfTheUsualOneFlatAndUpright(t *testing.T) {
	type spot struct{ X, Y float64 }
	site := browsertest.NewSite(t)
	for _, screen := range []browsertest.Size{browsertest.Laptop, browsertest.Phone} {
		child := site.Device(screen)
		startWithAFriend(child, "kalah")
		usual := browsertest.Eval[[]spot](child, spots)
		startWithAFriend(child, "kalah,clockwise=on")
		mirrored := browsertest.Eval[[]spot](child, spots)
		if len(usual) != 28 || len(mirrored) != 28 {
			t.Fatalf("%d and %d spots", len(usual), len(mirrored))
		}
		for i, at := range mirrored {
			if math.Hypot(at.X+usual[i].X, at.Y-usual[i].Y) > .01 {
				t.Errorf("%v: spot %d is at %v, and usually at %v", screen, i, at, usual[i])
			}
		}
	}
}

func TestAGameWithEveryHouseRuleFitsEveryScreen(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	startWithAFriend(child, "marble,seeds=5,relay=on,capture=both,sweep=out,again=capture,clockwise=on")
	child.MustFitEveryScreen()
}

func startWithAFriend(child *browsertest.Tab, rules string) {
	child.Open("/play?opponent=friend&rules=" + rules)
	child.Follow(".sticky")
}
