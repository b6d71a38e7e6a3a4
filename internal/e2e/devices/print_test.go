//go:build long

package devices_test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
)

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)endstream`)
	pdfFill   = regexp.MustCompile(`([\d.]+) ([\d.]+) ([\d.]+) rg`)
)

// printedColours prints with backgrounds off, as a browser does unless it is told otherwise. It returns the fills as CSS writes them.
func printedColours(tab *browsertest.Tab) map[string]bool {
	pdf, err := chromedp.Call(tab.Ctx, page.PrintToPDF, page.PrintToPDFParams{})
	enginetest.Must(tab.T, err)
	colours := map[string]bool{}
	for _, stream := range pdfStream.FindAllSubmatch(pdf.Data, -1) {
		unpacker, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue // a page's drawing is always compressed
		}
		drawing, err := io.ReadAll(unpacker)
		enginetest.Must(tab.T, err)
		for _, fill := range pdfFill.FindAllStringSubmatch(string(drawing), -1) {
			var levels []any
			for _, text := range fill[1:] {
				level, err := strconv.ParseFloat(text, 64)
				enginetest.Must(tab.T, err)
				levels = append(levels, math.Round(255*level))
			}
			colours[fmt.Sprintf("rgb(%v, %v, %v)", levels...)] = true
		}
	}
	return colours
}

func TestCardsMarksAndBoardsKeepTheirColoursInPrint(t *testing.T) {
	prefixed := feature{css: `-webkit-print-color-adjust`}
	unprefixed := feature{css: `;print-color-adjust`}
	for _, c := range []struct {
		name    string
		lacking []feature
		want    bool
	}{
		{"with the prefix alone, as in Chrome before 136", []feature{unprefixed}, true},
		{"with no prefix, as in Firefox", []feature{prefixed}, true},
		{"with neither they are lost", []feature{prefixed, unprefixed}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := without(browsertest.NewSite(t), c.lacking...)
			teacher, _, _ := s.FirstClass("Ana")
			for path, parts := range map[string][]string{
				"/teach/classes/1/cards":    {".pass .avatar"},
				"/print/rules?rules=marble": {".board .c1", ".board .count"},
			} {
				teacher.Open(path)
				printed := printedColours(teacher)
				for _, part := range parts {
					colour := browsertest.Eval[string](teacher, `getComputedStyle(document.querySelector(%s)).backgroundColor`, part)
					if printed[colour] != c.want {
						t.Errorf("%s is printed in its %s: %t", part, colour, printed[colour])
					}
				}
			}
		})
	}
}
