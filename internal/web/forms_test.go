package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/internal/enginetest"
)

func TestEveryFormIsSafeTwiceAsSomeoneElseAndStale(t *testing.T) {
	first := newSite(t)
	for _, route := range newServer(first.Config).handler().Routes() {
		if _, known := forms[route.Path]; route.Method == http.MethodPost && !known {
			t.Errorf("no form is tried for POST %s", route.Path)
		}
	}
	start := schoolDays(first)
	for route, reach := range forms {
		t.Run(route, func(t *testing.T) {
			d := start(t)
			f := reach(d)
			if !slices.Contains(handsOver, route) {
				d.sendAsSomeoneElse(f, strings.HasPrefix(route, "/teach"))
			}
			d.sendTwice(f, !slices.Contains(previews, route))
			d.sendStale(f)
		})
	}
}

func (f filledForm) fields() *goquery.Selection { return f.on.Find(f.button).First().Closest("form") }

// sendAsSomeoneElse sends a form with another person's cookies, as from a tab that was left open.
func (d schoolDay) sendAsSomeoneElse(f filledForm, byTeacher bool) {
	others := []*browser{d.guest(), d.withCard(d.pupils()[2]), d.ana, d.bo}
	if byTeacher {
		others = []*browser{d.colleague, d.bo}
	}
	before, person := d.stored(), f.fields().Find("[name=for]").AttrOr("value", "")
	for _, other := range others {
		if other.get("/print").Find("body").AttrOr("data-person", "") == person {
			continue
		}
		f.on.from = other
		if reply := f.send(); d.stored() != before || reply.status >= http.StatusInternalServerError {
			d.t.Fatalf("someone else's tap was stored, or failed: %d %s", reply.status, reply.path)
		}
	}
}

// sendTwice sends both taps with the cookies that the page had.
func (d schoolDay) sendTwice(f filledForm, stores bool) {
	twin, before := f, d.stored()
	twin.on.from = d.withCookiesOf(f.on.from)
	first := f.send().want(http.StatusOK)
	after := d.stored()
	if (after != before) != stores {
		d.t.Fatalf("the form should store something: %v", stores)
	}
	second := twin.send().want(http.StatusOK)
	if d.stored() != after {
		d.t.Error("a second tap stored something")
	}
	if keyed := f.fields().Find("[name=key]").Length() > 0; keyed && second.path != first.path {
		d.t.Errorf("a second tap led to %s, and the first to %s", second.path, first.path)
	}
}

// sendStale sends an older drawing of the form: after its own change has been made, and a colleague's too.
func (d schoolDay) sendStale(f filledForm) {
	d.colleague.post(d.path+"/settings", "name=2B&pictures=on")
	closed, before := !d.colleague.get(d.path+"/settings").has("[name=open][checked]"), d.stored()
	f.fields().Find("[name=key]").SetAttr("value", "older")
	if reply := f.send(); reply.status >= http.StatusInternalServerError {
		d.t.Errorf("a stale form failed with %d", reply.status)
	}
	// A hint changes no revision, so its page is not out of date.
	versioned := f.fields().Find("[name=rev], [name=batch], [name=asked]").Length() > 0 && f.button != "#hint"
	if versioned && d.stored() != before {
		d.t.Error("a form from before the latest change was acted on")
	}
	if closed && d.colleague.get(d.path+"/settings").has("[name=open][checked]") {
		d.t.Error("a stale form opened the code that a colleague had closed")
	}
}

func TestTapsAtOnceMakeOneClass(t *testing.T) {
	teacher := newSite(t).teacher("ms lee")
	page := teacher.get("/teach")
	var taps sync.WaitGroup
	for range 4 {
		taps.Go(func() { page.click(posting("/classes"), "name", "2B") })
	}
	taps.Wait()
	page.click(posting("/classes"), "name", "3C")
	classes, err := teacher.DB.Classes(t.Context(), 1)
	if err != nil || len(classes) != 2 {
		t.Errorf("the classes are %v, %v", classes, err)
	}
}

func TestTwoTeachersKeepEachOthersChanges(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"settings": func(t *testing.T, d schoolDay) {
			mine, theirs := d.tab("/settings"), d.colleague.get(d.path+"/settings")
			theirs.click(posting("/settings"), "open", "")
			if now := mine.click(posting("/settings"), "name", "Owls").want(http.StatusOK, "Owls", "The class code is closed"); now.has("[name=open][checked]") {
				t.Error("the code is open again")
			}
		},
		"work set": func(t *testing.T, d schoolDay) {
			d.post(d.path+"/lessons", "task=sowing&due-sowing=2027-01-05&task=captures")
			mine, theirs := d.tab("/lessons"), d.colleague.get(d.path+"/lessons")
			theirs.Find("[value=captures]").RemoveAttr("checked")
			theirs.click(".sticky", "due-sowing", "2027-02-02")
			mine.click(".sticky", "due-board", "2027-03-03") // and no tick
			set, err := d.DB.Assignments(t.Context(), d.id)
			enginetest.Must(t, err)
			if len(set) != 2 || set[0].Task+set[0].Due != "sowing2027-02-02" || set[1].Task+set[1].Due != "board2027-03-03" {
				t.Errorf("the class is set %v", set)
			}
		},
		"a bad date loses nothing": func(t *testing.T, d schoolDay) {
			d.tab("/lessons").click(".sticky", "task", "sowing", "due-board", "soon").want(http.StatusUnprocessableEntity).click(".sticky", "due-board", "2027-03-03")
			if set, err := d.DB.Assignments(t.Context(), d.id); err != nil || len(set) != 2 {
				t.Errorf("the class is set %v, %v", set, err)
			}
		},
		"pupils": func(t *testing.T, d schoolDay) {
			mine, theirs := d.tab("/pupils"), d.colleague.get(d.path+"/pupils")
			theirs.click(".sticky", fmt.Sprint("language-", d.pupil.ID), "sw")
			mine.click(".sticky", fmt.Sprint("speech-", d.pupil.ID), db.SpeechOn)
			if own := d.pupils()[0].Own; own != (db.Preferences{Language: "sw", Speech: db.SpeechOn}) {
				t.Errorf("Ana has %+v", own)
			}
		},
		"taking one off needs a tick": func(_ *testing.T, d schoolDay) {
			d.colleague.get(d.path+"/settings").click(posting("/unshare")).want(http.StatusUnprocessableEntity, "Take ms lee off", "Take mr oti off")
		},
		"an archived class's poster": func(_ *testing.T, d schoolDay) {
			d.tab("/settings").click(posting("/settings"), "archived", "on")
			d.tab("/code").want(http.StatusOK, "cannot sign in").lacks("with their cards")
		},
	})
}
