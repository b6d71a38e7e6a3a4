package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/views"
)

func (p page) link() string {
	return strings.TrimPrefix(p.Find("[name=link]").AttrOr("value", "/none"), p.from.url)
}

func (b *browser) signIn(name, password string) page {
	return b.get("/teach").click("main button", "username", name, "password", password)
}

func TestLinksSetUpInviteAndResetOnce(t *testing.T) {
	s := newSite(t)
	admin := s.browser()
	admin.get("/teach").want(http.StatusOK, "The server printed a set-up link")
	token, err := s.school().SetUpLink(t.Context())
	enginetest.Must(t, err)
	form := admin.get(views.WelcomeURL(token))
	form.click("main button", "username", "Ms Lee", "password", "short").want(http.StatusUnprocessableEntity, "8 to 200").
		click("main button", "password", password).want(http.StatusOK, "Your classes")
	form.click("main button", "username", "other", "password", password).want(http.StatusNotFound, "has been used")
	if token, err := s.school().SetUpLink(t.Context()); token != "" || err != nil {
		t.Errorf("a second set-up link: %q, %v", token, err)
	}

	colleague := s.browser()
	invitation := colleague.get(admin.get("/teach/account").click(`[action="/teach/invite"] button`).link())
	invitation.click("main button", "username", "MS LEE ", "password", password).want(http.StatusUnprocessableEntity, "Someone has that username")
	invitation.click("main button", "username", "mr.ito", "password", password).want(http.StatusOK, "Your classes")

	reset := admin.get("/teach/account").click(`[action="/teach/reset"] button`).link()
	s.browser().get(reset).click("main button", "password", "another secret").want(http.StatusOK, "Your classes")
	s.browser().get(reset).want(http.StatusNotFound)
	colleague.signIn("mr.ito", password).want(http.StatusUnprocessableEntity, "do not match")
	colleague.signIn("Mr.Ito", "another secret").want(http.StatusOK, "Your classes")
	colleague.post("/teach/account", "old=wrong&password=a+third+one").want(http.StatusUnprocessableEntity)
	colleague.post("/teach/account", "old=another+secret&password=a+third+one").want(http.StatusOK, "Your password is changed")

	stored, err := s.DB.TeacherNamed(t.Context(), "mr.ito")
	if err != nil || stored.Admin || !strings.HasPrefix(stored.PasswordHash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("stored %+v, %v", stored, err)
	}
}

func TestGuessingAPasswordIsSlowed(t *testing.T) {
	s := newSite(t)
	s.teacher("ms lee")
	for range 5 {
		s.browser().signIn("ms lee", "guess").want(http.StatusUnprocessableEntity)
	}
	s.browser().signIn("ms lee", password).want(http.StatusTooManyRequests)
	s.pass(5 * time.Second)
	s.browser().post("/teach/sign-in", "username=ms+lee&password=correct+horse&next=//elsewhere.test").want(http.StatusOK, "Your classes")
}

func TestATeachersSessionTimesOutEvenWithAReportOpen(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	s.pass(90 * time.Minute)
	class.get(class.path).want(http.StatusOK, "Ana")
	s.pass(90 * time.Minute)
	class.with("HX-Request", "true").get(class.path+"/live").want(http.StatusOK, "Ana")
	s.pass(31 * time.Minute)
	form := class.get(class.path+"/pupils").want(http.StatusOK, "Teachers, sign in")
	if back := form.click("main button", "username", "ms lee", "password", password); back.path != class.path+"/pupils" {
		t.Errorf("came back to %s", back.path)
	}
	class.post("/teach/sign-out", "").want(http.StatusOK, "Teachers, sign in")
}

func TestACoTeacherSharesAClassUntilTakenOff(t *testing.T) {
	s := newSite(t)
	class, colleague := s.teacher("ms lee").class("2B", "Ana"), s.teacher("mr ito")
	class.post(class.path+"/share", "username=nobody").want(http.StatusUnprocessableEntity, "No teacher has that username")
	class.post(class.path+"/share", "username=Mr+Ito").want(http.StatusOK, "mr ito")
	colleague.get(class.path).want(http.StatusOK, "Ana")
	class.post(class.path+"/unshare", "username=mr+ito").want(http.StatusOK)
	colleague.get(class.path).want(http.StatusNotFound)
	class.post(class.path+"/unshare", "username=ms+lee").want(http.StatusUnprocessableEntity, "at least one teacher")
	class.get(class.path).want(http.StatusOK)
}

func TestCardsCarryAnAddressAndWarnWhenItIsNoGood(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	class.get(class.path+"/cards").want(http.StatusOK, "Other devices cannot reach")
	class.get(class.path + "/pupils").lacks("Notes for home")
	class.get(class.path + "/notes").want(http.StatusConflict)

	class.browser = s.serve("http://mancala.example.org").browser()
	class.signIn("ms lee", password)
	class.get(class.path).want(http.StatusOK, "The cards were printed for "+s.url)
	cards := class.get(class.path + "/cards").lacks("cannot reach")
	if got := cards.Find(".qr").AttrOr("aria-label", ""); got != "http://mancala.example.org/card/"+class.pupils()[0].Card {
		t.Errorf("the card leads to %s", got)
	}
	cards.click(".notice button").want(http.StatusOK).lacks("were printed for")
	class.get(class.path+"/pupils").click(`a[href$="/notes"]`).want(http.StatusOK, "To the family of Ana")
}
