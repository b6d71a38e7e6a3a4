package web

import (
	"net/http"
	"strings"
	"testing"

	"mancala/internal/locale"
)

func TestARefusedLinkIsGivenItsOwnCauseInEveryLanguage(t *testing.T) {
	b := newSite(t).browser()
	causes := map[string]string{
		"position=1,2,3:S":                                   "has 14 counts, and this one has 3.",
		"position=3,x,3,3,3,3,0,3,3,3,3,3,3,0:S":             "Count 2 is not a number from 0 to 72.",
		"position=3,3,-3,3,3,3,0,3,3,3,3,3,3,0:S":            "Count 3 is not a number",
		"position=3,3,3,3,3,3,0,3,3,3,3,3,3,0":               "does not say whose turn",
		"position=3,3,3,3,3,3,70,3,3,3,3,3,3,0:S":            "at most 72 seeds",
		"position=3,3,3,3,3,3,0,3,3,3,3,3,3,0:-":             "marked as finished",
		"position=0,0,0,0,0,0,0,3,3,3,3,3,3,0:S":             "One row is empty",
		"rules=oware&position=1,0,0,0,0,0,9,1,0,0,0,0,0,0:S": "more than half",
		"rules=oware&position=0,0,0,0,0,0,1,3,0,0,0,0,0,1:S": "has no seeds",
		"rules=oware&position=1,0,0,0,0,0,1,0,0,0,0,0,0,1:S": "cannot be fed",
		"rules=chess":           "No game is called “chess”. The games are marble, bao, kalah, avalanche, oware.",
		"rules=bao,jump=on":     "no house rule “jump=on”",
		"rules=bao,capture=all": "no house rule “capture=all”",
		"rules=bao,seeds=9":     "from 1 to 6",
	}
	for _, language := range locale.Languages() {
		said := map[string]bool{}
		for query, english := range causes {
			p := b.get("/board?lang=" + language + "&" + query).want(http.StatusBadRequest)
			detail := p.Find("main p.soft").Text()
			if strings.Contains(detail, english) != (language == locale.English) || said[detail] {
				t.Errorf("%s in %s: %q", query, language, detail)
			}
			said[detail] = true
		}
	}
}

func TestTheFiguresOnProgressAreWholeSentences(t *testing.T) {
	b := newSite(t).browser()
	for language, want := range map[string]string{"en": "0 games played", "sw": "Michezo 0 iliyochezwa", "fr": "0 partie jouée", "ar": "لم تُلعب أي مباراة"} {
		played := b.get("/progress?lang=" + language).Find(".figures li").Eq(1)
		if large := played.Find("strong").Text(); large != "0" {
			t.Errorf("%s shows %q large", language, large)
		}
		played.Find("[aria-hidden]").Remove()
		if got := played.Text(); got != want {
			t.Errorf("%s says %q", language, got)
		}
	}
}
