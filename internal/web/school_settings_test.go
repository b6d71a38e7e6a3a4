package web

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/upkeep"
	"mancala/views"
)

const schoolSettings = "/teach/school/settings"

func (b *browser) saveSettings(typed ...string) page {
	b.t.Helper()
	return b.get(schoolSettings).click(".school-settings .primary", typed...)
}

// runChoresOn gives the day a server that keeps backups.
func runChoresOn(d schoolDay) (*upkeep.Chores, schoolDay) {
	with := *d.site
	with.Chores = &upkeep.Chores{School: d.school(), Log: d.Log, KeepBackups: 7}
	server := with.serve("")
	d.browser, d.colleague, d.ana = server.withCookiesOf(d.browser), server.withCookiesOf(d.colleague), server.withCookiesOf(d.ana)
	return with.Chores, d
}

func TestSchoolSettings(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"only an admin's browser gives the zone, and only once": func(t *testing.T, d schoolDay) {
			const offer = "#zone-offer [name=zone]"
			d.colleague.get("/teach").lacks("zone-offer")
			first, second := d.get("/teach"), d.tab("")
			first.click(offer, "zone", "Mars/Olympus").want(http.StatusUnprocessableEntity)
			d.get(schoolSettings).want(http.StatusOK, "keeps the server’s time")
			first.click(offer, "zone", "Africa/Nairobi")
			second.click(offer, "zone", "Europe/Paris").want(http.StatusOK, "At the school it is now").lacks("zone-offer")
			if zone := d.DB.Zone().String(); zone != "Africa/Nairobi" {
				t.Errorf("the zone is %s", zone)
			}
		},
		"bad input saves nothing and loses nothing": func(t *testing.T, d schoolDay) {
			d.saveSettings("zone", " America/New York ").want(http.StatusOK, "Saved.")
			for _, zone := range []string{"", "Local", "localtime", "../UTC", "Europe", "Europe/Nowhere", "+03:00"} {
				again := d.saveSettings("zone", zone, "contact", "<b>Office</b>").want(http.StatusUnprocessableEntity, "time zone is not known")
				if typed := again.Find("#contact").AttrOr("value", ""); typed != "<b>Office</b>" {
					t.Errorf("after %q the contact is %q", zone, typed)
				}
			}
			d.saveSettings("retention", "-3").want(http.StatusUnprocessableEntity, "one of the periods")
			d.saveSettings("contact", strings.Repeat("é", 201)).want(http.StatusUnprocessableEntity, "200 characters")
			if got := d.DB.SchoolSettings(); got != (db.SchoolSettings{TimeZone: "America/New_York"}) {
				t.Errorf("the settings are %+v", got)
			}
		},
		"two admins keep each other's changes, and are told of a clash": func(t *testing.T, d schoolDay) {
			const save = ".school-settings .primary"
			mine, stale := d.get(schoolSettings), d.get(schoolSettings)
			d.saveSettings("retention", "60", "zone", "Asia/Tokyo")
			mine.click(save, "contact", "The office").want(http.StatusOK, "Saved.")
			theirs := db.SchoolSettings{TimeZone: "Asia/Tokyo", RetentionMonths: 60, PrivacyContact: "The office"}
			clash := stale.click(save, "retention", "3").want(http.StatusConflict, "Nothing was saved", "Saved in the meantime: After 5 years")
			if got := d.DB.SchoolSettings(); got != theirs {
				t.Errorf("the settings are %+v", got)
			}
			clash.click(save).want(http.StatusOK, "Saved.")
			theirs.RetentionMonths = 3
			if got := d.DB.SchoolSettings(); got != theirs {
				t.Errorf("saved again, the settings are %+v", got)
			}
		},
		"a failed backup is shown to admins until one succeeds": func(t *testing.T, d schoolDay) {
			chores, d := runChoresOn(d)
			enginetest.Must(t, os.WriteFile(db.BackupFolder(d.file), nil, 0o600))
			if chores.Do(t.Context()) == nil {
				t.Fatal("a backup was made in a file")
			}
			d.tab("").want(http.StatusOK, "The daily backup failed")
			d.get("/teach").click("#backup-failed a").want(http.StatusOK, "There is no backup", ".backups")
			d.colleague.get("/teach").lacks("backup")
			enginetest.Must(t, os.Remove(db.BackupFolder(d.file)))
			enginetest.Must(t, chores.Do(t.Context()))
			d.get(schoolSettings).want(http.StatusOK, "Last backup: "+testsBegan.Format("2 Jan 2006, 15:04")).lacks("failed")
		},
		"admins and a class's teachers are warned before it is erased": func(t *testing.T, d schoolDay) {
			chores, d := runChoresOn(d)
			chores.KeepBackups = 0
			d.colleague.class("Owls", "Dee", "Eli").get("/teach/classes/2/settings").click(posting("/settings"), "archived", "on")
			d.saveSettings("retention", "3", "zone", "Africa/Nairobi")
			enginetest.Must(t, chores.Do(t.Context()))
			d.colleague.get("/teach/classes/2").want(http.StatusOK, "erased on or after "+d.DB.SchoolNow().AddDate(0, 3, 0).Format("2 Jan 2006"))
			d.colleague.get("/teach").lacks("will be erased")

			d.pass(200 * oneDay)
			warning := "Owls · on or after " + d.DB.SchoolNow().AddDate(0, 0, 31).Format("2 Jan 2006")
			d.signIn("ms lee", password).want(http.StatusOK, warning).lacks("/teach/classes/2")
			d.colleague.signIn("mr oti", password).want(http.StatusOK, warning).click("#expiring a").want(http.StatusOK, "If it stays archived")
			for range 31 {
				d.pass(oneDay)
				enginetest.Must(t, chores.Do(t.Context()))
			}
			d.colleague.signIn("mr oti", password).want(http.StatusOK, "2B").lacks("Owls")
			stored := d.stored()
			for text, want := range map[string]int{"Owls": 0, "'Dee'": 0, "'Ana'": 1, "'server''''erase.warned'''2": 1, "'server''''erase.expired'''22''": 1, "'ms lee''setting.retention'": 1} {
				if got := strings.Count(stored, text); got != want {
					t.Errorf("%s is stored %d times", text, got)
				}
			}
		},
	})
}

