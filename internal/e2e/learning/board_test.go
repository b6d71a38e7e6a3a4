//go:build long

package learning_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/static"
)

func TestEachSpecialMomentIsNamedAndCanBeReplayed(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	for _, c := range []struct{ kind, board, pit, said string }{
		{"capture", "marble&position=1,0,0,0,0,3,0,4,4,4,4,5,4,0:S", "#cell-0", "captures 6 marbles"},
		{"sweep", "marble&position=0,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "sweeps up 2 marbles"},
		{"sweep", "marble,sweep=out&position=0,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "takes the 2 marbles"},
		{"discard", "marble,sweep=none&position=0,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "count for nobody"},
		{"extra-turn", "marble&position=1,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "gets an extra turn"},
		{"relay", "bao&position=1,1,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-0", "There is one relay"},
	} {
		banner := `.moment[data-kind="` + c.kind + `"]`
		child.Open("/board?rules=" + c.board)
		child.Follow(c.pit)
		child.WaitFor(banner)
		child.Until(`document.getElementById("live").textContent.includes(%s)`, c.said)
		child.Skip()
		child.Click("#replay")
		child.WaitFor(banner)
		child.Until(`!document.querySelector(".playing")`)
		child.MustFit()
	}
}

const longestRelay = "/board?rules=bao&position=1,7,1,5,3,0,9,5,4,0,1,3,2,7:S"

func TestTheLongestRelayIsScheduledForAboutTenSecondsAndCanBeSkipped(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.Open(longestRelay)
	child.Follow("#cell-3")
	plan := browsertest.Eval[struct{ Drops, Time float64 }](child, `import(%s).then(pace => {
		const beats = JSON.parse(document.querySelector(".board").dataset.clips)[0].beats;
		return {Drops: beats.filter(b => b[0] === "drop").length, Time: pace.durations(beats).reduce((a, b) => a + b)};
	})`, static.URL("js/pace.js"))
	if plan.Drops != 224 || plan.Time < 8000 || plan.Time > 10000 {
		t.Errorf("planned %+v", plan)
	}
	child.Click("#skip")
	child.Until(`!document.querySelector(".playing")`)
	child.MustFit()
}

func TestKeysPlayAndFocusStaysOnTheEmptiedPit(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.StartGame("marble", "friend")
	child.Do(chromedp.Focus(chromedp.CSS("#cell-3")))
	child.LeadsOn(func() { child.Press("\r") })
	child.Skip()
	child.Until(`document.activeElement.id === "cell-3" && document.activeElement.ariaLabel.includes("0 marbles")`)
	child.LeadsOn(func() { child.Press("1") })
	if got := child.Board("position"); got != "0,4,4,0,4,4,5,3,3,0,3,3,3,0:N" {
		t.Errorf("key 1 led to %s", got)
	}
}

func TestHoverFocusAndALongPressPreviewWithoutPlaying(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.StartGame("marble", "1")
	x, y := child.Centre("#cell-3")
	child.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	child.WaitFor("#cell-6.ends .preview")
	child.Do(chromedp.Focus(chromedp.CSS("#cell-0")), chromedp.KeyEvent("\t"))
	child.WaitFor("#cell-4.ends .preview")

	child.Do(chromedp.EmulateViewport(browsertest.Phone.Width, browsertest.Phone.Height, chromedp.EmulateTouch))
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(child.Ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		enginetest.Must(t, err)
	}
	x, y = child.Centre("#cell-5")
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	child.WaitFor("#cell-8.ends .preview")
	touch(input.DispatchTouchEventTypeTouchEnd)
	child.Tap("#cell-3")
	if got := child.Board("position"); got != "3,3,3,0,4,4,1,3,3,3,3,3,3,0:S" {
		t.Errorf("the long press played: %s", got)
	}
}

func TestReducedMotionFliesNothingAndSettingsAreRemembered(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	flights := func() int {
		child.Open("/board")
		browsertest.Eval[bool](child, `(window.flights = 0, Element.prototype.animate = () => window.flights++, true)`)
		child.Follow("#cell-0")
		child.Until(`!document.querySelector(".playing")`)
		return browsertest.Eval[int](child, `window.flights`)
	}
	usual := flights()
	child.Click("#tools")
	child.Click("#speed")
	child.Click("#mute")
	child.Prefer("prefers-reduced-motion", "reduce")
	if reduced := flights(); usual == 0 || reduced != 0 {
		t.Errorf("%d flights, and %d with reduced motion", usual, reduced)
	}
	child.Click("#tools")
	child.WaitFor("[data-speed=fast]")
	child.WaitFor("#mute[aria-pressed=true]")
}
