//go:build long

package learning_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
)

// tappable lists what a hand points at or, with no hand, every answer on offer. All must be in view without scrolling.
const tappable = `(() => {
	const pointed = [...document.querySelectorAll("#stage .button:has(.beckon), button.cell:has(.pointer)")];
	const found = pointed.length > 0 ? pointed : [...document.querySelectorAll(".choice, button.cell")];
	return found.filter(e => { const box = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) })
		.map(e => "#" + e.id);
})()`

// A simulated child reads nothing. They tap what a hand points at, and otherwise guess.
func TestEveryBasicLessonCanBeFinishedByFollowingTheHand(t *testing.T) {
	t.Parallel()
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	for _, lesson := range course.Lessons {
		if lesson.Unit != tutorial.Basics || lesson.Elective {
			continue
		}
		t.Run(lesson.ID, func(t *testing.T) {
			child, random := browsertest.NewSite(t).Device(browsertest.SmallPhone).Still(), rand.New(rand.NewPCG(1, 2))
			child.Open("/learn/" + lesson.ID)
			for taps := 0; child.Has("#stage"); taps++ {
				offered := browsertest.Eval[[]string](child, tappable)
				if taps > 15*len(lesson.Steps) || len(offered) == 0 || !child.Has(".cue .icon, #next") {
					t.Fatalf("stuck, or shown no picture, at %s", child.Path())
				}
				child.Tap(offered[random.IntN(len(offered))])
			}
			child.Until(`document.querySelector("#next .beckon").getBoundingClientRect().bottom < document.querySelector(".menu").getBoundingClientRect().top`)
		})
	}
}

// listenForTunes notes each pitch that the page plays. A seed's click has no whole number for one.
const listenForTunes = `window.heard = [];
	const start = OscillatorNode.prototype.start;
	OscillatorNode.prototype.start = function (at) { if (Number.isInteger(this.frequency.value)) heard.push(this.frequency.value); start.call(this, at) }`

func TestRightWrongACaptureAnExtraTurnAndAStarEachHaveTheirOwnSoundAndFace(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.OnEveryPage(listenForTunes)
	tunes := map[string]string{}
	listen := func(name, button, picture string) {
		browsertest.Eval[bool](child, `(heard.length = 0, true)`)
		child.Follow(button)
		child.WaitFor(picture)
		child.Until(`heard.length > 0`)
		tune := browsertest.Eval[string](child, `heard.join()`)
		if other, taken := tunes[tune]; taken {
			t.Errorf("%s sounds like %s", name, other)
		}
		tunes[tune] = name
		child.Skip()
	}
	child.Open("/board?position=1,0,0,0,0,1,0,4,4,4,4,5,4,0:S")
	listen("extra turn", "#cell-5", `.playing [data-mood=cheers]`)
	child.Open("/board?position=1,0,0,0,0,3,0,4,4,4,4,5,4,0:S")
	listen("capture", "#cell-0", `.playing [data-mood=surprised]`)
	child.Open("/learn/board")
	listen("wrong", "#cell-9", `[data-mood=consoles] .judged use[href$=cross]`)
	listen("right", "#cell-0", `[data-mood=cheers] .judged use[href$=check]`)
	for _, button := range slices.Concat([]string{"#next", "#cell-6", "#next", "#cell-13", "#next", "#choice-3", "#next"}, solutionOf(t, s, "across"),
		[]string{"#next"}, solutionOf(t, s, "more-wins")) {
		child.Tap(button)
	}
	listen("star", "#next", ".confetti")
}

func solutionOf(t *testing.T, s *browsertest.Site, step string) []string {
	return lessontest.Solve(t, s.Course.Lesson("board").Step(step))
}

func TestAWinIsPouredOutAndPairedOffBeforeItIsCelebrated(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/learn/ending/play-longer")
	taps := lessontest.Solve(t, child.Course.Lesson("ending").Step("play-longer"))
	for _, button := range taps[:len(taps)-1] {
		child.Tap(button)
	}
	browsertest.Eval[bool](child, `(window.seen = [], new MutationObserver(() => {
		const now = [".confetti", ".pouring .paired", ".pouring .in-store"].find(s => document.querySelector(s));
		if (now && seen.at(-1) !== now) seen.push(now);
	}).observe(document.body, {subtree: true, childList: true, attributes: true}), true)`)
	child.Follow(taps[len(taps)-1])
	child.Until(`seen.join() === ".pouring .in-store,.pouring .paired,.confetti"`)
	child.WaitFor(".plate.near .prize")
	child.MustFit()
}
