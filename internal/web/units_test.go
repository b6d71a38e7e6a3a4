package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/units"
)

// scheduleUnit starts a unit today, for a group's id or, with none, the class.
func (r taughtClass) scheduleUnit(unit, group string, days ...time.Weekday) page {
	form := url.Values{"unit": {unit}, "group": {group}, "start": {r.DB.Today()}}
	for _, day := range days {
		form.Add("weekday", fmt.Sprint(int(day)))
	}
	return r.post(r.path+"/units", form.Encode())
}

// weekly schedules the younger unit on today's day of the week.
func (d schoolDay) weekly() page {
	return d.scheduleUnit("ages-5-7", "", d.DB.Now().Weekday()).want(http.StatusOK, "The unit is scheduled", "6 meetings")
}

func (d schoolDay) inDays(n int) string { return units.DaysAfter(d.DB.Today(), n) }

// daysLater puts the clock on, and signs everyone in again.
func (d schoolDay) daysLater(n int) schoolDay {
	d.pass(d.DB.Now().AddDate(0, 0, n).Sub(d.DB.Now()))
	d.post("/teach/sign-in", url.Values{"username": {"ms lee"}, "password": {password}}.Encode())
	d.ana, d.bo = d.withCard(d.pupils()[0]), d.withCard(d.pupils()[1])
	return d
}

func (d schoolDay) groupOf(name string, p db.Pupil) string {
	ids, err := d.DB.CreateGroups(d.t.Context(), d.id, db.Group{Name: name, Members: []int64{p.ID}})
	enginetest.Must(d.t, err)
	return fmt.Sprint(ids[0])
}

// workDates maps each assigned task to its start and due dates.
func (d schoolDay) workDates() map[string]string {
	all, err := d.DB.ClassAssignments(d.t.Context(), d.id)
	enginetest.Must(d.t, err)
	dates := map[string]string{}
	for _, a := range all {
		dates[a.Task] += a.Start + " " + a.Due
	}
	return dates
}

func (d schoolDay) mustRun(task string, from, to int) {
	d.t.Helper()
	if got, want := d.workDates()[task], d.inDays(from)+" "+d.inDays(to); got != want {
		d.t.Errorf("%s runs %q, not %q", task, got, want)
	}
}

func meetingDays(p page) []string {
	return p.Find(".meetings time").Map(func(_ int, day *goquery.Selection) string { return day.AttrOr("datetime", "") })
}

