package e2e_test

import (
	"fmt"
	"slices"
	"testing"

	"mancala/internal/lessontest"
	"mancala/tutorial"
)

// misfit names whatever breaks the promise that a stage fits the screen.
const misfit = `(() => {
	const page = document.documentElement, faults = [];
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it needs " + page.scrollWidth + "x" + page.scrollHeight);
	const pit = document.querySelector(".pit").getBoundingClientRect();
	if (Math.min(pit.width, pit.height) < 43.99) faults.push("a pit is " + pit.width + " px");
	for (const cell of document.querySelectorAll(".cell")) {
		if (cell.querySelector(".seeds").childElementCount !== Number(document.querySelector(".board").dataset.position.split(/[,:]/)[cell.id.slice(5)]))
			faults.push(cell.id + " shows the wrong seeds");
	}
	return faults.join("; ");
})()`

func (b *tab) mustFit() {
	b.t.Helper()
	if fault := eval[string](b, misfit); fault != "" {
		b.t.Errorf("%s at %s: %s", b.path(), eval[string](b, `innerWidth + "x" + innerHeight`), fault)
	}
}

func TestEveryLessonCanBeFinishedByClicking(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	for _, lesson := range s.Course.Lessons {
		child.open("/learn")
		child.tap(fmt.Sprintf(`a[href="/learn/%s"]`, lesson.ID))
		for _, step := range lesson.Steps {
			for _, button := range lessontest.Solve(t, step) {
				child.mustFit()
				child.tap(button)
			}
			child.see(step.Then.In("en"))
			child.mustFit()
			child.tap("a#next")
		}
		child.see("You finished")
	}
	child.open("/progress")
	child.see("You finished every lesson!")
}

// wrongButton returns the wrong answer to a step that gets the longest kind of reply, if there is one.
func wrongButton(step *tutorial.Step) (button string) {
	opening := step.Open(tutorial.State{})
	for answer := range 50 {
		scene, err := step.Act(opening.State, tutorial.Action{Verb: tutorial.Answer, Value: answer})
		if a := scene.Attempt; err == nil && a != nil && a.Verdict == tutorial.Wrong && (button == "" || len(a.Mistakes) > 0) {
			button = lessontest.Button(opening.Input, answer)
		}
	}
	return button
}

func TestEveryStepFitsEveryScreenAfterAWrongAnswer(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	for _, lesson := range s.Course.Lessons {
		for _, step := range lesson.Steps {
			child.open("/learn/" + lesson.ID + "/" + step.ID)
			if button := wrongButton(step); button != "" {
				child.tap(button)
			}
			for _, screen := range slices.Backward(sizes) {
				child.resize(screen)
				child.mustFit()
			}
		}
	}
}

func TestAWholeGameOfEachCanBePlayedByClicking(t *testing.T) {
	s := newSite(t)
	child := s.device(laptop)
	for i, rules := range []string{"marble", "bao"} {
		child.resize(sizes[i])
		child.startGame(rules, "1")
		for child.has("button[name=pit]") {
			child.tap("button[name=pit]")
			child.mustFit()
		}
		child.see("Play again")
	}
	child.open("/progress")
	child.see("2 games played")
}

func TestProgressIsKeptWhenAChildLeavesDuringTheAnimation(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	child.open("/learn/sowing/last-of-four")
	child.follow(lessontest.Solve(t, s.Course.Lesson("sowing").Step("last-of-four"))[0])
	child.waitFor(".playing")
	child.open("/learn")
	child.see("1 of 6 steps")
}
