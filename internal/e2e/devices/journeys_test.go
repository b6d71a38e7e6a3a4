//go:build long

package devices_test

import (
	"fmt"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
	"mancala/views"
)

// user is a browser of any engine. The methods are those of browsertest.Tab.
type user interface {
	Open(path string)
	Until(condition string, args ...any)
	See(text string)
	Has(selector string) bool
	Click(selector string)
	Follow(selector string)
	Tap(selector string)
}

// finishALesson takes the first, which has few taps.
func finishALesson(t *testing.T, child user, course *tutorial.Course) {
	t.Helper()
	lesson := course.Lesson("board")
	child.Open("/learn/" + lesson.ID)
	for _, step := range lesson.Steps {
		for _, button := range lessontest.Solve(t, step) {
			child.Tap(button)
		}
		child.See(step.Then["en"])
		child.Tap("a#next")
	}
	child.Until(`document.querySelector('.stars[aria-label="3 stars of 3"]')`)
}

// startAGame picks two friends, so that no computer's choice makes one run longer than another.
func startAGame(child user) {
	child.Open("/play")
	child.Click("[name=rules][value=marble]")
	child.Click("[name=opponent][value=friend]")
	child.Tap(".sticky")
	child.See("Your turn")
}

func finishTheGame(child user) {
	for child.Has("button[name=pit]") {
		child.Tap("button[name=pit]")
	}
	child.Until(`document.querySelector("#review")`)
}

func signIn(child user, classCode string, pupil db.Pupil) {
	child.Open(views.JoinURL(classCode))
	child.Follow(fmt.Sprintf(`a.face[href$="/%d"]`, pupil.ID))
	pictures := strings.Fields(pupil.Pictures)
	last := len(pictures) - 1
	for _, picture := range pictures[:last] {
		child.Click("button[value=" + picture + "]")
	}
	child.Follow("button[value=" + pictures[last] + "]")
	child.Until(`document.body.dataset.person === %s`, fmt.Sprint(pupil.ID))
}

// boardFaults names whatever keeps a board from being played: pits that are small, cut off or on top of one another, or seeds astray.
const boardFaults = `(() => {
	const faults = [], board = document.querySelector("#stage .board").getBoundingClientRect();
	const within = (inner, outer) => inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;
	if (board.left < 0 || board.right > innerWidth || board.bottom > innerHeight) faults.push("the board is cut off");
	for (const cell of document.querySelectorAll("#stage .cell")) {
		const box = cell.getBoundingClientRect();
		if (Math.min(box.width, box.height) < 43.9) faults.push(cell.id + " is " + box.width + " by " + box.height);
		if (!within(box, board) || !cell.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2))) faults.push(cell.id + " is out of place");
		for (const seed of cell.querySelectorAll(".seeds i")) {
			const at = seed.getBoundingClientRect();
			if (at.width < 8 || !within(at, box)) faults.push("a seed of " + cell.id + " is astray");
		}
	}
	return faults.join("; ");
})()`

// windows are a small phone's and a tablet's, both ways up, and a Chromebook's.
var windows = []browsertest.Size{{Width: 375, Height: 553}, {Width: 667, Height: 331}, {Width: 768, Height: 954}, {Width: 1366, Height: 625}, tabletWindow}

var tabletWindow = browsertest.Size{Width: 1024, Height: 690}
