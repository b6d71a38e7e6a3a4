package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/views"
)

func TestADeviceHasOnePersonAtATime(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"an old tab says who is here now": func(t *testing.T, d schoolDay) {
			old := d.ana.get("/learn/board")
			d.ana.get(views.CardURL(d.pupils()[1].Card)).click("main .primary")
			old.click("#cell-0").want(http.StatusOK, "Bo is here now")
			asked := d.ana.with("HX-Request", "true").get("/here/live?for=" + old.Find("body").AttrOr("data-person", ""))
			if asked.header.Get("HX-Redirect") == "" {
				t.Error("a tab that comes back into view stays as it was")
			}
		},
		"a visitor's second tab goes on as the guest that they became": func(_ *testing.T, d schoolDay) {
			visitor := d.site.browser()
			first, second := visitor.get("/learn/board"), visitor.get("/play")
			first.click("#cell-0")
			second.click(".sticky").want(http.StatusOK, "Your turn")
		},
		"a missing page does not call a pupil a guest": func(_ *testing.T, d schoolDay) {
			d.ana.get("/nowhere/at/all").want(http.StatusNotFound).lacks("Guest")
		},
		"a scanned card signs the teacher out": func(_ *testing.T, d schoolDay) {
			copied := d.withCookiesOf(d.browser)
			d.get(views.CardURL(d.pupil.Card))
			d.tab("/cards").want(http.StatusOK, "Teachers, sign in")
			copied.get(d.path+"/cards").want(http.StatusOK, "Teachers, sign in")
		},
		"a teacher signs the pupil out": func(_ *testing.T, d schoolDay) {
			old := d.ana.get("/learn/board")
			d.ana.post("/teach/sign-in", "username=ms+lee&password="+password)
			old.click("#cell-0").want(http.StatusOK, "is here now").lacks("Ana")
			d.ana.get("/teach").want(http.StatusOK, "Your classes")
		},
		"the class link and another's card sign a pupil out, and their own does not": func(_ *testing.T, d schoolDay) {
			d.ana.get(views.CardURL(d.pupil.Card))
			d.ana.get("/learn").lacks("Who are you?")
			d.ana.get(views.JoinURL(d.code()))
			d.ana.get("/learn").want(http.StatusOK, "Who are you?")
			d.bo.get(views.CardURL(d.pupil.Card)).click(`[href="/join?again"]`)
			d.bo.get("/learn").want(http.StatusOK, "Who are you?")
		},
		"only the same pupil goes back to their page": func(t *testing.T, d schoolDay) {
			d.ana.get("/learn/sowing").click("#who")
			d.ana.get("/learn/sowing")
			if at := d.ana.post("/join", "code="+d.pupils()[1].Card).path; at != "/" {
				t.Errorf("Bo lands at %s", at)
			}
			d.pass(24 * time.Hour)
			d.bo.get("/learn/sowing")
			if at := d.bo.post("/join", "code="+d.pupils()[1].Card).path; at != "/learn/sowing" {
				t.Errorf("Bo comes back to %s", at)
			}
		},
	})
}

func TestADemonstrationLeavesARealServersCookiesAlone(t *testing.T) {
	school, demo := newSite(t), openSite(t)
	demo.Demo = true
	child := school.browser()
	child.post("/profiles", "name=Mia")
	visiting := browser{demo.serve(""), child.client, child.header}
	visiting.post("/profiles", "name=Leo").want(http.StatusOK, "Leo")
	if name := child.get("/").Find("#who").Text(); !strings.Contains(name, "Mia") {
		t.Errorf("the real server now sees %q", name)
	}
}
