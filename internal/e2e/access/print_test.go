//go:build long

package access_test

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/classroom"
	"mancala/internal/demo"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/units"
	"mancala/tutorial"
)

// Letter is the shorter paper and A4 the narrower, so a long translation can overflow either.
var papers = map[string]page.PrintToPDFParams{"Letter": {PaperWidth: 8.5, PaperHeight: 11}, "A4": {PaperWidth: 8.27, PaperHeight: 11.69}}

var pdfPage = regexp.MustCompile(`/Type /Page\b`)

// wantPages prints the tab's page on each paper.
func wantPages(t *testing.T, tab *browsertest.Tab, what string, want int) {
	t.Helper()
	for name, paper := range papers {
		pdf, err := chromedp.Call(tab.Ctx, page.PrintToPDF, paper)
		enginetest.Must(t, err)
		if got := len(pdfPage.FindAll(pdf.Data, -1)); got != want {
			t.Errorf("%s takes %d pages of %s, not %d", what, got, name, want)
		}
	}
}

func TestAReportForHomeIsOneSheetInEveryLanguage(t *testing.T) {
	s := browsertest.NewSite(t)
	class, err := demo.Fill(t.Context(), &classroom.School{DB: s.DB, Course: s.Course, Games: play.Games{DB: s.DB, Coach: s.Coach}})
	enginetest.Must(t, err)
	pupils, err := s.DB.Pupils(t.Context(), 1)
	enginetest.Must(t, err)
	teacher := s.Device(browsertest.Laptop)
	teacher.Open(paths.Teach)
	teacher.Write("username", demo.Teacher)
	teacher.Write("password", class.Password)
	teacher.Follow("main .primary")
	for _, language := range locale.Languages() {
		teacher.Open(paths.ClassHomeReports.Of(1) + "?lang=" + language)
		wantPages(t, teacher, "the class's reports in "+language, len(pupils))
		if saysModelMade := teacher.Has(".home-report > small"); saysModelMade == (language == locale.English) {
			t.Errorf("a report in %s says that it is model-made: %t", language, saysModelMade)
		}
	}
}

// A schedule's plans have dates and names, and so are longer than those of a unit that is only previewed.
func TestEachPlanOfAUnitIsOneSheet(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, _ := s.FirstClass("Ana")
	school := &classroom.School{DB: s.DB}
	for _, unit := range units.All() {
		groups, err := s.DB.CreateGroups(t.Context(), 1, db.Group{Name: "The group at the round table by the window, " + unit.ID})
		enginetest.Must(t, err)
		id, _, err := school.ScheduleUnit(t.Context(), 1, classroom.UnitRequest{Unit: unit.ID, GroupID: groups[0], Start: s.DB.Today(), Meets: units.WeekdaysOf(3, 6)})
		enginetest.Must(t, err)
		for _, language := range locale.Languages() {
			teacher.Open(paths.SchedulePlans.Of(1, id) + "?lang=" + language)
			wantPages(t, teacher, unit.ID+" in "+language, len(unit.Plans))
		}
	}
}

func TestSheetsKeepToTheirPagesInEveryLanguage(t *testing.T) {
	pagesOf := map[string]int{"/print/board?": 1, "/print/rules?rules=marble": 1, "/print/rules?rules=bao": 1}
	pagesOf["/print/board?rules=oware"] = 1
	pagesOf["/print/rules?rules=oware,seeds=2,clockwise=on"] = 1
	pagesOf["/print/board?rules=kalah,clockwise=on"] = 1
	pagesOf["/print/rules?rules=marble,seeds=5,relay=on,capture=both,sweep=out,again=capture,clockwise=on"] = 1
	for _, skill := range append(tutorial.Skills(), tutorial.NumberSkills()...) {
		pagesOf["/print/puzzles?level=3&sheet=1&skill="+skill.ID] = 2
	}
	teacher := browsertest.NewSite(t).Device(browsertest.Laptop)
	for _, language := range locale.Languages() {
		for sheet, want := range pagesOf {
			teacher.Open(sheet + "&lang=" + language)
			wantPages(t, teacher, sheet+" in "+language, want)
		}
	}
}
