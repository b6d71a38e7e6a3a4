package web

import (
	"fmt"
	"net/http"
	"testing"
)

func (p page) mustBeIn(language, speech string) page {
	p.from.t.Helper()
	if got := [2]string{p.Find("html").AttrOr("lang", ""), p.Find("body").AttrOr("data-speech", "")}; got != [2]string{language, speech} {
		p.from.t.Errorf("%s has the language and speech %q, not %q and %q", p.path, got, language, speech)
	}
	return p
}

func TestTheLanguageIsTheBrowsersUntilAnotherIsChosen(t *testing.T) {
	b := newSite(t).browser().with("Accept-Language", "es-MX,es;q=0.9")
	p := b.get("/rules/bao?x=1").mustBeIn("es", "").click("[hreflang=sw]").mustBeIn("sw", "")
	if p.path != "/rules/bao?lang=sw&x=1" {
		t.Errorf("switching led to %s", p.path)
	}
	for _, path := range []string{"/learn/sowing", "/teach", "/nowhere", "/?lang=klingon"} {
		b.get(path).mustBeIn("sw", "")
	}
	b.get("/nowhere?lang=en")
	b.get("/").mustBeIn("en", "")
}

func TestATeacherSetsLanguageAndSpeechForAClassOrAPupil(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := class.pupils()[0], class.pupils()[1]
	class.get(class.path+"/settings").click("form .primary", "language", "es", "speech", "on")
	class.get(class.path+"/pupils").click(".sticky", fmt.Sprint("language-", bo.ID), "sw", fmt.Sprint("speech-", bo.ID), "off").want(http.StatusOK, "Saved.")

	tablet := s.browser()
	tablet.get("/join/"+class.code()).mustBeIn("es", "on")
	tablet.get(door(class.code(), bo)).mustBeIn("sw", "off").tapPictures(bo.Pictures).mustBeIn("sw", "off")
	if cards := class.get(class.path+"/cards").mustBeIn("en", ""); !cards.has(".pass[lang=es] + .pass[lang=sw]") {
		t.Error("the cards are not in their pupils' languages")
	}

	// A pupil's own choice lasts until the teacher makes another, and is not the next child's.
	tablet.get("/?lang=en")
	tablet.get("/learn").mustBeIn("en", "off")
	tablet.post("/join", "code="+ana.Card).mustBeIn("es", "on")
	tablet.post("/join", "code="+bo.Card).mustBeIn("en", "off")
	class.get(class.path+"/pupils").click(".sticky", fmt.Sprint("language-", bo.ID), "")
	tablet.get("/learn").mustBeIn("es", "off")
	tablet.post("/guest", "").mustBeIn("en", "")
}
