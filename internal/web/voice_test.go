package web

import (
	"net/http"
	"strings"
	"testing"
)

func (p page) mustHaveVoice(want string) {
	p.from.t.Helper()
	got := p.Find("body").AttrOr("data-voice", "")
	if got != want {
		p.from.t.Errorf("%s has the voice %q, not %q", p.path, got, want)
	}
}

func TestAVoicesNameReachesPupilsExactlyAndAsText(t *testing.T) {
	const name = "Anglais\u00a0 \"><b id=bold>&amp;"
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	tablet := s.browser()
	tablet.post("/join", "code="+class.pupils()[0].Card).mustHaveVoice("")

	saved := class.get(class.path+"/settings").click("form .primary", "voice", name)
	if saved.has("#bold") || saved.Find("#voice [selected]").Text() != name {
		t.Errorf("the settings offer %q", saved.Find("#voice").Text())
	}
	tablet.get("/learn").mustHaveVoice(name)
	tablet.get("/join/" + class.code()).mustHaveVoice(name)
	tablet.post("/guest", "").mustHaveVoice("")
}

func TestAVoiceIsKeptUntilATeacherChangesIt(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana")
	settings := class.path + "/settings"
	openedEarlier := class.get(settings)
	class.get(settings).click("form .primary", "voice", "Karen")

	openedEarlier.click("form .primary", "name", "Owls").want(http.StatusOK, "Owls").mustHaveVoice("Karen")
	class.get(settings).click("form .primary", "name", "Larks").want(http.StatusOK, "Larks").mustHaveVoice("Karen")
	class.post(settings, "name=Wrens").want(http.StatusOK, "Wrens").mustHaveVoice("Karen")
	for _, bad := range []string{strings.Repeat("é", 121), "two\nlines", "\xff"} {
		class.get(settings).click("form .primary", "voice", bad).want(http.StatusUnprocessableEntity, "Choose a voice")
	}
	class.get(settings).mustHaveVoice("Karen")
	class.get(settings).click("form .primary", "voice", "").mustHaveVoice("")
}
