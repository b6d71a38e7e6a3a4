package web

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/views"
)

// exportedLog downloads the log, and returns its rows without the headings.
func (b *browser) exportedLog(query string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(b.get(paths.AuditLogCSV + "?" + query).want(http.StatusOK).body)).ReadAll()
	enginetest.Must(b.t, err)
	return rows[1:]
}

// wantLogged does something, and checks the entries that it adds, oldest first.
func (s *site) wantLogged(act func(), want ...string) {
	s.t.Helper()
	before, err := s.DB.AuditLog(s.t.Context(), db.AuditFilter{}, -1)
	enginetest.Must(s.t, err)
	act()
	after, err := s.DB.AuditLog(s.t.Context(), db.AuditFilter{}, -1)
	enginetest.Must(s.t, err)
	var got []string
	for _, r := range slices.Backward(after[:len(after)-len(before)]) {
		line := fmt.Sprintln(r.Source, r.Actor, r.Action, r.Teacher, r.ClassName, r.Pupils, r.Detail)
		got = append(got, strings.Join(strings.Fields(strings.TrimPrefix(line, "teacher")), " "))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("logged %q, want %q", got, want)
	}
}

func TestTheAuditLog(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"sign-ins": func(_ *testing.T, d schoolDay) {
			try := func(name, password string) func() { return func() { d.site.browser().signIn(name, password) } }
			d.wantLogged(try("Mr Oti", password), "mr oti sign-in.password 0")
			d.wantLogged(try("mr oti", "a guess"), "visitor sign-in.wrong-password mr oti 0")
			d.wantLogged(try("mr oti", "a guess"))
			d.pass(11 * time.Minute)
			d.wantLogged(try("mr oti", "a guess"), "visitor sign-in.wrong-password mr oti 0")
			d.wantLogged(try(password, "mr oti"), "visitor sign-in.wrong-password 0")
			d.account(otiID).click(posting("/disable"))
			d.wantLogged(try("mr oti", password), "visitor sign-in.disabled mr oti 0")
		},
		"exports, imports and erasures": func(_ *testing.T, d schoolDay) {
			pupil := views.PupilURL(d.pupil.ID)
			d.wantLogged(func() { d.send(http.MethodHead, d.path+"/export.csv", nil) })
			d.wantLogged(func() { d.tab("/export.csv") }, "ms lee export.report 2B 3 CSV")
			d.wantLogged(func() { d.colleague.fetch(http.MethodGet, d.path+"/export.xlsx", nil) }, "mr oti export.report 2B 3 XLSX")
			d.wantLogged(func() { d.tab("/export.json") }, "ms lee export.class 2B 3 JSON")
			d.wantLogged(func() { d.get(pupil + "/export.json") }, "ms lee export.pupil 2B 1 JSON")
			d.wantLogged(func() { d.exportedLog("") }, "ms lee export.log 0 CSV")
			d.wantLogged(func() { d.paste("Ana", "Dee", "Eli").click(".sticky") }, "ms lee import.list 2B 2")
			d.post(pupil+"/rename", "name=Anna")
			d.wantLogged(func() { d.post(pupil+"/forget-names", "") }, "ms lee erase.names 2B 1")
			d.wantLogged(func() { d.post(pupil+"/reset", "lesson=board&sure=on") }, "ms lee erase.lesson 2B 1")
			d.wantLogged(func() { d.post(pupil+"/erase", "") })
			d.wantLogged(func() { d.post(pupil+"/erase", "sure=on") }, "ms lee erase.pupil 2B 1")
			d.wantLogged(func() { d.guest().post("/profiles/erase", "sure=on") })
			d.wantLogged(func() { d.post(d.path+"/erase", "sure=on") }, "ms lee erase.class 4")
		},
		"roles and sharing, once each": func(_ *testing.T, d schoolDay) {
			twice := func(path, form string) func() { return func() { d.post(path, form); d.post(path, form) } }
			d.wantLogged(twice(paths.TeacherRole.Of(otiID), "role=admin"), "ms lee account.promote mr oti 0")
			d.wantLogged(twice(paths.TeacherRole.Of(otiID), "role=teacher"), "ms lee account.demote mr oti 0")
			d.wantLogged(twice(d.path+"/unshare", "username=mr+oti"), "ms lee sharing.remove mr oti 2B 0")
			d.wantLogged(twice(d.path+"/share", "username=mr+oti"), "ms lee sharing.add mr oti 2B 0")
			own := d.colleague.class("4D")
			d.wantLogged(twice(paths.SchoolClassJoin.Of(own.id), ""), "ms lee sharing.join 4D 0")
			d.wantLogged(twice(paths.SchoolClassLeave.Of(own.id), ""), "ms lee sharing.remove ms lee 4D 0")
			d.wantLogged(twice(paths.TeacherRemove.Of(otiID), "sure=on"))
			d.wantLogged(twice(paths.TeacherRemove.Of(otiID), "sure=on&to=1"), "ms lee sharing.remove mr oti 2B 0",
				"ms lee sharing.hand-over ms lee 4D 0", "ms lee sharing.remove mr oti 4D 0", "ms lee account.remove mr oti 0")
		},
		"no secret, and nothing of an erased child or class": func(t *testing.T, d schoolDay) {
			class := d.class("Zawadi at home", "Name,ID", "Zawadi Privatename,S-77123")
			child, code := class.pupils()[0], class.code()
			d.get(views.PupilURL(child.ID) + "/export.json")
			link := d.account(otiID).click(posting("/reset")).link()
			d.site.browser().signIn(password, "ms lee")
			log := d.get(paths.AuditLogCSV).body
			for _, secret := range []string{"Privatename", "S-77123", child.Card, code, password, filepath.Base(link)} {
				if strings.Contains(log, secret) {
					t.Errorf("the log has %q", secret)
				}
			}
			d.post(class.path+"/erase", "sure=on")
			d.get(paths.AuditLog).click(".audit a").want(http.StatusOK, "Erased a class Erased class no. 2", "Exported a pupil").lacks("Signed in by")
			if strings.Contains(d.stored(), "Zawadi") {
				t.Error("the name is still stored")
			}
		},
		"pages and the export each have every entry once": func(t *testing.T, d schoolDay) {
			for i := range 101 {
				enginetest.Must(t, d.DB.Audit(t.Context(), db.AuditEntry{Action: db.AuditExportReport, ClassID: d.id, Detail: fmt.Sprint("=", i)}))
			}
			var seen []string
			for p := d.get(paths.AuditLog).click("#search", "kind", "export"); ; p = p.click("#older") {
				seen = append(seen, regexp.MustCompile(`=\d+`).FindAllString(p.Find(".audit").Text(), -1)...)
				// What happens meanwhile must not shift the pages.
				d.tab("/export.csv")
				if !p.has("#older") {
					p.lacks("Imported")
					break
				}
			}
			if len(seen) != 101 || len(slices.Compact(seen)) != 101 {
				t.Errorf("the pages had %q", seen)
			}
			rows := d.exportedLog(fmt.Sprint("kind=export&class=", d.id))
			if len(rows) != 104 || rows[103][10] != "'=0" || rows[103][2] != "server" {
				t.Errorf("%d rows, ending %q", len(rows), rows[len(rows)-1])
			}
		},
		"days and times are the school's": func(t *testing.T, d schoolDay) {
			for _, name := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} {
				enginetest.Must(t, d.DB.ChangeSchoolSettings(t.Context(), func(settings *db.SchoolSettings) error {
					settings.TimeZone = name
					return nil
				}))
				zone, err := time.LoadLocation(name)
				enginetest.Must(t, err)
				there := testsBegan.In(zone)
				day := there.Format(time.DateOnly)
				if rows := d.exportedLog("kind=import&from=" + day + "&to=" + day); len(rows) != 1 || rows[0][1] != there.Format(time.RFC3339) {
					t.Errorf("in %s: %q", name, rows)
				}
			}
		},
		"searching by day and person": func(t *testing.T, d schoolDay) {
			today := d.DB.Now()
			day := func(later int) string { return today.AddDate(0, 0, later).Format(time.DateOnly) }
			for query, want := range map[string]int{"": 1, "from=" + day(0) + "&to=" + day(0): 1, "from=" + day(1): 0, "to=" + day(-1): 0,
				"person=MS+LEE": 1, "person=mr+oti": 0, "person=%25": 0, "class=99": 0} {
				if rows := d.exportedLog("kind=import&" + query); len(rows) != want {
					t.Errorf("%s found %q", query, rows)
				}
			}
			d.get(paths.AuditLog+"?person=nobody").want(http.StatusOK, "No entries")
			d.get(paths.AuditLog + "?from=soon").want(http.StatusUnprocessableEntity).lacks("No entries")
			d.get(paths.AuditLog + "?kind=gossip").want(http.StatusUnprocessableEntity)
			d.get(paths.AuditLog+"?from="+day(1)+"&to="+day(0)).want(http.StatusUnprocessableEntity, "must not come after")
		},
	})
}

func TestEveryAuditActionHasAKindAndWords(t *testing.T) {
	declared, found := regexp.MustCompile(`AuditAction(?: += |\()"([^"]+)"`), 0
	for _, pattern := range []string{"../../db/*.go", "../classroom/*.go", "*/*.go", "../../cmd/mancala/*.go"} {
		files, err := filepath.Glob(pattern)
		enginetest.Must(t, err)
		for _, file := range files {
			source, err := os.ReadFile(file)
			enginetest.Must(t, err)
			for _, match := range declared.FindAllStringSubmatch(string(source), -1) {
				found++
				if kind, _, _ := strings.Cut(match[1], "."); !slices.Contains(db.AuditKinds(), kind) || !locale.Has("audit."+match[1]) {
					t.Errorf("%s: %s lacks a known kind or a message", file, match[1])
				}
			}
		}
	}
	if found == 0 {
		t.Error("no action was found")
	}
}
