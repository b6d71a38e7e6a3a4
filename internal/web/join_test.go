package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/internal/classroom"
	"mancala/views"
)

func numberedNames(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprintf("Child%c%c Okafor", 'a'+i/26, 'a'+i%26))
	}
	return names
}

func TestThirtyChildrenAtOneAddressEachMakeTwoMistakesAndGetIn(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", numberedNames(30)...)
	code, avatars := class.code(), map[string]bool{}
	for _, p := range class.pupils() {
		avatars[p.Avatar] = true
		form := s.browser().get("/join")
		for range 2 {
			form = form.click("main .primary", "code", "AAAAAA").want(http.StatusNotFound, "That code does not work")
		}
		names := form.click("main .primary", "code", " "+strings.ToLower(code[:3])+"-"+code[3:]).want(http.StatusOK).lacks("Okafor")
		lock := names.click(fmt.Sprintf(`a[href="%s"]`, door(code, p)))
		for range 2 {
			lock = lock.tapPictures(backwards(p.Pictures)).want(http.StatusUnprocessableEntity, "Not quite")
		}
		if home := lock.tapPictures(p.Pictures).want(http.StatusOK); strings.TrimSpace(home.Find("#who").Text()) != classroom.ShortName(p) {
			t.Errorf("%s is signed in as %q", p.Name, home.Find("#who").Text())
		}
	}
	if len(avatars) != 30 {
		t.Errorf("%d different avatars", len(avatars))
	}
}

func TestGuessingPicturesIsSlowedForThatPupilAlone(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	code, ana, bo := class.code(), class.pupils()[0], class.pupils()[1]
	try := func(path, pictures string) page { return s.browser().post(path, "tapped="+pictures) }
	for range 5 {
		try(door(code, ana), backwards(ana.Pictures)).want(http.StatusUnprocessableEntity)
	}
	try(door(code, ana), ana.Pictures).want(http.StatusTooManyRequests, "Wait 10 seconds")
	try(door(code, bo), bo.Pictures).want(http.StatusOK)
	class.get(class.path).want(http.StatusOK, "Keeps tapping the wrong sign-in pictures")
	s.pass(10 * time.Second)
	try(door(code, ana), backwards(ana.Pictures)).want(http.StatusUnprocessableEntity)
	try(door(code, ana), ana.Pictures).want(http.StatusTooManyRequests, "Wait 20 seconds")
	class.about(ana).click(`[action$="/pictures"] button`)
	try(door(code, ana), ana.Pictures).want(http.StatusUnprocessableEntity)
	try(door(code, ana), class.pupils()[0].Pictures).want(http.StatusOK)
}

func TestGuessingCodesIsSlowedWithoutLockingTheClassOut(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	masher := s.browser()
	for range 8 {
		masher.get("/join/AAAAAA").want(http.StatusNotFound)
	}
	masher.get("/join/AAAAAA").want(http.StatusTooManyRequests)
	for range 192 {
		s.browser().get("/join/CCCCCC/1").want(http.StatusNotFound)
	}
	s.browser().get("/join/DDDDDD").want(http.StatusTooManyRequests)
	masher.get("/join/"+class.code()).want(http.StatusOK, "Ana")
	s.withCard(class.pupils()[0])
}

func TestAnEndedSessionLeadsThroughSignInToTheSameGame(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	code, ana, bo := class.code(), class.pupils()[0], class.pupils()[1]
	tablet := s.withCard(ana)
	game := tablet.post("/games", "opponent=friend").click("#cell-3")
	class.post(class.path+"/sign-out", "").want(http.StatusOK, "Everyone is signed out")
	if got := tablet.with("HX-Request", "true").post(game.path+"/moves", "rev=2&pit=1").header.Get("HX-Redirect"); got != "/join/"+code {
		t.Errorf("htmx was sent to %q", got)
	}
	back := game.click("#cell-0").want(http.StatusOK, "Who are you?").click("a.face").tapPictures(ana.Pictures)
	if back.path != game.path || back.board("rev") != "2" {
		t.Errorf("came back to %s at revision %s", back.path, back.board("rev"))
	}

	s.pass(13 * time.Hour)
	game.click("#cell-0").want(http.StatusOK, "Who are you?")
	if next := tablet.get(door(code, bo)).tapPictures(bo.Pictures).want(http.StatusOK); next.path != "/" {
		t.Errorf("the next child was sent to %s", next.path)
	}
	tablet.get("/").click("#who").want(http.StatusOK, "Who are you?").click(`[action="/guest"] button`).want(http.StatusOK, "Guest", "Back to my class")
}

