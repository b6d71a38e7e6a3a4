// Package lessontest tells tests of pages what to tap in a lesson.
package lessontest

import (
	"fmt"
	"sync"
	"testing"

	"mancala/internal/enginetest"
	"mancala/tutorial"
)

var loadCourse = sync.OnceValues(tutorial.Load)

// Course returns the lessons. Loading them solves positions, so a package's tests share one copy.
func Course(t testing.TB) *tutorial.Course {
	course, err := loadCourse()
	enginetest.Must(t, err)
	return course
}

// Usual returns the course of a learner who begins with the main games. The other
// lessons have the same kinds of step, so a slow walk through a browser can leave them out.
func Usual(course *tutorial.Course) []*tutorial.Lesson {
	return tutorial.Progress{}.CourseOf(course, nil)
}

// Button returns the CSS selector of the button that gives an answer.
func Button(input tutorial.Input, answer int) string {
	name := "answer"
	switch input {
	case tutorial.InputPit:
		name = "pit"
	case tutorial.InputCell:
		name = "cell"
	}
	return fmt.Sprintf(`button[name=%s][value="%d"]`, name, answer)
}

// Solve returns the buttons that solve a step, in order.
func Solve(t enginetest.Failer, step *tutorial.Step) []string {
	var taps []string
	for scene := step.Open(tutorial.State{}); !scene.State.Solved; {
		answer := step.Solutions(scene.State)[0]
		taps = append(taps, Button(scene.Input, answer))
		var err error
		scene, err = step.Act(scene.State, tutorial.Action{Verb: tutorial.Answer, Value: answer})
		enginetest.Must(t, err)
	}
	return taps
}

// Slip is a wrong answer's button, and what it leads to.
type Slip struct {
	Button string
	Scene  tutorial.Scene
}

// Wrong returns the wrong answer to a step that gets the longest kind of reply, if there is one.
func Wrong(step *tutorial.Step) (slip Slip, found bool) {
	opening := step.Open(tutorial.State{})
	for _, answer := range step.Offered(opening.State) {
		scene, err := step.Act(opening.State, tutorial.Action{Verb: tutorial.Answer, Value: answer})
		if a := scene.Attempt; err == nil && a != nil && a.Verdict == tutorial.Wrong && (!found || len(a.Mistakes) > 0) {
			slip, found = Slip{Button(opening.Input, answer), scene}, true
		}
	}
	return slip, found
}
