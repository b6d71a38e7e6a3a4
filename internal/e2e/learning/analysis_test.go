//go:build long

package learning_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mancala/internal/browsertest"
	"mancala/internal/coach"
)

func untilAtMove(b *browsertest.Tab, at string) {
	b.T.Helper()
	b.Until(`window.htmx && document.querySelector('.move-list [aria-current="true"]')?.value === %s`, at)
}

func TestTheFreeBoardIsWalkedByButtonsKeysAndBack(t *testing.T) {
	b := browsertest.NewSite(t).Device(browsertest.Phone)
	b.Open("/board?rules=marble,seeds=2&moves=5,6,2,1&at=0")
	start := b.Board("position")
	b.Tap("#next")
	untilAtMove(b, "1")
	for _, press := range [][2]string{{kb.End, "4"}, {kb.ArrowLeft, "3"}, {kb.Home, "0"}, {kb.ArrowRight, "1"}, {kb.ArrowRight, "2"}} {
		b.Press(press[0])
		untilAtMove(b, press[1])
	}
	for _, at := range []string{"1", "0"} {
		browsertest.Eval[bool](b, `(history.back(), true)`)
		untilAtMove(b, at)
	}
	if b.Board("position") != start || b.Has(".playing") {
		t.Errorf("Back led to %s", b.Board("position"))
	}
	b.Tap("#best-line")
	b.MustFitEveryScreen()
	b.Tap("#at-0")
	b.Click("#more")
	b.MustFitEveryScreen()
	b.Click("#copy")
	b.See("Copied")
}

func TestProofsArriveWithoutDisturbingTheBoard(t *testing.T) {
	site := browsertest.NewSite(t)
	site.Coach = coach.New()
	site.Restart(0)
	b := site.Device(browsertest.Laptop)
	b.OnEveryPage(`addEventListener("DOMContentLoaded", () => {
		window.pit = document.getElementById("cell-2");
		window.estimatesAtFirst = document.querySelector('.cell[aria-label*="worth about"]') !== null && !document.querySelector(".value.best");
		pit.focus();
	})`)
	// These proofs take a second or two.
	b.Open("/board?rules=kalah&position=0,5,5,5,5,4,2,4,0,5,4,4,1,4:S")
	if !browsertest.Eval[bool](b, `estimatesAtFirst`) {
		t.Fatal("the board does not start with estimates")
	}
	b.Until(`!document.querySelector('.cell[aria-label*="worth about"]') && document.querySelector(".value.best")`)
	b.See("with best play")
	if !browsertest.Eval[bool](b, `document.activeElement === pit`) || b.Has("[data-news]") {
		t.Error("the focus has moved, or the page goes on asking")
	}
}
