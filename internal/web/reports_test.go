package web

import (
	"encoding/csv"
	"encoding/json"
	"mime"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/tutorial"
	"mancala/views"
)

func TestTheReportNamesAPupilOnlyOnRepeatedEvidence(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo", "Cy", "Di", "Ed")
	ana, bo, cy := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1]), s.withCard(class.pupils()[2])
	cy.finish("sowing")
	s.withCard(class.pupils()[4]).get("/learn/sowing/last-of-two").click("#cell-4")
	ana.get("/learn/sowing/last-of-two").click("#cell-3")
	bo.get("/learn/sowing/last-of-two").click("#cell-3").click("#cell-3").click("#cell-3")
	if report := class.get(class.path).want(http.StatusOK, "Nobody is making it again", "3 wrong answers at step 4"); report.has("#mistakes .person") {
		t.Error("one question was enough to name someone")
	}
	ana.get("/learn/sowing/last-of-four").click("#cell-4")
	report := class.get(class.path).want(http.StatusOK, "Ana Counts the starting pit", "Cover the emptied pit")
	if named := strings.TrimSpace(report.Find("#mistakes .person").Text()); named != "Ana" || !report.has("#mistakes .board .mark") {
		t.Errorf("it names %q", named)
	}
	if got := report.Find(".grid td:nth-child(3) .unseen").Text(); got != "Needs help"+"Needs help"+"Done"+"Not started"+"Working" {
		t.Errorf("the column reads %q", got)
	}
	class.about(class.pupils()[0]).want(http.StatusOK, "Sow the marbles, step 5 Own pit 5 Wrong. Fits “Counts the starting pit”")
	s.pass(31 * time.Minute)
	class.get(class.path).want(http.StatusOK, "Nobody is stuck just now", "Counts the starting pit")
}

func TestEveryWrongRuleHasANameAndATip(t *testing.T) {
	for _, mistake := range tutorial.Mistakes() {
		if !locale.Has("belief."+string(mistake)) || !locale.Has("tip."+string(mistake)) {
			t.Errorf("%s lacks one", mistake)
		}
	}
}

func TestPupilsSeeAssignedLessonsFirst(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	child := s.withCard(class.pupils()[0])
	class.post(class.path+"/lessons", "task=sowing&due-sowing=01/02/2027").want(http.StatusUnprocessableEntity, "year first")
	class.post(class.path+"/lessons", "task=sowing&task=bao-sowing&due-bao-sowing=2027/1/2").want(http.StatusOK, "Saved")
	if first := child.get("/").want(http.StatusOK, "By 2 Jan 2027").Find("main a").AttrOr("href", ""); first != "/learn/bao-sowing" {
		t.Errorf("the first link is %s", first)
	}
	class.about(class.pupils()[0]).click(`[href$="/certificate"]`).want(http.StatusOK, "once this pupil has finished a lesson")
	child.finish("bao-sowing").want(http.StatusOK, "Next: Sow the marbles")
	class.about(class.pupils()[0]).click(`[href$="/certificate"]`).want(http.StatusOK, "Ana For earning 3 stars in these lessons Four beads")
}

func TestNamesStayTextInPagesHeadersAndSpreadsheets(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class(`<i>2º "B"/..`, "Name", "=1+1", "José Núñez", "<b>Kit</b>", "X;=2+2")
	for _, path := range []string{class.path, class.path + "/pupils", class.path + "/cards", views.PupilURL(3)} {
		class.get(path).want(http.StatusOK, "<b>Kit</b>").lacks("<b>Kit", "<i>2")
	}
	s.browser().get("/join/"+class.code()).want(http.StatusOK, "<b>Kit</b>").lacks("<b>Kit", "<i>2")
	file := class.get(class.path + "/export.csv")
	text, marked := strings.CutPrefix(file.body, "\ufeff")
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	enginetest.Must(t, err)
	if !marked || records[2][0] != "'=1+1" || records[3][0] != "José Núñez" || records[4][0] != "X;'=2+2" {
		t.Errorf("the CSV is %q", file.body)
	}
	if _, header, err := mime.ParseMediaType(file.header.Get("Content-Disposition")); err != nil || header["filename"] != "mancala-i-2º-B.csv" {
		t.Errorf("it is sent as %v, %v", header, err)
	}
	workbook := class.get(class.path + "/export.xlsx").body
	book, err := excelize.OpenReader(strings.NewReader(workbook))
	enginetest.Must(t, err)
	formula, _ := book.GetCellFormula("Sheet1", "A3")
	if value, err := book.GetCellValue("Sheet1", "A3"); err != nil || value != "=1+1" || formula != "" {
		t.Errorf("the cell holds %q and the formula %q, %v", value, formula, err)
	}
	class.upload(workbook).want(http.StatusOK, "New: 0", "Already here: 4")
}

func TestRemovingCanBeUndoneAndAResetTouchesOneLessonOfOnePupil(t *testing.T) {
	s := newSite(t)
	teacher := s.teacher("ms lee")
	class, other := teacher.class("2B", "Ana", "Bo"), teacher.class("3C", "Ana")
	ana, bo := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1])
	ana.finish("board")
	ana.finish("sowing")
	bo.finish("sowing")
	game := ana.post("/games", "opponent=friend").click("#cell-3")
	page := class.about(class.pupils()[0])

	list := page.click(`[action$="/remove"] button`).want(http.StatusOK, "1 pupil", "Removed Ana")
	ana.get("/").want(http.StatusOK, "Who are you?").lacks("Ana")
	list.click(`[action$="/restore"] button`).want(http.StatusOK, "2 pupils")

	page.click(`[action$="/reset"] button`, "lesson", "sowing").want(http.StatusUnprocessableEntity, "Nothing was changed")
	before := ana.stars()
	page.click(`[action$="/reset"] button`, "lesson", "sowing", "sure", "on").want(http.StatusOK, "The lesson is reset")
	if before != "6" || ana.stars() != "3" || bo.stars() != "3" {
		t.Errorf("Ana went from %s to %s stars, and Bo has %s", before, ana.stars(), bo.stars())
	}
	ana.finish("sowing")

	moved := page.click(`[action$="/move"] button`).want(http.StatusOK, "Ana (2) 3C", "6 of")
	if seen := moved.click(`a[href*="/games/"]`).click(`a[href*="move="]`).click("#next"); seen.board("position") != game.board("position") || len(other.pupils()) != 2 {
		t.Errorf("the teacher sees %s", seen.board("position"))
	}
}

func TestAPupilOrAClassIsExportedWholeAndErasedForGood(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana := class.pupils()[0]
	child := s.withCard(ana)
	child.finish("board")
	child.post("/games", "opponent=friend").click("#cell-3")
	for path, pupils := range map[string]int{views.PupilURL(ana.ID): 1, class.path: 2} {
		var record struct {
			Pupils []struct {
				Name     string
				Attempts []db.Attempt
				Games    []db.Game
			}
		}
		enginetest.Must(t, json.Unmarshal([]byte(class.get(path+"/export.json").lacks(ana.Card, ana.Pictures).body), &record))
		if first := record.Pupils[0]; len(record.Pupils) != pupils || first.Name != "Ana" || len(first.Attempts) != 6 || first.Games[0].Moves != "4" {
			t.Errorf("%s exports %+v", path, record)
		}
	}
	class.about(ana).click(`[action$="/erase"] button`, "sure", "on").want(http.StatusOK, "Erased", "1 pupil").lacks("Ana")
	child.get("/progress").want(http.StatusOK, "Who are you?")
	class.post(class.path+"/erase", "sure=on").want(http.StatusOK, "Erased").lacks("2B")
}