func TestTheTeacherControlsEveryWayIn(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana Ruiz")
	code, ana := class.code(), class.pupils()[0]
	settings := func(form string) { class.post(class.path+"/settings", "name=2B&"+form).want(http.StatusOK, "Saved") }

	tablet := s.browser()
	greeting := tablet.get(views.CardURL(ana.Card)).want(http.StatusOK, "Hello, Ana R.!", "Guest")
	greeting.click("main .primary").want(http.StatusOK, "Ana R.")
	class.about(ana).click(`[action$="/card"] button`)
	tablet.post(views.CardURL(ana.Card), "").want(http.StatusNotFound)
	tablet.get("/progress").want(http.StatusOK, "Who are you?")

	settings("open=on")
	s.browser().get("/join/"+code).click(".face").want(http.StatusOK, "Learn mancala", "Ana R.")
	class.post(class.path+"/code", "")
	s.browser().post(door(code, ana), "").want(http.StatusNotFound)
	settings("pictures=on")
	s.browser().get("/join/" + class.code()).want(http.StatusNotFound)
	tablet = s.withCard(class.pupils()[0])

	settings("open=on&archived=on")
	tablet.get("/progress").want(http.StatusOK, "Join your class")
	s.browser().post("/join", "code="+class.pupils()[0].Card).want(http.StatusNotFound)
	class.get("/teach").want(http.StatusOK, "Archived 2B")
}

func TestAGuestsProgressIsCarriedOverOnlyIfThePupilSaysSo(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := class.pupils()[0], class.pupils()[1]
	s.withCard(bo).finish("board")
	tablet := s.browser()
	tablet.get("/learn/board").click("#cell-9")
	tablet.finish("board")
	tablet.finish("sowing")
	game := tablet.post("/games", "opponent=1")

	tablet.post("/join", "code="+ana.Card).want(http.StatusOK, "Are these yours, Ana?", "Sow the marbles").click("[value=no]")
	if again := tablet.post("/join", "code="+ana.Card); again.path != "/" || tablet.stars() != "0" {
		t.Errorf("after saying no, Ana is at %s with %s stars", again.path, tablet.stars())
	}
	tablet.post("/join", "code="+bo.Card).click("[value=yes]").want(http.StatusOK)
	tablet.get(game.path).want(http.StatusOK)
	pupil := tablet.stars()
	tablet.finish("sowing").want(http.StatusOK, "You finished")
	tablet.post("/guest", "")
	if pupil != "6" || tablet.stars() != "0" {
		t.Errorf("Bo has %s stars and the guest %s", pupil, tablet.stars())
	}
}

func TestSiblingsKeepSeparateProfilesAndACodeWorksOnce(t *testing.T) {
	s := newSite(t)
	home, phone := s.browser(), s.browser()
	home.finish("board")
	stale := home.get("/profiles").click(`[action="/profiles/edit"] button`, "name", "Mia").want(http.StatusOK, "Mia")
	stale.click(`[action="/profiles"] button`, "name", "Leo")
	stale.click(`[action="/profiles/erase"] button`, "sure", "on").want(http.StatusOK, "Leo is here now")
	leo := home.stars()
	mia := home.get("/profiles").click(`[action="/profiles/use/1"] .face`)
	phone.post("/profiles/use/1", "").want(http.StatusNotFound)

	code := mia.click("#who").click(`[action="/profiles/code"] button`).Find(".code").Text()
	phone.post("/join", "code="+code).want(http.StatusOK, "Mia")
	s.browser().post("/join", "code="+code).want(http.StatusNotFound)
	if leo != "0" || home.stars() != "3" || phone.stars() != "3" {
		t.Errorf("Leo has %s stars; Mia %s at home and %s on the phone", leo, home.stars(), phone.stars())
	}
	late := home.post("/profiles/code", "").Find(".code").Text()
	s.pass(8 * 24 * time.Hour)
	s.browser().post("/join", "code="+late).want(http.StatusNotFound)

	phone.get("/profiles").click(`[action="/profiles/erase"] button`, "sure", "on").want(http.StatusOK, "Erased")
	home.get("/profiles").want(http.StatusOK, "Leo").lacks("Mia")
	for range 11 {
		home.post("/profiles", "name=More").want(http.StatusOK)
	}
	home.post("/profiles", "name=Extra").want(http.StatusConflict, "as many players")
}
