//go:build long

package access_test

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/tutorial"
)

// Letter is the shorter paper and A4 the narrower, so a long translation can overflow either.
func TestSheetsKeepToTheirPagesInEveryLanguage(t *testing.T) {
	papers := map[string]page.PrintToPDFParams{"Letter": {PaperWidth: 8.5, PaperHeight: 11}, "A4": {PaperWidth: 8.27, PaperHeight: 11.69}}
	pagesOf := map[string]int{"/print/board?": 1, "/print/rules?rules=marble": 1, "/print/rules?rules=bao": 1}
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
