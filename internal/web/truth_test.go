package web

import (
	"net/http"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
)

func TestReportsLeaveOutStoredEvidenceThatFittedByChance(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	ana := class.pupils()[0]
	for i, position := range []string{"0,0,0,0,0,1,6,1,0,2,0,0,0,2:S", "0,0,0,0,0,1,5,1,0,2,0,0,0,3:S", "0,0,0,0,0,1,4,1,0,2,0,0,0,4:S"} {
		run := db.StepRun{LearnerID: ana.ID, Lesson: "ending", Step: "count-the-sweep", Rev: int64(i + 1), State: "{}", Action: "{}"}
		enginetest.Must(t, s.DB.SaveStepRun(t.Context(), run, &db.Attempt{Rules: "marble", Position: position, Goal: "other-score", Pit: 6,
			Answer: "4", Verdict: "wrong", Mistakes: "counts-start", Tests: "counts-start forgets-sweep", Choices: 5}))
	}
	for _, p := range []page{class.get(class.path), class.about(ana), class.get(class.path + "/export.csv")} {
		p.want(http.StatusOK).lacks("Counts the starting pit")
	}
	if record := class.get(class.path + "/export.json").body; strings.Count(record, `"mistakes":"counts-start"`) != 3 {
		t.Errorf("what was stored is now %s", record)
	}
}

func TestAWithdrawnStepsLinkLeadsToItsReplacementAndStoresNothing(t *testing.T) {
	s := newSite(t)
	child := s.browser()
	for _, p := range []page{child.get("/learn/traps/bait"), child.post("/learn/traps/bait", "rev=0&pit=5")} {
		if p.want(http.StatusOK).path != "/learn/traps/empty-to-capture" || p.board("rev") != "0" {
			t.Errorf("it led to %s at revision %s", p.path, p.board("rev"))
		}
	}
}

func TestTheProjectorSaysWhatTheClassSaidWhatIsRightAndWhy(t *testing.T) {
	s := withProofs(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo", "Cy")
	children := class.seated(3)
	playIt := func(slide string, votes ...string) page {
		class.get(class.path + "/projector/show?" + slide).click("#ask")
		for i, button := range votes {
			children[i].get("/question").click(button)
		}
		return class.get(class.path + "/votes").click("#next")
	}
	p := playIt("puzzle=landing_landing_3-3-3-3-3-3-0-3-3-3-3-3-3-0_1", "#cell-9", "#cell-9", "#cell-9")
	p.want(http.StatusOK, "3 of 3 chose the cross. Not quite.", "The tick is the answer. 3 marbles go 3 stops.").lacks("Yes")
	if !p.has("#cell-3 .tick") || !p.has("#cell-9 .no") || p.Find("#cell-9 .votes").Text() != "3" {
		t.Error("the board does not show the votes and the answer")
	}
	p = playIt("lesson=captures&step=biggest", "#cell-5", "#cell-5", "#cell-2")
	p.want(http.StatusOK, "2 of 3 chose the cross. Not quite.", "so it captures nothing", "It captures 6, and no move captures more")
	if !p.has("#cell-2 .tick") || !p.has("#cell-5 .no") {
		t.Error("the board does not show which hole is right")
	}
	playIt("lesson=captures&step=how-many", "#choice-4", "#choice-4", "#choice-3").want(http.StatusOK, "2 of 3 said “4”. That is right!", "3 + 1 = 4")
	playIt("lesson=captures&step=how-many", "#choice-4", "#choice-3").want(http.StatusOK, "split. Right answers: 1 of 2", "The answer is “4”")
	playIt("lesson=sowing&step=their-turn").want(http.StatusOK, "Nobody answered", "The tick is the answer")
	playIt("mistake=passing-earns-turn").want(http.StatusOK, "The answer is")
	playIt("rules=marble,seeds=2", "#cell-0").want(http.StatusOK, "1 of 1 chose that move", "The ticked hole would have won")
	playIt("rules=marble,seeds=2", "#cell-4").want(http.StatusOK, "No move was better")
	for _, mistake := range tutorial.Mistakes() {
		if shown := class.get(class.path + "/projector/show?mistake=" + string(mistake)).click("#reveal"); !strings.Contains(shown.words(), "answer") {
			t.Errorf("%s ends with no answer: %s", mistake, shown.words())
		}
	}
}

func TestProgressShowsAllThatAChildHasFinished(t *testing.T) {
	child := newSite(t).browser()
	p := child.get("/puzzles/daily")
	slip, _ := lessontest.Wrong(p.puzzle().Step)
	p = p.click(slip.Button)
	child.get("/puzzles").lacks("Done.")
	p.solve()
	child.get("/puzzles").want(http.StatusOK, "Done.")
	for p = child.get("/puzzles/check-up").solve().click("#next"); p.has("#pass"); {
		p = p.click("#pass").click("#next")
	}
	for p = child.get("/puzzles/challenge"); p.has("button[name=pit]"); {
		p = p.click("button[name=pit]")
	}
	best := p.Find("#cell-6 .numeral").Text()
	child.finish("first-game")
	child.get("/progress").want(http.StatusOK, "1 of 16", "Puzzle of the day 1 finished", "Your best is "+best, "In the lesson “Your first game”", "1 game played").
		lacks("not played one yet")
}

func TestEquallingABestIsNotANewBest(t *testing.T) {
	child := newSite(t).browser()
	turn := func(pit string) page {
		p := child.get("/puzzles/challenge").click(pit)
		for p.has("button[name=pit]") {
			p = p.click("button[name=pit]")
		}
		return p
	}
	turn("#cell-2").want(http.StatusOK, "your best yet")
	turn("#cell-2").want(http.StatusOK, "the same as your best").lacks("best yet")
}

func TestNotSureCostsNothingAndACheckUpIsNoPartOfASet(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	class.post(class.path+"/lessons", "task=puzzles/landing")
	ana := class.seated(1)[0]
	for range 3 {
		ana.get("/puzzles/landing").solve()
	}
	passed := ana.get("/puzzles/check-up").solve().click("#next").click("#pass").want(http.StatusOK, "That is fine")
	if got := ana.points("landing"); got != 4 || passed.has(".wrong") {
		t.Errorf("%d points", got)
	}
	class.get(class.path+"/skills").want(http.StatusOK, "3 of 10 done")
}

func TestThePitThatAReviewShowsIsAccepted(t *testing.T) {
	child := newSite(t).browser()
	for _, rules := range []string{"avalanche", "kalah", "bao", "marble"} {
		game := child.post("/games", "opponent=friend&rules="+rules).click("#cell-0").click("#resign")
		child.get(game.path+"/review/1").click("#hint").click(".cell:has(.pointer)").want(http.StatusOK, "Yes!")
	}
}

func TestAMoveThatWasBestIsNotSetAsOneToMend(t *testing.T) {
	game := withProofs(t).browser().post("/games", smallGame).click("#cell-4").click("#resign")
	game.from.get(game.path+"/review/1").want(http.StatusOK, "no move was better").lacks("Can you find")
}

func TestTheCoachWarnsOnAClearGuessAndSaysWhereItIsAway(t *testing.T) {
	child := newSite(t).browser()
	child.get("/play").want(http.StatusOK, "There is no coach with the touch rule, a far friend")
	child.post("/games", "rules=kalah&seeds=5&coach=on").click("#cell-0").want(http.StatusOK, "Think again?", "I am not sure")
}
