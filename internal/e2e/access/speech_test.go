//go:build long

package access_test

import (
	"testing"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
)

func readAloudToTheClass(s *browsertest.Site) {
	enginetest.Must(s.T, s.DB.ChangeClass(s.T.Context(), 1, func(c *db.Class) { c.Speech = db.SpeechOn }))
}

// covered names the controls, and the board, that the speaker overlaps at its largest, or the edge of the window.
const covered = `(() => {
	const speaker = document.getElementById("speak");
	speaker.getAnimations().forEach(a => a.cancel());
	const a = speaker.getBoundingClientRect();
	const overlaps = b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
	const others = [...document.querySelectorAll(".board, a, button:not(#speak)")].filter(e => e.checkVisibility({visibilityProperty: true}));
	if (a.left < 0 || a.right > innerWidth || a.bottom > innerHeight) return ["the edge"];
	return others.filter(e => overlaps(e.getBoundingClientRect())).map(e => e.id || e.className);
})()`

func TestAnIPadNeedsOneTapForAChildsWholeWay(t *testing.T) {
	s := browsertest.NewSite(t)
	child := iPad.on(s.Pupil(s.StoreClass("Ana")[0], browsertest.Phone))
	readAloudToTheClass(s)
	child.Open("/")
	child.Click("#speak.wanted")
	hear(child, "Learn mancala")
	child.WaitFor("#speak[aria-pressed=true]:not(.wanted)")

	child.Tap(".door")
	for _, step := range s.Course.Lesson("board").Steps {
		hear(child, browsertest.Eval[string](child, `document.getElementById("prompt").innerText`))
		for _, button := range lessontest.Solve(t, step) {
			child.Tap(button)
		}
		hear(child, step.Then["en"])
		child.Tap("a#next")
	}
	hear(child, "You finished")
	for _, link := range []string{"main .primary", ".bar > a", `.menu [href="/puzzles"]`, `main a[href^="/puzzles/"]`, ".bar > a", `.menu [href="/play"]`, ".sticky"} {
		child.Tap(link)
		hear(child, browsertest.Eval[string](child, `document.querySelector("main [data-say]").innerText.trim()`))
	}
	child.Click("#cell-9")
	hear(child, "Pick a hole on the side whose turn it is.")
}

func TestTheBigSpeakerCoversNothingAndAnyTapStartsSpeech(t *testing.T) {
	child := iPad.on(browsertest.NewSite(t).Device(browsertest.Phone))
	child.Open("/")
	child.Click("#auto-speech")
	child.Open("/learn/sowing/by-hand")
	child.WaitFor("#speak.wanted")
	for _, screen := range []browsertest.Size{{Width: 375, Height: 553}, {Width: 667, Height: 331}, {Width: 768, Height: 954}, {Width: 1366, Height: 625}} {
		child.Resize(screen)
		under := browsertest.Eval[[]string](child, covered)
		width := browsertest.Eval[float64](child, `document.getElementById("speak").getBoundingClientRect().width`)
		if len(under) > 0 || width < 56 || width > 64 {
			t.Errorf("at %v the speaker is %.0f px wide, and covers %q", screen, width, under)
		}
	}
	for _, cell := range []string{"#cell-1", "#cell-2", "#cell-3"} {
		child.Follow(cell)
		child.Until(`!document.querySelector(".playing")`)
	}
	hear(child, "1", "You hold 2 marbles. Tap where the next one goes.", "2", "Tap where the last marble goes.")
	child.WaitFor("#speak:not(.wanted)")
}

func TestTheSpeakerStaysOnUntilItIsTurnedOff(t *testing.T) {
	child := chromeOS.on(browsertest.NewSite(t).Device(browsertest.Phone))
	child.Open("/")
	mustBeSilent(child)
	child.Click("#speak")
	hear(child, "Learn mancala", "Pick a game. We will show you how, one little step at a time.", "The Marble Game. Three marbles a hole")

	// Chrome refuses to speak on a page that has had no tap.
	child.Open("/learn/sowing/last-of-four")
	child.Click("#speak.wanted")
	child.Tap("#cell-8") // the visitor becomes a guest
	hear(child, "Not quite. Let’s count along together.", "1", "2", "3", "4", "Count the marbles")
	child.Click("#prompt")
	hear(child, "Not quite.")

	mute(child)
	child.Click("#prompt")
	mustBeSilent(child)
	child.Click("#speak")
	hear(child, "Not quite.")
	child.Until(`document.querySelector("#mute[aria-pressed=false]")`)

	child.Open("/nowhere")
	child.Open("/learn/sowing/last-of-four")
	child.Click("#speak.wanted")
	hear(child, "Count the marbles")

	child.Click("#speak")
	child.Follow(".bar > a")
	mustBeSilent(child)
}

func TestTheNextChildStartsFromTheTeachersSetting(t *testing.T) {
	s := browsertest.NewSite(t)
	pupils := s.StoreClass("Ana", "Bo")
	tablet := firefoxOnAndroid.on(s.Pupil(pupils[0], browsertest.Phone))
	handTo := func(p db.Pupil) {
		tablet.Follow("#who")
		tablet.SignIn(p)
	}
	tablet.Open("/")
	tablet.Click("#speak")
	hear(tablet, "Learn mancala")
	handTo(pupils[1])
	mustBeSilent(tablet)

	readAloudToTheClass(s)
	tablet.Follow(".door")
	hear(tablet, browsertest.Eval[string](tablet, `document.getElementById("prompt").innerText`))
	tablet.Click("#speak")
	mute(tablet)
	tablet.Follow(".bar > a")
	mustBeSilent(tablet)
	handTo(pupils[0])
	hear(tablet, "Learn mancala")
}

// mute goes through the menu of tools.
func mute(b *browsertest.Tab) {
	b.T.Helper()
	b.Click(".tools summary")
	b.Click("#mute")
	b.Click(".dots") // a tap outside the menu only closes it
}
