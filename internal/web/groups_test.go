package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/enginetest"
)

const oneDay = 24 * time.Hour

// group makes a group, and returns what names it in the form that assigns work.
func (r taughtClass) group(name string, members ...db.Pupil) string {
	r.t.Helper()
	form := "name=" + name
	for _, p := range members {
		form += fmt.Sprint("&pupil=", p.ID)
	}
	r.post(r.path+"/groups", form).want(http.StatusOK, "Saved")
	groups, err := r.DB.Groups(r.t.Context(), r.id)
	enginetest.Must(r.t, err)
	return fmt.Sprint("group-", groups[slices.IndexFunc(groups, func(g db.Group) bool { return g.Name == name })].ID)
}

func (r taughtClass) assign(to, form string) page {
	r.t.Helper()
	return r.post(r.path+"/assignments/new", "to="+to+"&"+form).want(http.StatusOK, "Assigned.")
}

func (s *site) dayIn(days int) string { return s.DB.Now().AddDate(0, 0, days).Format(time.DateOnly) }

// wantWork checks the links of what a pupil's home says is left to do.
func (b *browser) wantWork(want ...string) {
	b.t.Helper()
	got := b.get("/").Find("#assigned a.tile").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("href", "") })
	if !slices.Equal(got, want) {
		b.t.Errorf("the work is %q, want %q", got, want)
	}
}

// finishedGame stores a game of Kalah that Ana has just won, with some change.
func (d schoolDay) finishedGame(id string, change func(*db.Game)) {
	game := db.Game{ID: id, Seats: [2]int64{d.pupil.ID}, Opponent: "2", Rules: "kalah", Start: engine.Kalah.Start().String(), Moves: "3", Winner: "S"}
	change(&game)
	enginetest.Must(d.t, d.DB.CreateGame(d.t.Context(), game))
}

