package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
)

// On a schoolDay, ms lee is the admin.
const leeID, otiID = 1, 2

func (b *browser) account(id int64) page { return b.get(paths.Teacher.Of(id)) }

// addTeacher makes a teacher without hashing a password, which is quicker, and signs them in.
func (s *site) addTeacher(name string) (int64, *browser) {
	token, err := s.school().Invite(s.t.Context())
	enginetest.Must(s.t, err)
	id, err := s.DB.UseLink(s.t.Context(), token, name, "matches no password")
	enginetest.Must(s.t, err)
	session, err := s.DB.CreateTeacherSession(s.t.Context(), id, time.Hour)
	enginetest.Must(s.t, err)
	return id, s.browser().with("Cookie", httpx.TeacherCookie+"="+session)
}

func (b *browser) cookies() string {
	address, err := url.Parse(b.url)
	enginetest.Must(b.t, err)
	var pairs []string
	for _, cookie := range b.client.Jar.Cookies(address) {
		pairs = append(pairs, cookie.String())
	}
	return strings.Join(pairs, "; ")
}

func (d schoolDay) promoteColleague() {
	d.account(otiID).click(posting("/role")).want(http.StatusOK, "now has the admin role")
}

// colleaguesClass is one that the admin does not teach.
func (d schoolDay) colleaguesClass() taughtClass { return d.colleague.class("4D", "Dee Privatename") }

func (d schoolDay) joinedClass() page {
	d.colleaguesClass()
	return d.get(paths.SchoolClasses).click(posting("/join"))
}

func (s *site) admins() (names []string) {
	teachers, err := s.DB.Teachers(s.t.Context())
	enginetest.Must(s.t, err)
	for _, teacher := range teachers {
		if teacher.Admin && !teacher.Disabled {
			names = append(names, teacher.Username)
		}
	}
	return names
}

func TestTheSchoolAlwaysHasAnAdmin(t *testing.T) {
	cases := map[string]func(*testing.T, schoolDay){
		"the last cannot go, and a disabled one does not count": func(t *testing.T, d schoolDay) {
			d.promoteColleague()
			d.account(otiID).click(posting("/disable"))
			if d.account(leeID).want(http.StatusOK, "the only admin").has(posting("/remove")) {
				t.Error("the last admin is offered removal")
			}
			before := d.stored()
			for _, act := range []string{"/role", "/disable", "/remove"} {
				d.post(paths.Teacher.Of(leeID)+act, "role=teacher&sure=on&to=2").want(http.StatusConflict, "needs an admin")
			}
			if d.stored() != before {
				t.Error("a refusal stored something")
			}
		},
		"one steps down for another": func(_ *testing.T, d schoolDay) {
			d.promoteColleague()
			link := d.get(paths.School).click(posting("/invitations")).link()
			d.account(leeID).click(posting("/role")).want(http.StatusOK, "Your classes", "no longer has the admin role", "2B")
			d.get(paths.School).want(http.StatusForbidden)
			d.site.browser().get(link).want(http.StatusNotFound)
			d.colleague.get(paths.School).want(http.StatusOK)
		},
		"an act that passed the guard before its admin was demoted": func(t *testing.T, d schoolDay) {
			d.promoteColleague()
			third, _ := d.addTeacher("mx third")
			late := db.AsTeacher(t.Context(), db.Teacher{ID: otiID, Username: "mr oti", Admin: true})
			d.account(otiID).click(posting("/role"))
			_, inviting := d.school().Invite(late)
			for i, err := range []error{inviting, d.DB.SetAdmin(late, otiID, true), d.DB.SetDisabled(late, third, true), d.DB.RemoveTeacher(late, third, 0),
				d.DB.HandOver(late, leeID, third, []int64{d.id}), d.DB.JoinClass(late, d.id, otiID), d.DB.CancelLink(late, "")} {
				if !errors.Is(err, db.ErrNotAdmin) {
					t.Errorf("act %d: %v", i, err)
				}
			}
		},
	}
	for _, act := range []string{"role", "disable", "remove"} {
		cases["two at once: "+act] = func(t *testing.T, d schoolDay) {
			d.promoteColleague()
			mine, theirs := d.account(otiID), d.colleague.account(leeID)
			var both sync.WaitGroup
			both.Go(func() { mine.click(posting("/"+act), "sure", "on") })
			both.Go(func() { theirs.click(posting("/"+act), "sure", "on") })
			both.Wait()
			if admins := d.admins(); len(admins) != 1 {
				t.Errorf("the admins are %q", admins)
			}
		}
	}
	onSchoolDays(t, cases)
}

