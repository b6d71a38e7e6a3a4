package e2e_test

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"mancala/internal/enginetest"
)

func TestEachSpecialMomentIsNamedAndCanBeReplayed(t *testing.T) {
	child := newSite(t).device(laptop)
	for _, c := range []struct{ kind, board, pit, said string }{
		{"capture", "marble&position=1,0,0,0,0,3,0,4,4,4,4,5,4,0:S", "#cell-0", "captures 6 marbles"},
		{"sweep", "marble&position=0,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "sweeps up 2 marbles"},
		{"extra-turn", "marble&position=1,0,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-5", "gets an extra turn"},
		{"relay", "bao&position=1,1,0,0,0,1,9,0,2,0,0,0,0,3:S", "#cell-0", "There is one relay"},
	} {
		banner := `.moment[data-kind="` + c.kind + `"]`
		child.open("/board?rules=" + c.board)
		child.follow(c.pit)
		child.waitFor(banner)
		child.until(`document.getElementById("live").textContent.includes(%s)`, c.said)
		child.skip()
		child.click("#replay")
		child.waitFor(banner)
		child.until(`!document.querySelector(".playing")`)
		child.mustFit()
	}
}

const longestRelay = "/board?rules=bao&position=1,7,1,5,3,0,9,5,4,0,1,3,2,7:S"

func TestTheLongestRelayIsScheduledForAboutTenSecondsAndCanBeSkipped(t *testing.T) {
	child := newSite(t).device(laptop)
	child.open(longestRelay)
	child.follow("#cell-3")
	plan := eval[struct{ Drops, Time float64 }](child, `import(document.querySelector('[href$="pace.js"]').href).then(pace => {
		const beats = JSON.parse(document.querySelector(".board").dataset.clips)[0].beats;
		return {Drops: beats.filter(b => b[0] === "drop").length, Time: pace.durations(beats).reduce((a, b) => a + b)};
	})`)
	if plan.Drops != 224 || plan.Time < 8000 || plan.Time > 10000 {
		t.Errorf("planned %+v", plan)
	}
	child.click("#skip")
	child.until(`!document.querySelector(".playing")`)
	child.mustFit()
}

func TestKeysPlayAndFocusStaysOnTheEmptiedPit(t *testing.T) {
	child := newSite(t).device(laptop)
	child.startGame("marble", "friend")
	child.do(chromedp.Focus(chromedp.CSS("#cell-3")))
	child.leadsOn(func() { child.do(chromedp.KeyEvent("\r")) })
	child.skip()
	child.until(`document.activeElement.id === "cell-3" && document.activeElement.ariaLabel.includes("0 marbles")`)
	child.leadsOn(func() { child.do(chromedp.KeyEvent("1")) })
	if got := child.board("position"); got != "0,4,4,0,4,4,5,3,3,0,3,3,3,0:N" {
		t.Errorf("key 1 led to %s", got)
	}
}

func TestHoverFocusAndALongPressPreviewWithoutPlaying(t *testing.T) {
	child := newSite(t).device(laptop)
	child.startGame("marble", "1")
	x, y := child.centre("#cell-3")
	child.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	child.waitFor("#cell-6.ends .preview")
	child.do(chromedp.Focus(chromedp.CSS("#cell-0")), chromedp.KeyEvent("\t"))
	child.waitFor("#cell-4.ends .preview")

	child.do(chromedp.EmulateViewport(phone.width, phone.height, chromedp.EmulateTouch))
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(child.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		enginetest.Must(t, err)
	}
	x, y = child.centre("#cell-5")
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	child.waitFor("#cell-8.ends .preview")
	touch(input.DispatchTouchEventTypeTouchEnd)
	child.tap("#cell-3")
	if got := child.board("position"); got != "3,3,3,0,4,4,1,3,3,3,3,3,3,0:S" {
		t.Errorf("the long press played: %s", got)
	}
}

func TestReducedMotionFliesNothingAndSettingsAreRemembered(t *testing.T) {
	child := newSite(t).device(laptop)
	flights := func() int {
		child.open("/board")
		eval[bool](child, `(window.flights = 0, Element.prototype.animate = () => window.flights++, true)`)
		child.follow("#cell-0")
		child.until(`!document.querySelector(".playing")`)
		return eval[int](child, `window.flights`)
	}
	usual := flights()
	child.click("#speed")
	child.click("#mute")
	_, err := chromedp.Call(child.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	enginetest.Must(t, err)
	if reduced := flights(); usual == 0 || reduced != 0 {
		t.Errorf("%d flights, and %d with reduced motion", usual, reduced)
	}
	child.waitFor("[data-speed=fast]")
	child.waitFor("#mute[aria-pressed=true]")
}
