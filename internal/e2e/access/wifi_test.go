//go:build long

package access_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
)

const longestRelay = "/board?rules=bao&position=1,7,1,5,3,0,9,5,4,0,1,3,2,7:S"

func TestLessonSurvivesBadWifi(t *testing.T) {
	s := browsertest.NewSite(t)
	child, lesson := s.Device(browsertest.Phone), s.Course.Lesson("board")
	child.Connection(false, 400)
	child.Open("/learn/board")
	// The child taps once, and then only waits.
	tapInADrop := func(button string, drop time.Duration) {
		child.LeadsOn(func() {
			child.Connection(true, 400)
			child.Click(button)
			child.See("The connection dropped")
			time.Sleep(drop)
			child.Connection(false, 400)
		})
	}
	for i, step := range lesson.Steps {
		answer := lessontest.Solve(t, step)[0]
		switch i {
		case 1:
			tapInADrop(answer, 10*time.Second)
		case 2: // The answer is stored, and the reply is lost.
			s.Suffer(func(_ http.ResponseWriter, r *http.Request, app http.Handler) {
				app.ServeHTTP(httptest.NewRecorder(), r)
				panic(http.ErrAbortHandler)
			})
			child.LeadsOn(func() {
				child.Click(answer)
				child.See("The connection dropped")
				s.Suffer(nil)
			})
		default:
			child.Tap(answer)
		}
		child.See(step.Then["en"])
		if i == len(lesson.Steps)-1 {
			tapInADrop("#next", 0)
		} else {
			child.Tap("#next")
		}
	}
	child.WaitFor(`.stars[aria-label="3 stars of 3"]`)
	if attempts, err := s.DB.Attempts(t.Context(), 1, -1); err != nil || len(attempts) != len(lesson.Steps) {
		t.Errorf("%d attempts for %d steps: %v", len(attempts), len(lesson.Steps), err)
	}
}

// transferred is the bytes, headers included, since it was last asked.
func transferred(b *browsertest.Tab) int { return int(b.Sent.Swap(0)) }

func TestAFirstVisitAndAMoveAreSmall(t *testing.T) {
	s := browsertest.NewSite(t)
	var child *browsertest.Tab
	within := func(what string, most int) {
		child.Until(`document.readyState === "complete"`)
		bytes := transferred(child)
		t.Log(what, bytes)
		if bytes == 0 || bytes > most {
			t.Errorf("%s took %d bytes; the limit is %d", what, bytes, most)
		}
	}
	for _, language := range locale.Languages() {
		child = s.Device(browsertest.Phone)
		child.Open("/learn/first-game/whole-game?lang=" + language)
		child.Until(`performance.getEntriesByType("resource").some(r => r.name.includes("avatars"))`)
		within("a first visit in "+language, 80_000)
	}
	child.Tap("#cell-0")
	within("a move in a lesson", 5_000)
	child.Open("/learn/sowing")
	within("a second lesson", 5_000)
	child.StartGame("marble", "3")
	transferred(child)
	child.Tap("#cell-0")
	within("a move in a game", 5_000)
	child.Open(longestRelay)
	transferred(child)
	child.Tap("#cell-3")
	within("the longest relay", 10_000)
}

func TestNothingShiftsAndOnlyTransformsMove(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.OnEveryPage(`window.shifted = []; window.animated = new Set();
		new PerformanceObserver(list => shifted.push(...list.getEntries().flatMap(e => e.sources.map(s => s.node?.outerHTML?.slice(0, 60) ?? "text"))))
			.observe({type: "layout-shift", buffered: true});
		setInterval(() => document.getAnimations().forEach(a => a.effect.getKeyframes().forEach(k => Object.keys(k).forEach(p => animated.add(p)))), 30)`)
	child.Connection(false, 400)
	for _, visit := range [][2]string{{"/", ""}, {"/learn", ""}, {"/play", ""}, {"/learn/sowing/last-of-four", "#cell-5"}, {"/board?rules=bao", "#cell-0"}} {
		child.Open(visit[0])
		if visit[1] != "" {
			child.Follow(visit[1])
			child.Until(`animated.has("transform") && !document.querySelector(".playing")`)
		}
		child.WaitFor("#speak")
		moved := slices.DeleteFunc(browsertest.Eval[[]string](child, `[...animated]`), func(property string) bool {
			return slices.Contains([]string{"transform", "opacity", "offset", "computedOffset", "easing", "composite"}, property)
		})
		if shifted := browsertest.Eval[[]string](child, `shifted`); len(shifted)+len(moved) > 0 {
			t.Errorf("%s shifts %q, and animates %q", visit[0], shifted, moved)
		}
	}
}

// Each measurement lays the page out again, which is what a slow device cannot afford.
func TestSeedsThatAreNotSeenToFlyAreNotMeasured(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open(longestRelay)
	child.Tap("#cell-3")
	measured := browsertest.Eval[int](child, `new Promise(done => {
		let count = 0;
		const measure = Element.prototype.getBoundingClientRect;
		Element.prototype.getBoundingClientRect = function () { count++; return measure.call(this) };
		document.querySelector('[data-do="replay"]').click();
		document.getElementById("skip").click();
		(function wait() { document.querySelector(".playing") ? setTimeout(wait, 20) : done(count) })();
	})`)
	if measured == 0 || measured > 60 {
		t.Errorf("skipping 224 drops took %d measurements", measured)
	}
}

// BenchmarkFramesOnASlowDevice compares the frames drawn during a relay with the processor slowed four times, and at full speed.
func BenchmarkFramesOnASlowDevice(b *testing.B) {
	child := browsertest.NewSite(b).Device(browsertest.Phone)
	rate := func(page, pit string, slowdown float64) float64 {
		child.Open(page)
		_, err := chromedp.Call(child.Ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
		enginetest.Must(b, err)
		child.Follow(pit)
		return browsertest.Eval[float64](child, `new Promise(done => { let frames = 0; const began = performance.now();
			(function count() { frames++; document.querySelector(".playing") ? requestAnimationFrame(count) : done(1000 * frames / (performance.now() - began)) })() })`)
	}
	for b.Loop() {
		for name, move := range map[string][2]string{"move": {"/board?rules=bao&values=off", "#cell-0"}, "longest-relay": {longestRelay + "&values=off", "#cell-3"}} {
			full, slowed := rate(move[0], move[1], 1), rate(move[0], move[1], 4)
			b.ReportMetric(slowed/full, name+"-share")
			b.Logf("%s: %.0f frames a second, against %.0f", name, slowed, full)
		}
	}
}