func TestGroupsAndDates(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"work reaches just its pupils, from its start": func(_ *testing.T, d schoolDay) {
			d.assign(d.group("Strugglers", d.pupil), "task=captures&due="+d.dayIn(2))
			d.assign(fmt.Sprint("pupil-", d.pupils()[1].ID), "task=ending")
			d.assign("", "task=corner&start="+d.dayIn(3))
			d.tab("/lessons").want(http.StatusOK, "not ticked here: 3").click(".sticky", "task", "sowing")
			d.ana.wantWork("/learn/captures", "/learn/sowing")
			d.bo.wantWork("/learn/sowing", "/learn/ending")
			for _, path := range []string{"/", "/learn", "/progress", "/play/classmates"} {
				d.ana.get(path).lacks("Strugglers")
			}
			d.pass(3*oneDay + time.Hour)
			d.withCard(d.pupil).wantWork("/learn/captures", "/learn/sowing", "/learn/corner")
		},
		"a skill is assigned again, and counts from its start": func(t *testing.T, d schoolDay) {
			d.assign("", "task=puzzles/landing&start="+d.dayIn(0)+"&due="+d.dayIn(0))
			d.assign("", "task=puzzles/landing&start="+d.dayIn(7))
			p := d.ana.get("/").click("#next-activity")
			for range 10 {
				p = p.solve().click("#next")
			}
			d.ana.get("/").want(http.StatusOK, "All done for today!")
			one := d.tab("/assignments").want(http.StatusOK, "1 of 3 done", "Starts later (1)").lacks("Overdue").click("#work-open a")
			if done, left := one.Find("#done a").Text(), one.Find("#left a").Length(); strings.TrimSpace(done) != "Ana" || left != 2 {
				t.Errorf("%q have done it, and %d have not", done, left)
			}
			d.pass(2 * oneDay)
			d.withCard(d.pupil).get("/").lacks("All done", "From your teacher")
			report, err := d.school().Report(t.Context(), d.id)
			enginetest.Must(t, err)
			behind, err := d.school().Behind(t.Context(), d.id, report)
			if err != nil || len(behind) != 2 || behind[0].Name+behind[1].Name != "BoCy" {
				t.Errorf("behind are %v: %v", behind, err)
			}
			d.pass(5*oneDay + time.Hour)
			d.withCard(d.pupil).get("/").want(http.StatusOK, "From your teacher", "0/10")
		},
		"only real games count": func(_ *testing.T, d schoolDay) {
			d.finishedGame("before", func(*db.Game) {})
			d.pass(time.Minute)
			d.assign("", "task=games/kalah/play-5&task=games/kalah/beat-2")
			d.tab("/lessons").click(".sticky") // it has no box for games, and must leave them
			for id, change := range map[string]func(*db.Game){
				"set up":           func(g *db.Game) { g.Start = "0,0,1,0,0,1,39,1,1,1,1,1,1,1:S" },
				"resigned at once": func(g *db.Game) { g.Ending, g.Winner = "resigned", "N" },
				"unfinished":       func(g *db.Game) { g.Winner = "" },
				"another game":     func(g *db.Game) { g.Rules, g.Start = "bao", engine.Bao.Start().String() },
				"lost":             func(g *db.Game) { g.Winner = "N" },
				"too easy":         func(g *db.Game) { g.Opponent = "1" },
				"a friend":         func(g *db.Game) { g.Opponent = "friend" },
				"house rules":      func(g *db.Game) { g.Rules = "kalah,sweep=none" },
			} {
				d.finishedGame(id, change)
			}
			d.ana.get("/").want(http.StatusOK, "Play 5 games of Kalah", "4/5", "Beat Juno (level 2) at Kalah")
			d.tab("/assignments").lacks("1 of 3 done")
			d.finishedGame("won", func(g *db.Game) { g.Opponent = "3" })
			d.ana.wantWork()
			d.tab("/assignments").want(http.StatusOK, "1 of 3 done").lacks("0 of 3 done")
		},
		"a game leads back to the day's work": func(t *testing.T, d schoolDay) {
			d.assign("", "task=games/marble/play-1")
			d.ana.post("/games", "").click("#resign").lacks("What’s next?")
			p := d.ana.get("/").click("#next-activity").click(".sticky")
			if resumes := d.ana.get("/").Find("#next-activity").AttrOr("href", ""); resumes != p.path {
				t.Errorf("home leads to %s, not to the game", resumes)
			}
			for !p.has("#review") {
				p = p.click("button.cell:not([aria-disabled=true])")
			}
			p.want(http.StatusOK, "What’s next?").click("#next").want(http.StatusOK, "All done for today!")
		},
		"a game follows the day's lessons, until the pupil chooses": func(t *testing.T, d schoolDay) {
			d.assign("", "task=sowing")
			d.ana.finish("sowing")
			if next := d.ana.get("/").want(http.StatusOK, "All done").Find("#next-activity").AttrOr("href", ""); next != "/tiny-game/sowing" {
				t.Errorf("the treat is %s", next)
			}
			d.pass(time.Minute)
			d.ana.get("/learn/bao-sowing").click("#cell-0")
			if next := d.ana.get("/").Find("#next-activity").AttrOr("href", ""); next != "/learn/bao-sowing" {
				t.Errorf("home leads to %s", next)
			}
		},
		"reports and exports are narrowed": func(t *testing.T, d schoolDay) {
			d.group("Fig", d.pupil)
			for _, tab := range []string{"", "/skills"} {
				narrowed := d.tab(tab).want(http.StatusOK, "Cy").click(".group-filter a + a").want(http.StatusOK, "Ana")
				if rows := narrowed.Find(".grid tbody tr").Length(); rows != 1 {
					t.Errorf("%s has %d rows", tab, rows)
				}
				if file := narrowed.click(`[href*="export.csv"]`).body; !strings.Contains(file, "Ana") || strings.Contains(file, "Cy") {
					t.Errorf("the file is %s", file)
				}
			}
			d.tab("/export.json?group=1").want(http.StatusOK, `"name":"Fig"`).lacks("Cy")
			other := d.class("3C")
			other.get(other.path + "/export.csv?group=1").want(http.StatusNotFound)
			other.post(other.path+"/assignments/new", "to=group-1&task=sowing").want(http.StatusUnprocessableEntity, "no longer in this class")
		},
		"a group is paired alone": func(t *testing.T, d schoolDay) {
			pupils := d.pupils()
			d.withCard(pupils[2])
			d.group("Fig", pupils[0], pupils[2])
			d.post(d.path+"/room/pair", fmt.Sprint("group=1&pupil=", pupils[1].ID)).want(http.StatusUnprocessableEntity)
			boards := d.tab("/room?group=1").click("[value=random]").Find(".watched .card")
			if text := boards.Text(); boards.Length() != 1 || !strings.Contains(text, "Ana") || !strings.Contains(text, "Cy") {
				t.Errorf("the %d boards are %s", boards.Length(), text)
			}
		},
		"a refusal loses nothing": func(t *testing.T, d schoolDay) {
			to := d.group("Fig", d.pupil)
			for form, why := range map[string]string{"start=2030-01-02&due=2030-01-01": "before the start", "due=1/2/2030": "year first", "task=chess": "Choose at least one"} {
				p := d.post(d.path+"/assignments/new", "task=sowing&task=games/bao/play-2&to="+to+"&"+form).want(http.StatusUnprocessableEntity, why)
				if kept := p.Find("[value=sowing][checked], [value='games/bao/play-2'][selected], [value=group-1][selected]").Length(); kept != 3 {
					t.Errorf("%s kept %d of 3 choices", form, kept)
				}
			}
			d.ana.wantWork()
			if p := d.post(d.path+"/groups", fmt.Sprint("name=Fig&pupil=", d.pupil.ID)).want(http.StatusUnprocessableEntity, "already has"); !p.has("#new-group [checked]") {
				t.Error("the tick was lost")
			}
			d.post(d.path+"/groups", "name=Plum").want(http.StatusUnprocessableEntity, "at least one pupil")
		},
		"two teachers change one group": func(_ *testing.T, d schoolDay) {
			pupils := d.pupils()
			d.group("Fig", pupils[0], pupils[1])
			mine, theirs := d.tab("/groups/1"), d.colleague.get(d.path+"/groups/1")
			theirs.click(".sticky", "pupil", fmt.Sprint(pupils[2].ID))
			mine.click(".sticky", "name", "Owls").want(http.StatusOK, "Owls · 1 pupil Cy")
		},
		"a copy is for the whole of another class of one's own": func(_ *testing.T, d schoolDay) {
			other, foreign := d.class("3C", "Dee"), d.colleague.class("4D")
			one := d.assign(d.group("Fig", d.pupil), "task=sowing&due=2099-03-04").click(".work-list a")
			one.click(posting("/copy"), "class", fmt.Sprint(foreign.id)).want(http.StatusNotFound)
			one.click(posting("/copy")).want(http.StatusOK, "3C", "Whole class", "By 4 Mar 2099")
			one.click(posting("/remove"))
			d.ana.wantWork()
			d.withCard(other.pupils()[0]).wantWork("/learn/sowing")
		},
		"groups and own work follow a merge and a move": func(_ *testing.T, d schoolDay) {
			cy := d.pupils()[2]
			d.assign(d.group("Fig", cy), "task=sowing")
			d.assign(fmt.Sprint("pupil-", cy.ID), "task=ending")
			d.get(fmt.Sprint("/teach/pupils/", d.pupil.ID, "/merge?with=", cy.ID)).click(posting("/merge"), "sure", "on").want(http.StatusOK, "now one")
			kept := d.pupils()[slices.IndexFunc(d.pupils(), func(p db.Pupil) bool { return p.Name != "Bo" })]
			d.withCard(kept).wantWork("/learn/sowing", "/learn/ending")
			d.class("3C")
			d.about(kept).click(posting("/move"))
			d.withCard(kept).wantWork("/learn/ending")
			d.tab("/groups").want(http.StatusOK, "Fig · 0 pupils")
		},
		"a shared mistake suggests a group, once": func(_ *testing.T, d schoolDay) {
			for _, child := range []*browser{d.ana, d.bo} {
				child.get("/learn/sowing/last-of-two").click("#cell-3")
				child.get("/learn/sowing/last-of-four").click("#cell-4")
			}
			made := d.tab("/groups").want(http.StatusOK, "A shared mistake").click("#suggested button")
			made.want(http.StatusOK, "Cherry · 2 pupils Ana Bo").lacks("A shared mistake")
		},
	})
}
