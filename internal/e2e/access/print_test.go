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
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/internal/units"
	"mancala/tutorial"
)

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
			for _, paper := range []page.PrintToPDFParams{{PaperWidth: 8.5, PaperHeight: 11}, {PaperWidth: 8.27, PaperHeight: 11.69}} {
				pdf, err := chromedp.Call(teacher.Ctx, page.PrintToPDF, paper)
				enginetest.Must(t, err)
				if got := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf.Data, -1)); got != len(unit.Plans) {
					t.Errorf("%s in %s takes %d pages that are %v inches wide", unit.ID, language, got, paper.PaperWidth)
				}
			}
		}
	}
}

// Letter is the shorter paper and A4 the narrower, so a long translation can overflow either.
func TestSheetsKeepToTheirPagesInEveryLanguage(t *testing.T) {
	papers := map[string]page.PrintToPDFParams{"Letter": {PaperWidth: 8.5, PaperHeight: 11}, "A4": {PaperWidth: 8.27, PaperHeight: 11.69}}
	pagesOf := map[string]int{"/print/board?": 1, "/print/rules?rules=marble": 1, "/print/rules?rules=bao": 1}
	pagesOf["/print/board?rules=oware"] = 1
	pagesOf["/print/rules?rules=oware,seeds=2,clockwise=on"] = 1
	pagesOf["/print/board?rules=kalah,clockwise=on"] = 1
	pagesOf["/print/rules?rules=marble,seeds=5,relay=on,capture=both,sweep=out,again=capture,clockwise=on"] = 1
	for _, skill := range append(tutorial.Skills(), tutorial.NumberSkills()...) {
		pagesOf["/print/puzzles?level=3&sheet=1&skill="+skill.ID] = 2
	}
	pdfPage := regexp.MustCompile(`/Type /Page\b`)
	teacher := browsertest.NewSite(t).Device(browsertest.Laptop)
	for _, language := range locale.Languages() {
		for sheet, want := range pagesOf {
			teacher.Open(sheet + "&lang=" + language)
			for name, paper := range papers {
				pdf, err := chromedp.Call(teacher.Ctx, page.PrintToPDF, paper)
				enginetest.Must(t, err)
				if got := len(pdfPage.FindAll(pdf.Data, -1)); got != want {
					t.Errorf("%s in %s takes %d pages of %s, not %d", sheet, language, got, name, want)
				}
			}
		}
	}
}
