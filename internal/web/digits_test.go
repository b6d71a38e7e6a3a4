package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/internal/classroom"
	"mancala/internal/locale"
)

var (
	westernDigit = regexp.MustCompile(`[0-9]`)
	easternDigit = regexp.MustCompile(`[٠-٩]`)
	standardCode = regexp.MustCompile(`[K\d]\.[A-Z]+\.[A-Z]\.\d`)
	toEastern    = strings.NewReplacer("0", "٠", "1", "١", "2", "٢", "3", "٣", "4", "٤", "5", "٥", "6", "٦", "7", "٧", "8", "٨", "9", "٩")
)

// mustWriteDigits checks the numbers under a selector, and that what programs read is never Eastern.
func (p page) mustWriteDigits(selector string, eastern bool) page {
	t := p.from.t
	t.Helper()
	shown := p.want(http.StatusOK).Find(selector).Clone()
	shown.Find("#digits, .code").Remove()
	if text := standardCode.ReplaceAllString(shown.Text(), ""); easternDigit.MatchString(text) != eastern || westernDigit.MatchString(text) == eastern {
		t.Errorf("%s should have Eastern digits: %t, and says %s", p.path, eastern, strings.Join(strings.Fields(text), " "))
	}
	p.Find("*").Each(func(_ int, e *goquery.Selection) {
		for _, name := range []string{"value", "href", "action", "id", "class", "data-position", "data-n", "data-key", "data-path", "data-rev"} {
			if value := e.AttrOr(name, ""); easternDigit.MatchString(value) {
				t.Errorf("%s has %s=%q", p.path, name, value)
			}
		}
	})
	return p
}

func TestAClassChoosesEasternDigits(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("Owls", "Ana")
	settings, tablet := class.path+"/settings", s.browser()
	openedEarlier := class.get(settings)
	class.get(settings).click("form .primary", "language", "ar")
	tablet.post("/join", "code="+class.pupils()[0].Card)
	// The same board is drawn before and after, so a cache that forgot the digits would show.
	tablet.get("/learn/captures/how-many").mustWriteDigits("main", false)

	class.get(settings).click("form .primary", "digits", "eastern")
	openedEarlier.click("form .primary", "name", "Larks")
	class.post(settings, "name=Wrens&language=ar")
	tablet.get("/learn/captures/how-many").mustWriteDigits("main", true).click("#choice-3").mustWriteDigits("main", true)
	for _, path := range []string{"/progress", "/looks", "/board?moves=41", "/puzzles/missing-part?seed=1&level=3", "/print/puzzles?skill=laps"} {
		tablet.get(path).mustWriteDigits("main", true)
	}
	tablet.get("/puzzles?topic=numbers").want(http.StatusOK, locale.Isolate("1.OA.C.5"))
	s.browser().get("/learn/captures/how-many?lang=ar").mustWriteDigits("main", false)

	// The teacher's sheets and projector follow the class. A card's code does not.
	if card := class.get(class.path + "/cards").Find(".pass[dir=rtl] .code").Text(); card != classroom.Grouped(class.pupils()[0].Card) {
		t.Errorf("the card's code is %q", card)
	}
	class.get(class.path+"/projector/show?lesson=captures&step=how-many&lang=ar").mustWriteDigits("main", true)
	sheet := class.get("/print/puzzles?skill=final-count").mustWriteDigits("main", true)
	sheet.click("#digits").mustWriteDigits("main", false).click("p.no-print a").mustWriteDigits("main", false)
	tablet.get("/board?moves=41&lang=en").mustWriteDigits("main", false)
}

func TestTypedDigitsOfEitherKindAreUnderstood(t *testing.T) {
	s := newSite(t)
	b := s.browser()
	eastern := func(text string) string { return url.QueryEscape(toEastern.Replace(text)) }
	const position = "1,2,0,0,0,4,10,3,2,7,0,0,2,5:S"
	editor := "/board/edit?turn=S"
	for count := range strings.SplitSeq(strings.TrimSuffix(position, ":S"), ",") {
		editor += "&seeds=" + eastern(count)
	}
	afterTwoMoves := b.get("/board?moves=41").board("position")
	for path, want := range map[string]string{
		editor:                                 position,
		"/board?position=" + eastern(position): position,
		"/board?position=" + eastern(strings.ReplaceAll(position, ",", "،")): position,
		"/board?moves=" + eastern("1. 4، 1"):                                 afterTwoMoves,
		"/board?moves=" + url.QueryEscape("۴۱"):                              afterTwoMoves,
	} {
		if got := b.get(path).want(http.StatusOK).board("position"); got != want {
			t.Errorf("%s shows %s, not %s", path, got, want)
		}
	}
	if code := classroom.Code("ac٣٤-۷9"); code != "AC3479" {
		t.Errorf("the code is read as %s", code)
	}
	if day, err := classroom.ParseDay("٢٠٣٠/٩/٣"); day != "2030-09-03" {
		t.Errorf("the day is read as %q: %v", day, err)
	}
}