func TestAnAdminManagesTeachers(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"disabling ends sessions, streams and links": func(t *testing.T, d schoolDay) {
			own := d.colleaguesClass()
			d.promoteColleague()
			invitation := d.colleague.get(paths.School).click(posting("/invitations")).link()
			resetOfMine := d.colleague.account(leeID).click(posting("/reset")).link()
			reset := d.account(otiID).click(posting("/reset")).link()
			stream := listen(t, d.url, own.path+"/room/events", d.colleague.cookies())

			d.account(otiID).click(posting("/disable")).want(http.StatusOK, "signed out everywhere")
			if rest, err := io.ReadAll(stream); err != nil || !strings.Contains(string(rest), "event: end") {
				t.Errorf("the stream ended with %q, %v", rest, err)
			}
			own.get(own.path).want(http.StatusOK, "Teachers, sign in")
			for _, link := range []string{invitation, resetOfMine, reset} {
				d.site.browser().get(link).want(http.StatusNotFound, "has been used")
			}
			d.colleague.signIn("mr oti", "a guess").want(http.StatusUnprocessableEntity).lacks("disabled")
			d.colleague.signIn("mr oti", password).want(http.StatusForbidden, "is disabled")
			d.post(paths.TeacherReset.Of(otiID), "").want(http.StatusUnprocessableEntity, "is disabled")
			d.post(d.class("5E").path+"/share", "username=mr+oti").want(http.StatusUnprocessableEntity, "is disabled")
			d.post(d.path+"/unshare", "username=ms+lee").want(http.StatusUnprocessableEntity, "at least one teacher")
			d.withCard(own.pupils()[0])
			if warned := d.get(paths.School).Find(".notice a").Text(); warned != "4D" {
				t.Errorf("warned of %q", warned)
			}

			d.account(otiID).click(posting("/enable"))
			own.get(own.path).want(http.StatusOK, "Teachers, sign in")
			d.colleague.signIn("mr oti", password).want(http.StatusOK, "2B", "4D")
		},
		"the school's sign-in lets in neither the disabled nor the removed": func(_ *testing.T, d schoolDay) {
			mock := d.useProvider()
			account := d.linkLee(mock)
			d.promoteColleague()
			try := func() page { return d.site.browser().get("/teach").click(schoolButton).as(mock, account) }
			there := try().from
			boss := d.withCookiesOf(d.colleague)
			boss.account(leeID).click(posting("/disable"))
			there.get("/teach").want(http.StatusOK, "Teachers, sign in")
			d.wantLogged(func() { try().want(http.StatusOK, "is disabled") }, "visitor sign-in.disabled ms lee 0")
			boss.account(leeID).click(posting("/remove"), "sure", "on").want(http.StatusOK, "is removed")
			try().from.get("/teach").want(http.StatusOK, "Teachers, sign in")
		},
		"an invitation is listed until it is cancelled, used or old": func(t *testing.T, d schoolDay) {
			invite := func(note string) string {
				return d.get(paths.School).click(posting("/invitations"), "note", note).link()
			}
			link := invite("<b>Ada</b>")
			listed := d.get(paths.School).want(http.StatusOK, "Invitation for <b>Ada</b>", "Made by ms lee")
			if strings.Contains(listed.body, strings.TrimPrefix(link, "/teach/welcome/")) {
				t.Error("the list shows the token")
			}
			other := d.get(paths.School)
			listed.click(posting("/cancel")).want(http.StatusOK, "no longer works").lacks("Ada")
			other.click(posting("/cancel")).want(http.StatusUnprocessableEntity, "already been used or cancelled")
			d.site.browser().get(link).want(http.StatusNotFound)

			long := strings.Repeat("x", 200)
			if kept := d.post(paths.Invitations, "note="+long).want(http.StatusUnprocessableEntity).Find("[name=note]"); kept.AttrOr("value", "") != long {
				t.Error("the note was lost")
			}
			invite("")
			d.pass(7 * 24 * time.Hour)
			if links, err := d.DB.OpenLinks(t.Context()); len(links) != 0 || err != nil {
				t.Errorf("still open: %v, %v", links, err)
			}
		},
		"handing over is all or nothing": func(_ *testing.T, d schoolDay) {
			own := d.colleaguesClass()
			third, heir := d.addTeacher("mx third")
			stale := d.account(otiID)
			d.post(paths.TeacherHandOver.Of(otiID), fmt.Sprint("to=", third)).want(http.StatusUnprocessableEntity, "at least one class")
			for _, nobody := range []string{"", "2", "99"} {
				stale.click(posting("/hand-over"), "to", nobody).want(http.StatusUnprocessableEntity, "Choose another teacher")
			}
			d.account(otiID).click(posting("/hand-over"), "to", fmt.Sprint(third), "class", fmt.Sprint(own.id)).want(http.StatusOK, "Handed over", "2B").lacks("4D")
			heir.get(own.path).want(http.StatusOK, "Dee Privatename")
			own.get(own.path).want(http.StatusNotFound)
			stale.click(posting("/hand-over"), "to", fmt.Sprint(third)).want(http.StatusUnprocessableEntity, "have changed")
			heir.get(d.path).want(http.StatusNotFound)
		},
		"removing loses nothing of the pupils": func(t *testing.T, d schoolDay) {
			unseen := d.account(otiID)
			own := d.colleaguesClass()
			own.ownSet()
			own.get(own.path + "/sets/1").click(".assign")
			dee := d.withCard(own.pupils()[0])
			dee.get("/sets/1").click("#cell-0")
			third, heir := d.addTeacher("mx third")
			set, err := d.school().VisibleSet(t.Context(), otiID, 1)
			enginetest.Must(t, err)
			_, err = d.DB.CreatePuzzleSet(t.Context(), db.PuzzleSet{TeacherID: third, Name: strings.ToUpper(set.Name)}, 1)
			enginetest.Must(t, err)
			answers, err := d.DB.Attempts(t.Context(), own.pupils()[0].ID, -1)
			enginetest.Must(t, err)

			refused := unseen.click(posting("/remove"), "sure", "on").want(http.StatusUnprocessableEntity, "Choose another teacher")
			if listed := refused.Find(".inheritance").Text(); listed != "4D1 puzzle set" {
				t.Errorf("to be passed on: %q", listed)
			}
			refused.click(posting("/remove"), "to", fmt.Sprint(third)).want(http.StatusUnprocessableEntity)
			refused.click(posting("/remove"), "to", fmt.Sprint(third), "sure", "on").want(http.StatusOK, "is removed").lacks("mr oti")
			own.get(own.path).want(http.StatusOK, "Teachers, sign in")
			heir.get("/teach").want(http.StatusOK, "4D").lacks("2B")
			heir.get("/teach/sets").want(http.StatusOK, set.Name+" (2)")
			dee.get("/sets/1").want(http.StatusOK, set.Name)
			if kept, err := d.DB.Attempts(t.Context(), own.pupils()[0].ID, -1); len(kept) == 0 || len(kept) != len(answers) {
				t.Errorf("%d answers of %d are left: %v", len(kept), len(answers), err)
			}
			d.account(otiID).want(http.StatusNotFound, "may have removed it", "Invite a teacher")
			for _, action := range []string{"disable", "reset", "unlink"} {
				d.post("/teach/school/teachers/2/"+action, "").want(http.StatusNotFound, "may have removed it")
			}
			d.get(paths.AuditLog+"?person=Mr+Oti").want(http.StatusOK, "Removed an account", "Imported a class list")
		},
		"a teacher with no password is given one by a link": func(_ *testing.T, d schoolDay) {
			third, _ := d.addTeacher("mx third")
			d.execute(`UPDATE teachers SET password_hash = '' WHERE username = 'mx third'`)
			d.get(paths.School).want(http.StatusOK, "mx third No password")
			d.site.browser().signIn("mx third", "").want(http.StatusUnprocessableEntity)
			link := d.account(third).want(http.StatusOK, "has no password").click(posting("/reset")).link()
			d.site.browser().get(link).click("main button", "password", password).want(http.StatusOK, "Your classes")
			d.get(paths.School).lacks("No password")
		},
	})
}

