package learning_test

import (
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/lessontest"
)

// This is the one browser test without the tag "long".
func TestANewcomerTakesALessonAndStartsAGame(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.Open("/")
	child.Tap(".door")
	child.Tap("#cell-9")
	child.WaitFor(".feedback.wrong")
	for _, step := range s.Course.Lesson("board").Steps {
		for _, button := range lessontest.Solve(t, step) {
			child.Tap(button)
		}
		child.See(step.Then["en"])
		child.MustFit()
		child.Tap("a#next")
	}
	child.WaitFor(`.stars[aria-label="2 stars of 3"]`)
	child.StartGame("marble", "1")
	child.Tap("#cell-3")
	child.MustBeAt(browsertest.AfterPitFour, "2")
}