func TestTheSchoolsDay(t *testing.T) {
	// setClock takes a time in UTC. It is in the past, so that no session has ended.
	setClock := func(d schoolDay, at string) {
		moment, err := time.Parse(time.DateTime, at)
		enginetest.Must(d.t, err)
		d.passed.Store(int64(moment.Sub(testsBegan)))
	}
	dailyPuzzle := func(d schoolDay) string { return d.ana.get("/puzzles/daily").path }
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"work at 23:30 is on the school's day, west and east": func(t *testing.T, d schoolDay) {
			// The first is the day on which New York's clocks go back, which has 25 hours.
			for zone, c := range map[string]struct{ morning, late, next, day, shown string }{
				"America/New_York":   {"2024-11-03 04:10:00", "2024-11-04 04:30:00", "2024-11-04 05:10:00", "2024-11-03", "3 Nov"},
				"Pacific/Kiritimati": {"2024-11-09 10:10:00", "2024-11-10 09:30:00", "2024-11-10 10:10:00", "2024-11-10", "10 Nov"},
			} {
				d.saveSettings("zone", zone)
				class := d.class(zone, "Zed")
				pupil := class.pupils()[0]
				setClock(d, c.morning)
				puzzle := dailyPuzzle(d)
				if offered := class.get(class.path+"/assignments/new").Find("[name=start]").AttrOr("value", ""); offered != c.day {
					t.Errorf("in %s new work starts on %s", zone, offered)
				}
				class.assign("", "task=sowing&task=board&start="+c.day+"&due="+c.day)

				setClock(d, c.late)
				zed := d.withCard(pupil)
				zed.get("/").want(http.StatusOK, c.shown+" 2024")
				zed.finish("board")
				class.about(pupil).want(http.StatusOK, c.shown+", 23:30")
				class.get(class.path).want(http.StatusOK, c.shown+" 2024")
				class.get(views.PupilURL(pupil.ID)+"/certificate").want(http.StatusOK, c.shown+" 2024")
				class.get(class.path+"/assignments").want(http.StatusOK, c.shown+" 2024").lacks("Overdue")
				if sheet := class.get(class.path + "/export.csv").body; !strings.Contains(sheet, ","+c.day+",") {
					t.Errorf("in %s the sheet is %s", zone, sheet)
				}
				d.get("/teach/school/audit?kind=export&from="+c.day+"&to="+c.day).want(http.StatusOK, c.shown+" 2024, 23:30")
				if sheet := d.get("/teach/school/audit/export.csv").body; !strings.Contains(sheet, c.day+"T23:30:00") {
					t.Errorf("in %s the audit log is %s", zone, sheet)
				}
				if dailyPuzzle(d) != puzzle {
					t.Errorf("in %s the puzzle changed during the day", zone)
				}

				setClock(d, c.next)
				class.get(class.path+"/assignments").want(http.StatusOK, "Overdue")
				if dailyPuzzle(d) == puzzle {
					t.Errorf("in %s the puzzle did not change at midnight", zone)
				}
			}
		},
		"a change of zone moves no date and undoes no work": func(_ *testing.T, d schoolDay) {
			setClock(d, "2024-03-05 01:00:00")
			d.saveSettings("zone", "UTC")
			d.assign("", "task=games/kalah/play-1&start=2024-03-05&due=2024-03-08")
			d.assign("", "task=sowing&start=2024-03-06")
			d.finishedGame("done", func(*db.Game) {})
			for _, zone := range []string{"Pacific/Honolulu", "Asia/Tokyo", "America/Lima"} {
				d.saveSettings("zone", zone).want(http.StatusOK, "Saved.")
				d.tab("/assignments").want(http.StatusOK, "1 of 3 done", "5 Mar 2024", "8 Mar 2024", "Starts later (1)")
				d.ana.get("/").want(http.StatusOK, "All done for today!")
				d.bo.get("/").want(http.StatusOK, "8 Mar 2024")
			}
		},
	})
}