func TestAnAdminSeesPupilsOnlyByJoiningTheirClass(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"joining and leaving": func(t *testing.T, d schoolDay) {
			own := d.colleaguesClass()
			for _, path := range []string{paths.School, paths.Teacher.Of(otiID), paths.SchoolClasses, paths.AuditLog} {
				if body := d.get(path).want(http.StatusOK, "4D").body; strings.Contains(body, "Privatename") || strings.Contains(body, own.code()) {
					t.Errorf("%s shows a pupil or the code", path)
				}
			}
			d.get(own.path).want(http.StatusNotFound)
			own.get(own.path).lacks("admin")

			inside := d.get(paths.SchoolClasses).want(http.StatusOK, "4D 1 pupil").click(posting("/join")).want(http.StatusOK, "Dee Privatename", "You have joined")
			d.post(own.path+"/share", "username=ms+lee")
			d.pass(time.Hour)
			own.get(own.path).want(http.StatusOK, "ms lee joined this class as an admin")
			inside.click(posting("/leave")).want(http.StatusOK, "You have left")
			d.get(own.path).want(http.StatusNotFound)
			own.get(own.path).want(http.StatusOK, "ms lee was in this class").lacks("can see its pupils")

			d.pass(15 * 24 * time.Hour)
			own.signIn("mr oti", password)
			own.get(own.path).lacks("ms lee")
			own.get(own.path+"/settings").want(http.StatusOK, "ms lee was in this class")
		},
		"taking a class and giving it back shows too": func(_ *testing.T, d schoolDay) {
			own := d.colleaguesClass()
			d.post(paths.TeacherHandOver.Of(otiID), fmt.Sprint("to=1&class=", own.id))
			d.get(own.path).want(http.StatusOK, "Dee").lacks("as an admin")
			d.post(paths.TeacherHandOver.Of(leeID), fmt.Sprint("to=2&class=", own.id))
			own.get(own.path).want(http.StatusOK, "ms lee was in this class")
		},
		"a visit ends with the role, and a post does not": func(_ *testing.T, d schoolDay) {
			visited, given := d.colleaguesClass(), d.colleague.class("5E")
			d.post(paths.SchoolClassJoin.Of(visited.id), "")
			d.post(paths.SchoolClassJoin.Of(given.id), "")
			given.post(given.path+"/share", "username=ms+lee")
			d.promoteColleague()
			d.colleague.account(leeID).click(posting("/role"))
			d.get("/teach").want(http.StatusOK, "2B", "5E").lacks("4D")
		},
		"a class with no teacher is given one without a visit": func(_ *testing.T, d schoolDay) {
			d.execute(`DELETE FROM class_teachers`)
			list := d.get(paths.School).want(http.StatusOK, "no teacher who can sign in").click(".notice a")
			list.click(posting("/give")).want(http.StatusUnprocessableEntity, "Choose another teacher")
			list.click(posting("/give"), "to", "2").want(http.StatusOK, "Handed over").lacks("no teacher who can sign in")
			list.click(posting("/give"), "to", "1").want(http.StatusUnprocessableEntity, "has a teacher now")
			d.colleague.get(d.path).want(http.StatusOK, "Ana").lacks("as an admin")
			d.tab("").want(http.StatusNotFound)
		},
		"a visitor is no class's teacher": func(_ *testing.T, d schoolDay) {
			inside := d.joinedClass()
			d.account(otiID).click(posting("/disable"))
			d.account(otiID).click(posting("/remove"), "sure", "on").want(http.StatusUnprocessableEntity, "Choose another teacher")
			inside.click(posting("/leave")).want(http.StatusOK, "You have left", "no teacher who can sign in")
		},
	})
}

func TestALoneTeacherHasOneLinkToTheSchoolsPages(t *testing.T) {
	_, teacher := newSite(t).addTeacher("ms lee")
	enginetest.Must(t, teacher.DB.SetAdmin(t.Context(), leeID, true))
	class := teacher.class("2B", "Ana")
	for path, want := range map[string]int{"/teach": 0, class.path: 0, class.path + "/settings": 0, paths.Account: 1} {
		if links := teacher.get(path).lacks("admin").Find(`[href^="/teach/school"], [action^="/teach/school"]`).Not("[hidden] *").Length(); links != want {
			t.Errorf("%s has %d links", path, links)
		}
	}
}
