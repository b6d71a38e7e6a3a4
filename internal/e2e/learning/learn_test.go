//go:build long

package learning_test

import (
	"fmt"
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/lessontest"
)

func TestEveryUsualLessonCanBeFinishedByClicking(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone).Still()
	for _, lesson := range lessontest.Usual(s.Course) {
		child.Open("/learn")
		child.Tap(fmt.Sprintf(`a[href="/learn/%s"]`, lesson.ID))
		for _, step := range lesson.Steps {
			for _, button := range lessontest.Solve(t, step) {
				child.MustFit()
				child.Tap(button)
			}
			child.See(step.Then["en"])
			child.MustFit()
			child.Tap("a#next")
		}
		child.See("You finished")
	}
	child.Open("/progress")
	child.See("You finished your course!")
}

func TestAWholeGameOfEachCanBePlayedByClicking(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Laptop)
	for i, rules := range []string{"marble", "bao"} {
		child.Resize(browsertest.Sizes[i])
		child.Open("/?lang=" + []string{"es", "sw"}[i])
		child.StartGame(rules, "1")
		for child.Has("button[name=pit]") {
			child.Tap("button[name=pit]")
			child.MustFit()
		}
		child.WaitFor("#review")
	}
	child.Open("/progress?lang=en")
	child.See("2 games played")
}

func TestProgressIsKeptWhenAChildLeavesDuringTheAnimation(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.Open("/learn/sowing/last-of-four")
	child.Follow(lessontest.Solve(t, s.Course.Lesson("sowing").Step("last-of-four"))[0])
	child.WaitFor(".playing")
	child.Open("/learn")
	child.See("1 of 6 steps")
}
