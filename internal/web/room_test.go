package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/play"
	"mancala/tutorial"
)

// seated signs a class's first few pupils in.
func (r taughtClass) seated(n int) (children []*browser) {
	for _, p := range r.pupils()[:n] {
		children = append(children, r.withCard(p))
	}
	return children
}

func TestPairingSeatsThosePresentAndGivesTheOddOneOutTheComputer(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo", "Cy", "Dee")
	class.get(class.path+"/room").click("[value=random]").want(http.StatusUnprocessableEntity, "Nobody is here")
	children := class.seated(3)
	children[0].finish("board")
	children[2].finish("board")
	form := class.get(class.path+"/room").want(http.StatusOK, "3 of 4")
	form.click("[value=strength]", "rules", "bao")
	if boards := form.click("[value=strength]").Find(".watched .card").Length(); boards != 2 {
		t.Errorf("%d boards after a double click", boards)
	}
	children[0].get("/").want(http.StatusOK, "Play Cy")
	game := children[1].get("/").want(http.StatusOK, "Play Juno").click("[data-call]").want(http.StatusOK, "Bao", "Relay").click("#next").lacks(`id="hint"`, `id="undo"`).click("#cell-0")
	if !class.get(class.path + "/room").has(`[data-position="` + game.board("position") + `"]`) {
		t.Error("the teacher does not see the move")
	}
	class.get(class.path+"/room").click("[value=random]", "hints", "on").want(http.StatusOK, "This stops 2 games").click("#stop")
	children[1].get(game.path).want(http.StatusOK, "The teacher stopped", "Next game")
}

func TestAPauseHoldsEveryActionUntilItIsReleasedOrForgotten(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	game := class.seated(1)[0].post("/games", "")
	pause := func() { class.get(class.path + "/room").click(`[action$="/pause"] button`) }
	pause()
	game.news("#call").want(http.StatusOK, "look at your teacher")
	game.click("#cell-3").want(http.StatusLocked)
	pause()
	game.news("#call").want(http.StatusNoContent)
	game = game.click("#cell-3").want(http.StatusOK)
	pause()
	s.pass(31 * time.Minute)
	game.click("#cell-0").want(http.StatusOK)
}

func TestATournamentGivesALeaversGamesToWhoeverStayed(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo", "Cy")
	children := class.seated(2)
	class.get(class.path+"/room").click("[value=tournament]", "hidden", "on").want(http.StatusOK, "All against all, round 1 of 1")
	called(children[0]).click("#resign").click("#next").want(http.StatusOK, "Bo")
	children[0].get("/standings").want(http.StatusOK, "Your game is waiting").lacks("Points")
	class.get(class.path+"/room").click("#round").want(http.StatusUnprocessableEntity, "has played everyone")
	children[1].post("/leave", "")
	s.withCard(class.pupils()[2])
	class.get(class.path+"/room").click("#round").want(http.StatusOK, "round 2 of 3").click("#hide")
	children[0].get("/standings").want(http.StatusOK, "1 Ana 2 2 1 Bo 2 2 3 Cy 0 0", "Play Cy")
}

func TestEveryStepPuzzleAndMistakeCanBeProjectedToItsEndAndAsked(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Wilhelmina")
	child := class.seated(1)[0]
	links := class.get(class.path + "/projector").Find(`main a[href*="/show"]`)
	if links.Length() < 160+len(tutorial.Mistakes()) {
		t.Fatalf("only %d things can be shown", links.Length())
	}
	for i := range enginetest.Thinned(links.Length()) {
		start := class.get(links.Eq(i).AttrOr("href", "")).want(http.StatusOK).lacks("Wilhelmina")
		p := start.click("#reveal")
		for p.has("#whole") {
			p = p.click("#whole").want(http.StatusOK)
		}
		start.click("#ask")
		child.get("/question").click("button[name=pit], button[name=cell], button[name=answer]").want(http.StatusOK, "Thank you! Now look at the big screen.")
		class.get(class.path+"/votes").want(http.StatusOK, "1 of 1").lacks("Wilhelmina").click("#next").want(http.StatusOK)
	}
	for query, status := range map[string]int{"": 404, "lesson=board&step=x": 404, "mistake=x&skill=win": 404, "puzzle=x": 404, "lesson=board&mistake=clockwise": 404,
		"rules=chess": 400, "rules=bao&position=1": 400, "rules=marble&moves=44": 422, "rules=marble&moves=" + strings.Repeat("1", 501): 404} {
		class.get(class.path + "/projector/show?" + query).want(status)
	}
}

func TestTheProjectorGoesASeedAtATimeBothWays(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana")
	p := class.get(class.path + "/projector/show?rules=marble").click("#cell-3").click("#next").click("#next")
	if got := p.click("#back").board("position"); got != "3,3,3,0,4,3,0,3,3,3,3,3,3,0:S" || p.has("#ask") {
		t.Errorf("after one seed: %s", got)
	}
	p.click("#next").want(http.StatusOK, "extra turn")
}

func TestAnAnswerToAnOldQuestionCountsForNothing(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana")
	child := class.seated(1)[0]
	class.post(class.path+"/votes", "rules=marble")
	old := child.get("/learn").click("[data-call]")
	child.post("/question", "asked=1&pit=9").want(http.StatusUnprocessableEntity)
	class.post(class.path+"/votes", "rules=bao")
	old.click("#cell-0").want(http.StatusOK, "Which cup")
	class.get(class.path+"/votes").want(http.StatusOK, "0 of 1").click("#cancel")
	if at := old.click("#cell-0").path; at != "/learn" {
		t.Errorf("the pupil ends at %s", at)
	}
}

func TestAWorksheetsKeyAnswersItsOwnPuzzles(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	teacher := newSite(t).browser()
	for _, skill := range play.SkillIDs() {
		if boards := teacher.get("/print/puzzles?level=2&skill=" + skill).want(http.StatusOK).Find(".board"); boards.Length() != 12 {
			t.Errorf("%s has %d boards", skill, boards.Length())
		}
	}
	sheets := teacher.get("/print").click(`[href*="skill=extra-turn"]`).Find(".leaf")
	for i := range 6 {
		position := enginetest.Position(t, sheets.First().Find(".board").Eq(i).AttrOr("data-position", ""))
		ticked := sheets.Last().Find(".board").Eq(i).Find(".chosen").Parent()
		if move, err := engine.Marble.Play(position, ticked.PrevAllFiltered(".cell").Length()+1); err != nil || move.Count(engine.ExtraTurn) != 1 {
			t.Errorf("the key to %s is wrong", position)
		}
	}
}
