package web

import (
	"encoding/csv"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
)

func (p page) puzzle() tutorial.Puzzle {
	p.from.t.Helper()
	puzzle, err := tutorial.ParsePuzzle(path.Base(p.Find("form.table").AttrOr("action", "")))
	enginetest.Must(p.from.t, err)
	return puzzle
}

func (p page) solve() page {
	for _, button := range lessontest.Solve(p.from.t, p.puzzle().Step) {
		p = p.click(button)
	}
	return p
}

// believe answers as a wrong rule would or, where it makes no difference, rightly.
func (p page) believe(mistake tutorial.Mistake) page {
	step := p.puzzle().Step
	for _, value := range step.Offered(tutorial.State{}) {
		if scene, _ := step.Act(tutorial.State{}, tutorial.Action{Verb: tutorial.Answer, Value: value}); slices.Contains(scene.Attempt.Mistakes, mistake) {
			p = p.click(lessontest.Button(step.Open(tutorial.State{}).Input, value))
			break
		}
	}
	return p.solve()
}

func (b *browser) points(skill string) int {
	return b.get("/progress").Find(`a[href="/puzzles/` + skill + `"] .on`).Length()
}

func TestEverySkillIsMasteredBySixFreshPuzzles(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	child := s.browser()
	for _, skill := range tutorial.Skills() {
		p := child.get("/puzzles").click(`a[href="/puzzles/` + skill.ID + `"]`)
		for range 5 {
			p = p.solve().click("#next")
		}
		p.solve()
	}
	if p := child.get("/progress"); p.Find("#skills .done").Length() != 8 || p.Find("#badges .earned").Length() != 2 {
		t.Errorf("progress reads %s", p.words())
	}
	s.pass(72 * time.Hour)
	child.get("/puzzles").want(http.StatusOK, "Time to refresh")
}

func TestOnlyAFreshPuzzleSolvedWithNoHelpEarnsAPoint(t *testing.T) {
	child := newSite(t).browser()
	first := child.get("/puzzles/landing")
	first.solve()
	child.get(first.path).solve()
	child.get(strings.Replace(first.path, "/landing/", "/practise/", 1)).solve()
	child.get("/puzzles/landing").click("#hint").solve()
	child.finish("corner")
	if got := child.points("landing"); got != 1 {
		t.Errorf("%d points", got)
	}
}

func TestSeedsAndDaysGiveEveryoneTheSamePuzzle(t *testing.T) {
	s := newSite(t)
	ana, bo := s.browser(), s.browser()
	ana.get("/puzzles/capture").solve()
	today := ana.get("/puzzles/daily")
	if seeded := "/puzzles/chain?seed=12&level=3"; ana.get(seeded).path != bo.get(seeded).path || today.path != bo.get("/puzzles/daily").path {
		t.Error("two learners got different puzzles")
	}
	today.solve().click("#next").want(http.StatusOK, "a new one tomorrow")
	s.pass(24 * time.Hour)
	if ana.get("/puzzles/daily").path == today.path {
		t.Error("tomorrow's puzzle is today's")
	}
	bo.get("/puzzles/chain?seed=x").want(http.StatusBadRequest, "seed")
	for _, missing := range []string{"/puzzles/chess", "/puzzles/chain/x", "/puzzles/challenge/x", "/puzzles/chess/" + today.puzzle().ID} {
		bo.get(missing).want(http.StatusNotFound)
	}
}

func TestTheChallengeKeepsALearnersBest(t *testing.T) {
	child := newSite(t).browser()
	turn := func(pit string) page {
		p := child.get("/puzzles/challenge").click(pit)
		for p.has("button[name=pit]") {
			p = p.click("button[name=pit]")
		}
		return p
	}
	scores := []string{turn("#cell-2").Find("#cell-6 .numeral").Text(), turn("#cell-3").Find("#cell-6 .numeral").Text()}
	best := slices.MaxFunc(scores, func(a, b string) int { return int(httpx.ParseID(a) - httpx.ParseID(b)) })
	child.get("/puzzles").want(http.StatusOK, "Your best is "+best+", and the limit is 44")
	if scores[0] == scores[1] {
		t.Errorf("both turns bank %s", best)
	}
}

func TestATeacherSeesCheckUpsSetsAndAWrongRuleFromPuzzles(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1])
	class.post(class.path+"/lessons", "task=puzzles/check-up&task=puzzles/capture&task=puzzles/check-up-again")
	checkUp := func(known int) page {
		p := ana.get("/puzzles/check-up")
		for ; p.has(".stage"); known-- {
			p.lacks(`id="hint"`)
			if known > 0 {
				p = p.solve().click("#next")
			} else {
				p = p.click("#pass").click("#next")
			}
		}
		return p
	}
	p := checkUp(4).want(http.StatusOK, "Where it lands Extra turns", "10 puzzles: Captures").click("main .tile")
	for range 10 {
		p = p.solve().click("#next")
	}
	home := ana.get("/").want(http.StatusOK, "Another check-up")
	if !home.has(".today-task.done") || home.has(`a[href^="/puzzles/capture"]`) {
		t.Error("the finished set is still offered, or is not shown as done")
	}
	checkUp(8).want(http.StatusOK, "good place to start", "Long chains")
	ana.get("/").want(http.StatusOK, "Next: Long chains").lacks("From your teacher")

	p = bo.get("/puzzles/landing")
	for range 10 {
		p = p.believe("feeds-other-store").click("#next")
	}
	class.get(class.path).want(http.StatusOK, "Bo Sows into the other store")
	class.about(class.pupils()[1]).want(http.StatusOK, "Skill: Where it lands Other")
	class.get(class.path+"/skills").want(http.StatusOK, "Mastered10 of 10 done", "4 of 16 8 of 16", "K.CC.B.4")
	rows, err := csv.NewReader(strings.NewReader(class.get(class.path + "/export.csv").body)).ReadAll()
	enginetest.Must(t, err)
	for heading, want := range map[string]string{"First check-up": "4", "Latest check-up": "8", "Skill: Captures": "Mastered",
		"Assigned puzzles done: Captures": "10", "Skill: Where it lands": "4"} {
		if got := rows[1][slices.Index(rows[0], heading)]; got != want {
			t.Errorf("%s is %q", heading, got)
		}
	}
}

func TestAChosenSkillIsServedWhateverWasMissedElsewhere(t *testing.T) {
	child := newSite(t).browser()
	for range 3 {
		p := child.get("/puzzles/final-count")
		slip, _ := lessontest.Wrong(p.puzzle().Step)
		p.click(slip.Button).solve()
	}
	for _, skill := range []string{"capture", "defend"} {
		if served := child.get("/puzzles/" + skill).want(http.StatusOK).puzzle().Skill.ID; served != skill {
			t.Errorf("%s serves %s", skill, served)
		}
	}
}
