//go:build long

package devices_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
)

// Between them these lack every feature in the table, and each in the company that it really had.
func TestTheOldestBrowsersFinishALessonAPuzzleAndAGame(t *testing.T) {
	for name, browser := range map[string]oldBrowser{"iOS 12.2": oldestIOS, "Chrome 70": {chrome: 70}} {
		t.Run(name, func(t *testing.T) {
			child := without(browsertest.NewSite(t), browser.lacks()...).tablet(tabletWindow)
			finishALesson(t, child, child.Course)

			child.Open("/puzzles/practise")
			for _, button := range lessontest.Solve(t, child.Puzzle()) {
				child.Tap(button)
			}
			child.WaitFor("#next")

			startAGame(child)
			mustDrawTheBoard(child)
			mustResendAMove(child)
			finishTheGame(child)
		})
	}
}

// iOS 15.3 would parse htmx, and then send moves with no pit. iOS 15.4 runs it, but has no requestSubmit.
func TestHtmxIsFetchedOnlyWhereItWorksWhole(t *testing.T) {
	for version, want := range map[float64]bool{15.3: false, 15.4: true} {
		t.Run(fmt.Sprint("iOS ", version), func(t *testing.T) {
			child := without(browsertest.NewSite(t), oldBrowser{ios: version}.lacks()...).tablet(tabletWindow)
			startAGame(child)
			fetched := browsertest.Eval[bool](child, `performance.getEntriesByType("resource").some(r => r.name.includes("htmx"))`)
			if fetched != want {
				t.Errorf("htmx was fetched: %t", fetched)
			}
			mustResendAMove(child)
			finishTheGame(child)
		})
	}
}

func mustDrawTheBoard(child *browsertest.Tab) {
	child.T.Helper()
	for _, window := range windows {
		child.Resize(window)
		// A page hears of its new size with the next frame.
		browsertest.Eval[bool](child, `new Promise(done => requestAnimationFrame(() => done(true)))`)
		faults := browsertest.Eval[string](child, boardFaults)
		if faults != "" {
			child.T.Errorf("at %v: %s", window, faults)
		}
	}
}

// mustResendAMove taps once while the network is down, and then only waits.
func mustResendAMove(child *browsertest.Tab) {
	child.T.Helper()
	child.LeadsOn(func() {
		child.Connection(true, 0)
		child.Click("#cell-3")
		child.See("The connection dropped")
		child.Connection(false, 0)
	})
	child.Skip()
	child.MustBeAt(browsertest.AfterPitFour, "2")
}

// recordShow counts, for each page, the moves that it plays, the seeds that fly and the notes that sound.
const recordShow = `window.seen = {moves: 0, flights: 0, notes: 0};
	new MutationObserver(() => document.querySelector(".playing") && seen.moves++).observe(document, {subtree: true, attributeFilter: ["class"]});
	addEventListener("animationstart", e => e.target.matches(".seeds i") && seen.flights++, true);
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (when) { seen.notes++; start.call(this, when) };`

func TestAPlainPostIsAnimatedOnceAndItsReplaySounds(t *testing.T) {
	child := without(browsertest.NewSite(t), oldestIOS.lacks()...).tablet(tabletWindow)
	child.OnEveryPage(recordShow)
	startAGame(child)
	child.Follow("#cell-3")
	child.Until(`seen.moves > 0`)

	child.Open(child.Path())
	if browsertest.Eval[int](child, `seen.moves`) > 0 {
		t.Error("the move was played again when the game was reopened")
	}
	// A device that has fallen behind flies no seeds, so the page's clock stands still.
	browsertest.Eval[bool](child, `(now => (performance.now = () => now, true))(performance.now())`)
	child.Click("#replay")
	child.Until(`seen.flights > 0 && seen.notes > 0`)
}

func TestTheSpeakerWorksOnAnOldIPad(t *testing.T) {
	speech, err := os.ReadFile("../access/testdata/speech.js")
	enginetest.Must(t, err)
	child := without(browsertest.NewSite(t), oldestIOS.lacks()...).tablet(tabletWindow)
	child.OnEveryPage(string(speech) + `({NoEvents: true, DropsUntilSpokenInATap: true, Voices: [{name: "Samantha", voiceURI: "Samantha", lang: "en-US"}]})`)
	// A page and a stage are read by different selectors.
	for path, words := range map[string]string{"/learn": "h1", "/learn/sowing": "#prompt"} {
		child.Open(path)
		child.Click("#speak")
		child.Until(`said.includes(document.querySelector(%s).innerText)`, words)
	}
}

