package web

import (
	"net/http"
	"net/url"
	"testing"

	"mancala/internal/enginetest"
)

func TestABoxedSetGetsItsRulesASheetALinkAndAGame(t *testing.T) {
	family := newSite(t).browser()
	home := family.get("/")
	home.click(`main a[href="/board"]`).want(http.StatusOK)
	home.click(`main a[href="/rules/box"]`).want(http.StatusOK, "It does not say")
	family.get("/rules/box?seeds=&relay=").want(http.StatusOK, "How to play Kalah")

	rules := family.get("/rules/box?seeds=4&capture=both&empty=&sweep=out").want(http.StatusOK, "so you take the 5 seeds left")
	rules.click(`a[href^="/print/rules"]`).want(http.StatusOK, "Whoever has run out takes")
	if play := rules.click("main .primary"); play.Find(`select[name=sweep] [selected]`).AttrOr("value", "") != "out" {
		t.Error("the game to play has lost the house rule")
	}
	link, err := url.Parse(rules.Find("#link").AttrOr("value", ""))
	enginetest.Must(t, err)
	if link.Host == "" {
		t.Errorf("%s names no site", link)
	}
	family.get(link.RequestURI()).want(http.StatusOK, "so you take the 5 seeds left")
	rules.click("#dispute-empty .other-reading").want(http.StatusOK, "though there is nothing across", "so you take the 5 seeds left")
}

func TestAnswersThatFitNoGameAreKept(t *testing.T) {
	family := newSite(t).browser()
	p := family.get("/rules/box?seeds=5&capture=none&empty=won").want(http.StatusUnprocessableEntity, "no game that fits")
	if !p.has(`input[name=seeds][value="5"][checked]`) {
		t.Error("an answer was lost")
	}
	family.get("/rules/box?seeds=99").want(http.StatusBadRequest, "It does not say")
}

func TestTheBoxAsksItsFirstQuestionBeforeOfferingOware(t *testing.T) {
	box := newSite(t).browser().get("/rules/box")
	if !box.has(`fieldset:first-of-type + a[href="/rules/oware"]`) {
		t.Error("the link to Oware does not follow the first question")
	}
}

func TestEveryCardThatAnotherTurnForACaptureChangesIsMarked(t *testing.T) {
	family := newSite(t).browser()
	wantSame(t, family.get("/rules/kalah,again=capture").textOf("h2:has(.tag)"), "Extra turn House ruleCapture House rule")
	wantSame(t, family.get("/rules/kalah").textOf("h2:has(.tag)"), "")
}
