package web

import (
	"net/http"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/tutorial"
)

func TestAnOwareBeginnerIsLedThroughOwareToTheEndOfTheirCourse(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	child := s.browser()
	p := child.get("/learn").click(`a[href="/learn/oware-board"]`)
	for _, lesson := range s.Course.Lessons {
		if !lesson.Rules.IsOware() {
			continue
		}
		for _, step := range lesson.Steps {
			for _, tap := range lessontest.Solve(t, step) {
				p = p.click(tap)
			}
			p = p.want(http.StatusOK, step.Then["en"]).click("a#next")
		}
		p.want(http.StatusOK, "You finished")
		p = child.get("/").click("#next-activity")
	}
	child.get("/progress").want(http.StatusOK, "You finished your course!")
}

func TestEachOwareSkillIsPractisedAssignedProjectedAndPrinted(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	ana := class.seated(1)[0]
	for _, skill := range tutorial.SkillsIn(engine.Oware) {
		class.post(class.path+"/lessons", "task=puzzles/"+skill.ID)
		p := ana.get("/puzzles/" + skill.Topic + "?rules=oware")
		if p.puzzle().Skill != skill {
			t.Errorf("%s leads to %s", skill.Topic, p.path)
		}
		p.solve()
		class.get(class.path+"/skills").want(http.StatusOK, "1 of 10 done")
		class.get(class.path+"/projector/show?level=2&skill="+skill.ID).click("#reveal").want(http.StatusOK, "The tick is the answer")
		class.get("/print/puzzles?rules=oware&skill="+skill.Topic).want(http.StatusOK, "(Oware)", "house")
	}
	slide := class.get(class.path + "/projector/show?skill=feed")
	if slide.has(".barred") || !slide.click("#reveal").has(".barred") {
		t.Error("the locks give the answer away, or never come")
	}
	class.get(class.path + "/projector/show?skill=feed").click("#ask")
	if ana.get("/question").has(".barred") {
		t.Error("a pupil's ballot gives the answer away")
	}
	ana.get("/question").click("#cell-9")
	class.get(class.path+"/votes").click("#next").want(http.StatusOK, "Not quite", "enough seeds to reach")
	ana.get("/puzzles/feed?rules=kalah").want(http.StatusNotFound, "Only Oware has feeding")
	ana.get("/puzzles/extra-turn?rules=oware").want(http.StatusNotFound, "Oware")
}

func TestATeacherSeesEachOfOwaresWrongRulesWithItsPictureAndTip(t *testing.T) {
	teacher := newSite(t).teacher("ms lee")
	for mistake, want := range map[tutorial.Mistake][2]string{
		"sows-into-store":     {"Sows into the store in Oware", "Cover both stores"},
		"sows-emptied-house":  {"Sows into the emptied house", "Stand a finger"},
		"captures-own-side":   {"Captures on their own side", "Is it theirs?"},
		"captures-past-break": {"Captures past a break", "Walk a finger back"},
		"takes-grand-slam":    {"Takes a grand slam", "a seed left to play"},
		"counts-start":        {"Counts the starting house", "Cover the emptied house"},
	} {
		class := teacher.class(string(mistake), "Ana")
		ana := class.seated(1)[0]
		for seed := range uint64(4) {
			skill := mistake.SkillIn(engine.Oware)
			puzzle := tutorial.Generate(tutorial.PuzzleSpec{Skill: skill, Probe: mistake, Alone: true}, seed)
			ana.get("/puzzles/" + skill.ID + "/" + puzzle.ID).believe(mistake)
		}
		if p := class.get(class.path).want(http.StatusOK, want[0], want[1]); !p.has("#mistakes .chips a") || !p.has("#mistakes .cell") {
			t.Errorf("%s has no believer or no picture", mistake)
		}
	}
}
