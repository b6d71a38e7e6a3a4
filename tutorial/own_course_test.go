package tutorial

import (
	"slices"
	"strings"
	"testing"
)

// follow finishes a lesson and each one that comes next, and returns their ids.
func follow(c *Course, progress Progress, first string) (ids []string) {
	for lesson := c.Lesson(first); lesson != nil; lesson = progress.Next(c, lesson) {
		ids = append(ids, lesson.ID)
		for _, step := range lesson.Steps {
			progress[StepKey{lesson.ID, step.ID}] = Solved
		}
	}
	return ids
}

func TestWhoeverBeginsWithAnotherGameIsLedThroughThatGameAlone(t *testing.T) {
	c := course(t)
	for _, game := range []string{"kalah", "avalanche"} {
		units := map[string][]string{}
		for _, lesson := range c.Lessons {
			if lesson.Rules.Name() == game {
				units[lesson.Unit] = append(units[lesson.Unit], lesson.ID)
			}
		}
		if len(units[Basics]) < 6 || len(units[Strategy]) < 2 {
			t.Errorf("%s has only %v", game, units)
		}
		for _, wayIn := range []string{Basics, Bridge} {
			if got := follow(c, Progress{}, units[wayIn][0]); !slices.Equal(got, slices.Concat(units[wayIn], units[Strategy])) {
				t.Errorf("from the %s of %s: %v", wayIn, game, got)
			}
		}
	}
}

func TestTheUsualCourseEndsWithTheBridges(t *testing.T) {
	if got := follow(course(t), Progress{}, "board"); len(got) != 26 || !slices.Equal(got[24:], []string{"kalah", "avalanche"}) {
		t.Errorf("order %v", got)
	}
}

func TestNobodyIsLedOverABridgeToAGameThatTheyLearntFromNothing(t *testing.T) {
	c, progress := course(t), Progress{}
	follow(c, progress, "kalah-board")
	got := follow(c, progress, "board")
	if slices.ContainsFunc(got, func(id string) bool { return strings.HasPrefix(id, "kalah") }) || !slices.Contains(got, "avalanche") {
		t.Errorf("order %v", got)
	}
}
