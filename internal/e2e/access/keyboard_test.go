//go:build long

package access_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
)

// wayTo counts the presses of Tab that reach a button, or of Shift and Tab as a negative number.
const wayTo = `(target => {
	const stops = [...document.querySelectorAll("a[href], button, summary")].filter(e => e.tabIndex >= 0 && e.checkVisibility({visibilityProperty: true}));
	const here = document.activeElement, to = stops.indexOf(target);
	const before = stops.filter(e => here.compareDocumentPosition(e) & Node.DOCUMENT_POSITION_PRECEDING).length;
	return to - before + (stops.includes(here) || to < before ? 0 : 1);
})(document.querySelector(%s))`

// press gives an answer with the keyboard alone, and checks that the focus and a screen reader both keep up.
func press(b *browsertest.Tab, button string) {
	b.T.Helper()
	b.WaitFor(button)
	key := browsertest.Eval[string](b, `document.querySelector(%s).dataset.key ?? ""`, button)
	if len(key) != 1 {
		key = kb.Enter
		tabs := browsertest.Eval[int](b, wayTo, button)
		for range tabs {
			b.Press(kb.Tab)
		}
		for range -tabs {
			b.Do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		}
	}
	b.Press(kb.Shift) // or the same key again would be a double press
	b.LeadsOn(func() { b.Press(key) })
	b.Skip()
	b.Until(`document.activeElement.closest("main") && document.activeElement.checkVisibility({visibilityProperty: true}) &&
		[...document.querySelectorAll("#stage [data-say]:not([data-retold])")].every(e => live.textContent.includes(e.textContent.trim())) &&
		JSON.parse(document.querySelector("[data-autoplay]")?.dataset.clips ?? "[]").every(clip => live.textContent.includes(clip.say)) &&
		[...document.querySelectorAll("#stage .glow, #stage .cell:has(.count:not(.preview))")].every(e => live.textContent.includes(e.ariaLabel))`)
}

func TestEveryUsualLessonCanBeFinishedByKeyboardWithEverythingAnnounced(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Laptop).Still()
	for _, lesson := range lessontest.Usual(s.Course) {
		child.Open("/learn/" + lesson.ID)
		for _, step := range lesson.Steps {
			for _, button := range lessontest.Solve(t, step) {
				press(child, button)
			}
			press(child, "a#next")
		}
		child.See("You finished")
	}
}

func TestPuzzlesAndAGameCanBePlayedByKeyboard(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	for _, skill := range tutorial.Skills() {
		child.Open("/puzzles/" + skill.ID)
		// A chain may begin with a forced move.
		if slip, possible := lessontest.Wrong(child.Puzzle()); possible {
			press(child, slip.Button)
		}
		for _, button := range lessontest.Solve(t, child.Puzzle()) {
			press(child, button)
		}
		child.WaitFor("#next")
	}
	child.StartGame("marble", "1")
	for !child.Has("#review") {
		press(child, "button.cell")
	}
}

func TestAClassIsPausedAndReleasedWithOneKey(t *testing.T) {
	teacher, _, _ := browsertest.NewSite(t).FirstClass("Ana")
	teacher.Open("/teach/classes/1/room")
	teacher.Do(chromedp.Focus(chromedp.CSS("#pause-screens")))
	for _, paused := range []bool{true, false} {
		teacher.LeadsOn(func() { teacher.Press(kb.Enter) })
		teacher.Until(`document.activeElement.id === "pause-screens"`)
		room, err := teacher.DB.Room(t.Context(), 1)
		enginetest.Must(t, err)
		if room.Paused != paused {
			t.Fatalf("paused is %v, want %v", room.Paused, paused)
		}
	}
}

func TestAHeldEnterTypesLinesOnlyInTheBoxWhereItWentDown(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher := s.Device(browsertest.Laptop)
	s.SetUp(teacher)
	teacher.Write("name", "2B")
	lines := func() int { return len(browsertest.Eval[string](teacher, `document.activeElement.value`)) }
	teacher.LeadsOn(func() { teacher.KeyDown(kb.Enter) })
	teacher.Until(`document.activeElement.name === "names"`)
	teacher.KeepHolding(kb.Enter)
	if lines() != 0 {
		t.Errorf("the key from the last page typed %d lines", lines())
	}
	teacher.KeyDown(kb.Enter)
	teacher.KeepHolding(kb.Enter)
	if lines() < 2 {
		t.Errorf("held in the box, it typed %d lines", lines())
	}
}

func TestTheBoardIsReadOnRequestAndExploredWithArrows(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.Open("/learn/captures/how-many")
	child.Press("b")
	child.Until(`live.textContent.startsWith(%s)`, "Your holes, from 1 to 6, hold 2, 1, 0, 2, 1, 1. Your large hole holds 3. Pip’s holes, from 1 to 6, hold 2, 1, 1, 3, 2, 1.")
	child.Do(chromedp.Focus(chromedp.CSS("#cell-0")))
	for _, move := range [][2]string{{kb.ArrowRight, "cell-1"}, {kb.ArrowUp, "cell-11"}, {kb.ArrowLeft, "cell-12"}, {kb.ArrowLeft, "cell-13"}} {
		child.Press(move[0])
		child.Until(`document.activeElement.id === %s`, move[1])
	}
}