func TestSchedulingAUnit(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"each meeting's work reaches pupils on its day": func(_ *testing.T, d schoolDay) {
			d.weekly()
			d.mustRun("board", 0, 6)
			d.mustRun("ending", 35, 41)
			d.ana.get("/learn").want(http.StatusOK, "number check")
			seen, err := d.DB.AssignedTo(d.t.Context(), d.pupil.ID, d.id)
			enginetest.Must(d.t, err)
			if len(seen) != 2 || seen[1].Task != "board" {
				d.t.Errorf("today Ana has %v", seen)
			}
		},
		"it says which of many days it took": func(_ *testing.T, d schoolDay) {
			d.scheduleUnit("ages-8-11", "", units.Week...).want(http.StatusOK, "12 meetings", "leaves your other days free")
		},
		"two teachers at once make one schedule": func(t *testing.T, d schoolDay) {
			var both sync.WaitGroup
			for _, b := range []*browser{d.browser, d.colleague} {
				both.Go(func() { taughtClass{b, d.id, d.path}.scheduleUnit("ages-5-7", "", d.DB.Now().Weekday()) })
			}
			both.Wait()
			d.scheduleUnit("ages-5-7", "", time.Monday, time.Friday).want(http.StatusOK, "nothing was changed", "6 meetings")
			d.scheduleUnit("ages-8-11", "", time.Monday).want(http.StatusUnprocessableEntity, "another unit in those weeks")
			d.mustRun("board", 0, 6)
			if n := d.tab("/units").Find("#schedules a").Length(); n != 1 {
				t.Errorf("there are %d schedules", n)
			}
			d.tab("/units").click(posting("/units"), "weekday", "1", "start", d.inDays(36)).want(http.StatusOK, "The unit is scheduled")
		},
		"two groups take different units, and one is cancelled": func(t *testing.T, d schoolDay) {
			today := d.DB.Now().Weekday()
			owls := d.groupOf("Owls", d.pupils()[1])
			younger := d.scheduleUnit("ages-5-7", d.groupOf("<b>Larks", d.pupil), today).want(http.StatusOK, "<b>Larks")
			d.scheduleUnit("ages-8-11", owls, today).want(http.StatusOK, "Owls")
			d.tab("").want(http.StatusOK, "Meet the board Today · <b>Larks", "Count in chunks Today · Owls")
			d.tab("?group=" + owls).lacks("meet-the-board")
			younger.click(posting("/cancel")).want(http.StatusUnprocessableEntity)
			younger.click(posting("/cancel"), "sure", "on").want(http.StatusOK, "cancelled")
			if dates := d.workDates(); dates["board"] != "" || dates["lap"] == "" {
				t.Errorf("the work left is %v", dates)
			}
			younger.click("[value=skip]").want(http.StatusNotFound)
			enginetest.Must(t, d.DB.EraseClass(t.Context(), d.id))
		},
		"bad input is refused, and kept": func(t *testing.T, d schoolDay) {
			for start, reason := range map[string]string{"soon": "year first", "": "year first", d.inDays(-1): "from today", d.inDays(400): "a year ahead"} {
				p := d.tab("/units").click(posting("/units"), "unit", "ages-8-11", "weekday", "3", "start", start).want(http.StatusUnprocessableEntity, reason)
				if !p.has(`[value="ages-8-11"][checked]`) || !p.has(`[name=weekday][value="3"][checked]`) || p.Find("[name=start]").AttrOr("value", "") != start {
					t.Errorf("%q lost what was typed", start)
				}
			}
			d.scheduleUnit("ages-5-7", "").want(http.StatusUnprocessableEntity, "at least one day")
			d.scheduleUnit("none", "", 1).want(http.StatusUnprocessableEntity, "Choose a unit")
			other := schoolDay{taughtClass: d.class("3C", "Zed")}
			d.scheduleUnit("ages-5-7", other.groupOf("Theirs", other.pupils()[0]), 1).want(http.StatusNotFound)
			if len(d.workDates()) > 0 {
				t.Error("work was assigned")
			}
			theirs := strings.TrimPrefix(strings.Split(other.weekly().path, "?")[0], other.path)
			d.tab(theirs).want(http.StatusNotFound)
			d.post(d.path+theirs+"/cancel", "sure=on")
			other.mustRun("board", 0, 6)
		},
		"a move takes the rest and their work along, and is undone": func(t *testing.T, d schoolDay) {
			before := d.weekly()
			moved := before.click("#one-in-each [value=move]").want(http.StatusOK, "The meeting is moved")
			d.mustRun("board", 0, 13)
			d.mustRun("sowing", 14, 20)
			d.mustRun("ending", 42, 48)
			// A colleague who had the same form open moves it no further.
			d.colleague.post(strings.Split(before.path, "?")[0]+"/meetings/one-in-each", "do=move&day="+d.inDays(14))
			d.mustRun("ending", 42, 48)
			moved.click("#round-the-corner [value=move]", "day", d.inDays(14)).want(http.StatusUnprocessableEntity, "keep their order")
			if back := moved.click("#one-in-each [value=move-back]"); !slices.Equal(meetingDays(back), meetingDays(before)) {
				t.Errorf("after undoing, the days are %v", meetingDays(back))
			}
			d.mustRun("ending", 35, 41)
		},
		"a skip hands its day on, and is undone": func(t *testing.T, d schoolDay) {
			before := d.weekly()
			skipped := before.click("#one-in-each [value=skip]").want(http.StatusOK, "5 meetings")
			d.mustRun("corner", 7, 13)
			if d.workDates()["sowing"] != "" {
				t.Error("its work is still assigned")
			}
			before.click("#one-in-each [value=move]").want(http.StatusUnprocessableEntity, "has been skipped")
			skipped.click("[value=bring-back]").want(http.StatusOK, "6 meetings")
			d.mustRun("sowing", 7, 13)
			d.mustRun("corner", 14, 20)
		},
		"nothing that was held moves when the past is changed": func(_ *testing.T, d schoolDay) {
			schedule := d.weekly().click("#one-in-each [value=skip]").path
			d = d.daysLater(8)
			d.post(strings.Split(schedule, "?")[0]+"/meetings/one-in-each", "do=bring-back").want(http.StatusUnprocessableEntity, "day has passed")
			skipped := d.get(schedule).click("#meet-the-board [value=skip]")
			d.mustRun("corner", -1, 5)
			skipped.click("#meet-the-board [value=bring-back]").want(http.StatusOK, "5 meetings")
			d.mustRun("board", -8, -2)
		},
		"every plan's links open, in every language": func(t *testing.T, d schoolDay) {
			opened := map[string]bool{}
			for _, unit := range units.All() {
				for _, language := range []string{"sw", "es", "en"} {
					plans := d.tab("/unit-plans/"+unit.ID+"?lang="+language).want(http.StatusOK, unit.Plans[3].Beans[language]).Find(".meeting-plan")
					if plans.Find(".board").Length() != 12 || plans.Find(".project .primary").Length() != 12 {
						t.Errorf("%s lacks a board, or its link", unit.ID)
					}
					for _, link := range plans.Find("a").EachIter() {
						href := link.AttrOr("href", "")
						if !opened[href] && d.fetch(http.MethodGet, href, nil).status != http.StatusOK {
							t.Errorf("%s does not open", href)
						}
						opened[href] = true
					}
				}
			}
			plan := d.weekly().click("#one-in-each a")
			if drawn := plan.board("position"); drawn == "" || plan.click(".project .primary").board("position") != drawn {
				t.Errorf("the projector does not show %s", drawn)
			}
		},
	})
}
