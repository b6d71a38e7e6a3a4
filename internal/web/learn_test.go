package web

import (
	"fmt"
	"net/http"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
)

func TestEveryUsualLessonAndBothGamesWorkWithoutScripts(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	child := s.browser()
	for _, lesson := range lessontest.Usual(s.Course) {
		p := child.get("/learn").click(fmt.Sprintf(`a[href="/learn/%s"]`, lesson.ID))
		for _, step := range lesson.Steps {
			for _, tap := range lessontest.Solve(t, step) {
				p = p.click(tap).want(http.StatusOK)
			}
			p = p.want(http.StatusOK, step.Then["en"]).click("a#next")
		}
		if got := p.want(http.StatusOK, "You finished").Find(".stars").AttrOr("aria-label", ""); got != "3 stars of 3" {
			t.Errorf("%s earned %s", lesson.ID, got)
		}
	}
	for _, rules := range []string{"marble", "bao"} {
		p := child.get("/play").click(".sticky", "rules", rules)
		for p.has("button[name=pit]") {
			p = p.click("button[name=pit]").want(http.StatusOK)
		}
		p.want(http.StatusOK, "Play again")
	}
	stars := 3 * len(lessontest.Usual(s.Course))
	child.get("/progress").want(http.StatusOK, fmt.Sprintf("%d of %d stars", stars, stars), "6 games played", "You finished your course!")
}

func TestAWrongAnswerIsStoredOnceWithEveryRuleThatFits(t *testing.T) {
	s := newSite(t)
	question := s.browser().get("/learn/corner/past-their-large-hole")
	for range 2 {
		question.click("#cell-0").want(http.StatusOK, "Jump over Pip’s large hole")
	}
	attempts, err := s.DB.Attempts(t.Context(), 1, -1)
	enginetest.Must(t, err)
	if len(attempts) != 1 || attempts[0].Mistakes != "feeds-other-store counts-start" || attempts[0].Verdict != "wrong" ||
		attempts[0].Position != question.board("position") || attempts[0].Pit != 6 {
		t.Errorf("stored %+v", attempts)
	}
}

func TestALessonResumesWhereItWasLeft(t *testing.T) {
	child := newSite(t).browser()
	child.get("/learn/board").click("#cell-2")
	child.get("/learn/board").want(http.StatusOK, "This large hole is yours")
	child.get("/learn/board/done").want(http.StatusOK, "This large hole is yours")
	child.get("/").want(http.StatusOK, "Next: Meet the board")

	playing := child.get("/learn/first-game/whole-game").click("#cell-4")
	if again := child.get("/learn/first-game/whole-game"); again.board("position") != playing.board("position") {
		t.Errorf("came back to %s, not %s", again.board("position"), playing.board("position"))
	}
}

func TestAQuestionGivesNoPreviewOfItsAnswer(t *testing.T) {
	child := newSite(t).browser()
	if child.get("/learn/extra-turns/from-far-away").has("[data-path]") || !child.get("/learn/first-game/whole-game").has("[data-path]") {
		t.Error("only a game should preview its moves")
	}
}

func TestReadingAndRefusedAnswersStoreNothing(t *testing.T) {
	s := newSite(t)
	visitor := s.browser()
	pages := []page{visitor.post("/learn/board/your-holes", "rev=0&cell=99").want(http.StatusUnprocessableEntity),
		visitor.post("/games", "rules=chess").want(http.StatusBadRequest)}
	for _, path := range []string{"/", "/learn", "/learn/", "/learn/sowing", "/play", "/progress", "/board", "/board?pit=1", "/healthz",
		"/rules/marble", "/rules/bao", "/rules/kalah", "/rules/avalanche", "/rules/bao%2Cseeds=1"} {
		pages = append(pages, visitor.get(path).want(http.StatusOK), visitor.send(http.MethodHead, path, nil).want(http.StatusOK))
	}
	for _, p := range pages {
		if p.header.Get("Set-Cookie") != "" {
			t.Errorf("%s set a cookie", p.path)
		}
	}
	if first, _, err := s.DB.CreateProfile(t.Context(), "", db.Learner{}); err != nil || first.ID != 1 {
		t.Errorf("learner %d is not the first: %v", first.ID, err)
	}
}
