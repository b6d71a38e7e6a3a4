package web

import (
	"net/http"
	"testing"

	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
)

func TestAKalahBeginnerIsLedThroughKalahToAGameOfIt(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	child := s.browser()
	p := child.get("/").click(`a[href="/learn/kalah-board"]`)
	for _, lesson := range s.Course.Lessons {
		if !lesson.Elective || lesson.Rules.Name() != "kalah" {
			continue
		}
		for _, step := range lesson.Steps {
			p = p.want(http.StatusOK, step.Say["en"])
			for _, tap := range lessontest.Solve(t, step) {
				p = p.click(tap)
			}
			p = p.want(http.StatusOK, step.Then["en"]).click("a#next")
		}
		p.want(http.StatusOK, "You finished")
		p = child.get("/").click("#next-activity")
	}
	if !p.has("input[name=rules][value=kalah][checked]") {
		t.Error("the home page does not lead on to a game of Kalah")
	}
	child.get("/progress").want(http.StatusOK, "You finished your course!")
}
