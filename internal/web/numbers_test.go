package web

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
	"mancala/tutorial"
	"mancala/views"
)

// sitNumberCheck solves so many puzzles of a check and passes the rest. It returns the last page, and the skills that were asked.
func (b *browser) sitNumberCheck(set string, solved int) (p page, asked []string) {
	b.t.Helper()
	for p = b.get("/puzzles/" + set); p.has(".stage"); p = p.click("#next") {
		asked = append(asked, p.puzzle().Skill.ID)
		p.lacks(`id="hint"`)
		if len(asked) <= solved {
			p = p.solve()
		} else {
			p = p.click("#pass")
		}
	}
	return p, asked
}

func TestANumberCheckIsABeforeAndAfterApartFromTheCheckUp(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1])
	class.get(class.path+"/skills").want(http.StatusOK, "our own", "never on real ones").lacks("Latest number check")
	class.post(class.path+"/lessons", "task=puzzles/number-check&task=puzzles/number-check-again&task=puzzles/check-up")

	ana.sitNumberCheck("number-check", 3)
	ana.get("/puzzles").want(http.StatusOK, "Another number check", "First check-up").lacks("First number check")
	done, asked := ana.sitNumberCheck("number-check", 99)
	done.want(http.StatusOK, "You finished the number check", "The missing part")
	if len(asked) != 12 || slices.Contains(asked, "laps") {
		t.Errorf("the younger band is asked %v", asked)
	}
	ana.get("/puzzles").want(http.StatusOK, "First check-up").lacks("Another number check")
	if ana.get("/puzzles/check-up").path != s.browser().get("/puzzles/check-up").path {
		t.Error("number checks changed which check-up comes first")
	}
	ana.get("/progress").want(http.StatusOK, "12 of 12")
	ana.get("/puzzles/check-up/done?set=laps").want(http.StatusNotFound)

	if _, asked = bo.sitNumberCheck("number-check-older", 1); !slices.Contains(asked, "laps") {
		t.Errorf("the older band is asked %v", asked)
	}
	class.get(class.path+"/skills").want(http.StatusOK, "3 of 12 12 of 12", "1 of 14").lacks("of 16")
	rows, err := csv.NewReader(strings.NewReader(class.get(class.path + "/export.csv").body)).ReadAll()
	enginetest.Must(t, err)
	for heading, want := range map[string]string{"First number check": "3", "Latest number check": "12", "Number check: out of": "12", "First check-up": ""} {
		if got := rows[1][slices.Index(rows[0], heading)]; got != want {
			t.Errorf("%s is %q", heading, got)
		}
	}
}

func TestAMergeKeepsEachKindOfCheckApart(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Sam Ito", "Sam Itoh")
	absorbed, kept := class.pupils()[0], class.pupils()[1]
	s.withCard(absorbed).sitNumberCheck("number-check", 1)
	s.withCard(absorbed).sitCheckUp(0, wholeCheckUp)
	s.withCard(kept).sitNumberCheck("number-check", 2)
	class.post(views.PupilURL(kept.ID)+"/merge", fmt.Sprint("sure=on&with=", absorbed.ID))
	class.wantNames("Sam Itoh")
	class.get(class.path+"/skills").want(http.StatusOK, "0 of 16 – 1 of 12 2 of 12")
}

func TestATeacherSeesNumberSlipsAndNoWrongRule(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	p := s.withCard(class.pupils()[0]).get("/puzzles?topic=numbers").click(`a[href="/puzzles/reach-the-store"]`)
	for range 8 {
		puzzle := p.puzzle()
		if puzzle.Skill.ID != "reach-the-store" {
			t.Fatalf("wrong sums led to %s", puzzle.ID)
		}
		// One too many is what counting the starting hole would look like.
		if over := puzzle.Solutions(tutorial.State{})[0] + 1; slices.Contains(puzzle.Offered(tutorial.State{}), over) {
			p = p.click(lessontest.Button(tutorial.InputNumber, over))
		}
		p = p.solve().click("#next")
	}
	pupil := class.about(class.pupils()[0]).want(http.StatusOK, "Fits a number slip")
	for _, mistake := range tutorial.Mistakes() {
		pupil.lacks(locale.For("en").T("belief." + string(mistake)))
	}
}

func TestNumberPuzzlesAreProjectedAndPrinted(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	for _, skill := range tutorial.NumberSkills() {
		slide := class.get(class.path + "/projector/show?skill=" + skill.ID).want(http.StatusOK)
		if revealed := slide.click("#reveal"); !slide.has(".asked") || !revealed.has(".found") || revealed.has(".covered, .unnumbered") {
			t.Errorf("%s is projected as %q, then %q", skill.ID, slide.words(), revealed.words())
		}
		sheet := class.get("/print/puzzles?skill="+skill.ID).want(http.StatusOK, "never on real ones").lacks("glowing")
		if questions, key := sheet.Find(".leaf").First(), sheet.Find(".leaf").Last(); questions.Find(".asked").Length() != 6 || key.Find(".found").Length() != 6 {
			t.Errorf("%s is printed as %q", skill.ID, sheet.words())
		}
	}
	class.get(class.path + "/projector/show?skill=missing-part").click("#ask")
	if ballot := s.withCard(class.pupils()[0]).get("/question"); !ballot.has(".asked") || !ballot.has(".covered") {
		t.Errorf("a pupil is asked %q", ballot.words())
	}
}