func TestLiveMovesAndThePauseArriveWithoutHtmx(t *testing.T) {
	s := without(browsertest.NewSite(t), oldestIOS.lacks()...)
	teacher, code, pupils := s.FirstClass("Ana\nBo")
	ana, bo := s.tablet(tabletWindow), s.tablet(tabletWindow)
	signIn(ana, code, pupils[0])
	signIn(bo, code, pupils[1])
	ana.Open("/play")
	ana.Click("[name=opponent][value=live]")
	ana.Follow(".sticky")
	ana.Follow(".face")
	bo.Follow("[data-call]")
	bo.Follow(".actions .primary")

	// Each of these boards came as news, and not with its page.
	for _, turn := range [][2]*browsertest.Tab{{ana, bo}, {bo, ana}} {
		mover, other := turn[0], turn[1]
		mover.WaitFor(".near[name=pit]")
		mover.Tap(".near[name=pit]")
		other.Reach(mover.Board("rev"))
	}

	teacher.Open("/teach/classes/1/room")
	teacher.Follow(`[action$="/pause"] button`)
	ana.See("look at your teacher")
	teacher.Follow(`[action$="/pause"] button`)
	ana.WaitFor(".board")
}

func TestATapMadeAheadOutlivesAPlainPost(t *testing.T) {
	s := without(browsertest.NewSite(t), oldestIOS.lacks()...)
	child := s.tablet(tabletWindow)
	child.Open("/learn/sowing/by-hand")
	child.Tap("#cell-1")
	child.Tap("#cell-2")
	// One script makes both taps, so the second surely comes before the first is answered.
	browsertest.Eval[bool](child, `["cell-3", "cell-4"].every(id => (document.getElementById(id).click(), true))`)
	child.See("You sowed all three!")
}

func TestALongPressPreviewsWithoutPointerEvents(t *testing.T) {
	child := without(browsertest.NewSite(t), oldestIOS.lacks()...).tablet(tabletWindow)
	startAGame(child)
	x, y := child.Centre("#cell-0")
	_, err := chromedp.Call(child.Ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	enginetest.Must(t, err)
	child.Until(`document.querySelectorAll(".preview").length === 3`)
}

func TestTheKeyboardsFocusShowsWithoutFocusVisible(t *testing.T) {
	child := without(browsertest.NewSite(t), oldestIOS.lacks()...).tablet(tabletWindow)
	child.Open("/play")
	browsertest.Eval[bool](child, `(document.querySelector(".option :checked").focus(), true)`)
	child.Press("\t")
	// The radio button itself cannot be seen, so the browser's own ring would not do.
	child.Until(`getComputedStyle(document.querySelector(".option :focus + .card")).outlineStyle === "solid"`)
}

// crowdedItems takes the gaps away as an old browser would, and names the neighbours that then stand closer than their box asked.
const crowdedItems = `(() => {
	const crowded = [];
	let pairs = 0;
	for (const box of document.querySelectorAll("body *")) {
		if (!getComputedStyle(box).display.endsWith("flex") || !box.checkVisibility()) continue;
		box.style.gap = "";
		const across = parseFloat(getComputedStyle(box).columnGap) || 0, down = parseFloat(getComputedStyle(box).rowGap) || 0;
		box.style.gap = "0";
		const places = [...box.childNodes].filter(node => node.data?.trim() || node.checkVisibility?.() && !/absolute|fixed/.test(getComputedStyle(node).position)).map(node => {
			const range = document.createRange();
			range.selectNode(node);
			return (node.data ? range : node).getBoundingClientRect();
		});
		if (across + down === 0) continue;
		places.slice(1).forEach((place, i) => {
			pairs++;
			if (place.left - places[i].right < across - 1 && place.top - places[i].bottom < down - 1) crowded.push(box.className || box.tagName);
		});
	}
	return pairs > 0 ? crowded : ["no box has a gap"];
})()`

func TestFlexBoxesKeepTheirGaps(t *testing.T) {
	child := without(browsertest.NewSite(t), oldestIOS.lacks()...).tablet(browsertest.Phone)
	for _, path := range []string{"/", "/learn", "/play", "/progress", "/learn/sowing"} {
		child.Open(path)
		crowded := browsertest.Eval[[]string](child, crowdedItems)
		if len(crowded) > 0 {
			t.Errorf("on %s, items touch in %q", path, crowded)
		}
	}
}
