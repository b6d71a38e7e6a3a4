//go:build long

package learning_test

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
)

// tapQuickly finds every place first, and then taps them without looking at the screen.
func tapQuickly(b *browsertest.Tab, gap time.Duration, selectors ...string) {
	var places [][2]float64
	for _, selector := range selectors {
		x, y := b.Centre(selector)
		places = append(places, [2]float64{x, y})
	}
	b.Pause()
	for _, at := range places {
		b.Do(chromedp.MouseClickXY(at[0], at[1]))
		time.Sleep(gap)
	}
}

func mustHaveStored(b *browsertest.Tab, right int) {
	b.T.Helper()
	attempts, err := b.DB.Attempts(b.T.Context(), 1, -1)
	enginetest.Must(b.T, err)
	if len(attempts) != right {
		b.T.Errorf("%d attempts are stored, want %d", len(attempts), right)
	}
	for _, a := range attempts {
		if a.Verdict != "right" {
			b.T.Errorf("among the attempts is %+v", a)
		}
	}
}

func TestQuickRightTapsAllCount(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	for _, latency := range []float64{0, 600} {
		child.Connection(false, latency)
		child.Open("/learn/sowing/by-hand")
		tapQuickly(child, 300*time.Millisecond, "#cell-1", "#cell-2", "#cell-3", "#cell-4")
		child.See("You sowed all three!")
	}
	// The first cup is tapped twice by accident, and the relay's cup twice on purpose.
	child.Open("/learn/bao-relay/by-hand")
	tapQuickly(child, 100*time.Millisecond, "#cell-1", "#cell-1", "#cell-2", "#cell-3", "#cell-3", "#cell-4", "#cell-5")
	child.See("your move is over")
	child.Open("/learn/chains/twice")
	tapQuickly(child, 300*time.Millisecond, "#cell-5", "#cell-4", "#cell-5")
	child.See("Empty it, fill it")
	mustHaveStored(child, 6)
}

func TestTheSecondHalfOfADoubleTapAnswersNothing(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Size{Width: 768, Height: 954})
	child.Open("/learn/extra-turns/only-passing")
	child.Tap("#choice-1")
	x, y := child.Centre("#next")
	x -= 220 // over the right answer of the next question
	child.Pause()
	// The page's clock stands still, so that a slow machine cannot turn two quick taps into two slow ones.
	browsertest.Eval[bool](child, `(now => (Date.now = () => now, true))(Date.now())`)
	child.LeadsOn(func() { child.Do(chromedp.MouseClickXY(x, y)) })
	if !browsertest.Eval[bool](child, `document.elementFromPoint(%s, %s).closest(".choice") !== null`, x, y) {
		t.Fatal("the second tap would miss the answers anyway")
	}
	child.Do(chromedp.MouseClickXY(x, y))
	if child.Has(".pressed, .feedback") {
		t.Error("the second tap answered the next question")
	}
	browsertest.Eval[bool](child, `(now => (Date.now = () => now + 1000, true))(Date.now())`)
	child.LeadsOn(func() { child.Do(chromedp.MouseClickXY(x, y)) })
	mustHaveStored(child, 2)
}

func TestAHeldKeyDoesNotAnswerTheNextQuestion(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.Open("/learn/extra-turns/only-passing")
	child.Tap("#choice-1")
	child.Do(chromedp.Focus(chromedp.CSS("#next")))
	child.LeadsOn(func() { child.KeyDown(kb.Enter) })
	child.KeepHolding(kb.Enter)
	if child.Has(".pressed, .feedback") {
		t.Fatal("the held key answered the next question")
	}
	mustHaveStored(child, 1)
	child.LeadsOn(func() { child.Press(kb.Enter) })
	child.WaitFor(".feedback")
}

func TestACaptionWaitsForItsEvent(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/learn/captures/find-it")
	browsertest.Eval[bool](child, `(window.early = false, window.told = false, new MutationObserver(() => {
		if (!document.querySelector(".playing .during p")?.textContent.includes("capture")) return;
		early ||= !told && document.querySelector('.moment[data-kind="capture"]').hidden;
		told = true;
	}).observe(document.body, {subtree: true, childList: true}), true)`)
	child.Follow("#cell-1")
	child.Until(`told && !document.querySelector(".playing")`)
	if browsertest.Eval[bool](child, `early`) {
		t.Error("the capture was told before it happened")
	}
}

func TestCountsInFacingPitsStandApart(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/learn/lap/thirteen")
	child.Tap("#cell-9")
	for _, screen := range browsertest.Sizes {
		child.Resize(screen)
		gap := browsertest.Eval[float64](child, `(boxes => Math.min(...boxes.flatMap((a, i) => boxes.slice(i + 1).map(b =>
			Math.hypot(a.x - b.x, a.y - b.y) / a.width - 1))))([...document.querySelectorAll(".count")].map(e => e.getBoundingClientRect()))`)
		if gap < 0.5 {
			t.Errorf("at %v, two numbers are %.2f of their width apart", screen, gap)
		}
	}
}
