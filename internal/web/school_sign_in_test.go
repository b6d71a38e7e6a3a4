package web

import (
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/internal/ssotest"
	"mancala/views"
)

func TestWhoGetsInWithASchoolAccount(t *testing.T) {
	newcomer := ssotest.Verified("new", "New+x@School.test")
	signIn := func(d schoolDay, mock *ssotest.Mock, who ssotest.Account) page {
		return d.site.browser().get("/teach").click(schoolButton).as(mock, who)
	}
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"a school with no provider sees nothing of it": func(_ *testing.T, d schoolDay) {
			d.site.browser().get("/teach").lacks("school account")
			d.get("/teach/account").lacks("school account")
			d.get("/teach/school").lacks("Sign-in")
			d.site.browser().post("/teach/oidc/sign-in", "").want(http.StatusOK, "not set up for school accounts")
		},
		"an identity is its issuer and subject": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			d.linkLee(mock)
			signIn(d, mock, ssotest.Verified("her successor", "lee@school.test")).want(http.StatusOK, "not linked to a teacher")
			renamed := signIn(d, mock, ssotest.Verified("lee", "park@school.test")).want(http.StatusOK, "2B")
			renamed.from.get("/teach/account").want(http.StatusOK, "ms lee", "park@school.test")
			if !strings.Contains(d.stored(), "'ms lee''sign-in.school'") {
				t.Error("the sign-in is not in the audit log")
			}
			signIn(d, d.useProvider(), ssotest.Verified("lee", "park@school.test")).want(http.StatusOK, "not linked to a teacher")
			d.get("/teach/account").want(http.StatusOK, "no longer uses", "Link your school account")
		},
		"a disabled teacher stays out, though their domain is open": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			lee := d.linkLee(mock)
			d.post("/teach/school/sign-in", "domain=school.test")
			d.execute(`UPDATE teachers SET disabled = 1 WHERE id = 1`)
			if here := signIn(d, mock, lee).want(http.StatusOK, "is disabled").from.teacherHere(); here != "" {
				t.Errorf("%s is in", here)
			}
		},
		"an invitation works once": func(t *testing.T, d schoolDay) {
			mock, link := d.useProvider(), d.invitation()
			d.site.browser().get(link).click(schoolButton).as(mock, d.linkLee(mock)).want(http.StatusOK, "already linked", "Join with")
			slower := d.site.browser().get(link).click(schoolButton)
			if here := d.site.browser().get(link).click(schoolButton).as(mock, newcomer).from.teacherHere(); here != "new-x@school.test" {
				t.Errorf("the invitation made %q", here)
			}
			slower.as(mock, ssotest.Verified("other", "other@school.test")).want(http.StatusOK, "has been used", "Teachers, sign in")
			signIn(d, mock, newcomer).want(http.StatusOK, "Your classes").lacks("2B")
		},
		"an invited namesake gets an account of their own": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			namesake := ssotest.Account{Subject: "other", Token: map[string]any{"preferred_username": "Ms Lee"}}
			if here := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, namesake).lacks("2B").from.teacherHere(); here != "ms lee 2" {
				t.Errorf("the invitation made %q", here)
			}
		},
		"the longest address that can be a username is kept whole": func(t *testing.T, d schoolDay) {
			mock, address := d.useProvider(), strings.Repeat("a", 52)+"@school.test"
			for i, want := range []string{address, address[:62] + " 2"} {
				account := ssotest.Verified(strconv.Itoa(i), address)
				if here := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, account).from.teacherHere(); here != want {
					t.Errorf("the invitation made %q", here)
				}
			}
		},
		"a reset link is no invitation": func(_ *testing.T, d schoolDay) {
			d.useProvider()
			link := strings.TrimPrefix(d.post("/teach/reset", "username=mr+oti").Find("[name=link]").AttrOr("value", ""), d.url)
			d.site.browser().get(link).want(http.StatusOK).lacks("school account").from.post(link+"/oidc", "").want(http.StatusNotFound)
		},
		"an open domain": func(_ *testing.T, d schoolDay) {
			mock := d.useProvider()
			signIn(d, mock, newcomer).want(http.StatusOK, "not linked to a teacher")
			signIn(d, mock, ssotest.Account{Subject: "no address"}).want(http.StatusOK, "not linked to a teacher")
			settings := d.get("/teach/school/sign-in").want(http.StatusOK, "It answered just now", "Only teachers who were invited")
			settings.click("main form button", "domain", "me@school.test").want(http.StatusUnprocessableEntity, "Give one domain")
			stale := settings.click("main form button", "domain", " @School.test").want(http.StatusOK, "confirms at school.test")
			for _, outsider := range []ssotest.Account{
				{Subject: "1", Token: map[string]any{"email": "a@school.test"}},
				ssotest.Verified("2", "a@pupils.school.test"), ssotest.Verified("3", "a@school.test.example"), ssotest.Verified("4", "a@myschool.test"),
			} {
				signIn(d, mock, outsider).want(http.StatusOK, "not linked to a teacher")
			}
			signIn(d, mock, newcomer).want(http.StatusOK, "Your classes").from.get("/teach/school").want(http.StatusForbidden)

			d.execute(`UPDATE teachers SET username = 'oti@school.test' WHERE username = 'mr oti'`)
			signIn(d, mock, ssotest.Verified("oti", "oti@school.test")).want(http.StatusOK, "has that address as their username").lacks("2B")

			d.post("/teach/school/sign-in", "domain=")
			stale.click("main form button").want(http.StatusOK, "Only teachers who were invited", "new-x@school.test School account only", "ms lee Password only")
			signIn(d, mock, newcomer).want(http.StatusOK, "Your classes")
		},
	})
}

func TestATripToTheProvider(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"two tabs each reach their own page": func(t *testing.T, d schoolDay) {
			mock, laptop := d.useProvider(), d.site.browser()
			lee := d.linkLee(mock)
			first, second := laptop.get(d.path+"/pupils").click(schoolButton), laptop.get("/teach?next=//elsewhere.test").click(schoolButton)
			if a, b := first.as(mock, lee).path, second.as(mock, lee).path; a != d.path+"/pupils" || b != "/teach" {
				t.Errorf("they reached %s and %s", a, b)
			}
		},
		"the way back works once, in its own browser, for ten minutes": func(t *testing.T, d schoolDay) {
			mock, laptop := d.useProvider(), d.site.browser()
			lee := d.linkLee(mock)
			back := laptop.get("/teach").click(schoolButton).atProvider(mock, lee)
			d.site.browser().get("/teach").click(schoolButton).from.get(back).want(http.StatusOK, "another browser", "Teachers, sign in")
			laptop.send(http.MethodHead, back, nil)
			laptop.get(back).want(http.StatusOK, "2B").click(`[action="/teach/sign-out"] button`)
			laptop.get(back).want(http.StatusOK, "has been used", "Teachers, sign in")

			back = laptop.get("/teach").click(schoolButton).atProvider(mock, lee)
			d.pass(11 * time.Minute)
			if here := laptop.get(back).want(http.StatusOK, "took too long").from.teacherHere(); here != "" {
				t.Errorf("%s is in", here)
			}
		},
		"a shared tablet changes hands only when it succeeds": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			lee := d.linkLee(mock)
			d.ana.get("/teach").click(schoolButton).as(mock, ssotest.Verified("ana", "ana@school.test"))
			d.ana.get("/play/classmates").want(http.StatusOK, "Bo")
			anas, otis := d.withCookiesOf(d.ana), d.withCookiesOf(d.colleague)
			for _, tablet := range []*browser{d.ana, d.colleague} {
				if here := tablet.post("/teach/oidc/sign-in", "").as(mock, lee).from.teacherHere(); here != "ms lee" {
					t.Errorf("%q has the tablet", here)
				}
			}
			if path := anas.get("/progress").path; !strings.HasPrefix(path, "/join") || otis.teacherHere() != "" {
				t.Errorf("an earlier session lives on: %s", path)
			}
			if strings.Contains(d.stored(), "ana@school.test") {
				t.Error("a stranger's address was stored")
			}
		},
		"another address of the server leads to the public one": func(t *testing.T, d schoolDay) {
			d.useProvider()
			away := d.site.browser().with("Origin", "http://laptop.test").with("Sec-Fetch-Site", "same-origin").post("/teach/oidc/sign-in", "")
			if got := away.Find("#onward").AttrOr("href", ""); got != d.url+"/teach?refused=sso-address" {
				t.Errorf("it leads to %s", got)
			}
		},
		"passwords work while the provider is down, and the log says why": func(t *testing.T, d schoolDay) {
			var log strings.Builder
			d.Log = slog.New(slog.NewTextHandler(&log, nil))
			mock, laptop := d.useProvider(), d.site.browser()
			lee, halfWay := d.linkLee(mock), laptop.get("/teach").click(schoolButton)
			cancelled := laptop.get("/teach").click(schoolButton).atProvider(mock, lee) + "&error=access_denied"
			laptop.get(cancelled).want(http.StatusOK, "was cancelled")
			back := halfWay.atProvider(mock, lee)
			mock.Suffer(ssotest.Down)
			laptop.get(back).want(http.StatusOK, "is not answering")
			refused := laptop.get(d.path).click(schoolButton).want(http.StatusOK, "is not answering")
			if home := refused.click(`[action="/teach/sign-in"] button`, "username", "ms lee", "password", password); home.path != d.path {
				t.Errorf("the password led to %s", home.path)
			}
			settings := laptop.get("/teach/school/sign-in").want(http.StatusOK, "did not answer", "502")
			if !strings.Contains(log.String(), "502") || strings.Contains(log.String()+settings.body+halfWay.body+d.stored(), mock.ClientSecret) {
				t.Errorf("the log should have the cause, and nothing the secret: %s", &log)
			}
		},
	})
}

func TestLinkingASchoolAccount(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"linking and unlinking take the password": func(t *testing.T, d schoolDay) {
			mock, oti := d.useProvider(), ssotest.Verified("oti", "oti@school.test")
			account := d.colleague.get("/teach/account")
			account.click(posting("/link"), "current", "a guess").want(http.StatusUnprocessableEntity, "not your current password")
			taken := account.click(posting("/link"), "current", password).as(mock, d.linkLee(mock)).want(http.StatusOK, "already linked")
			account = taken.click(posting("/link"), "current", password).as(mock, oti).want(http.StatusOK, "is linked", "oti@school.test")
			phone := d.site.browser().get("/teach").click(schoolButton).as(mock, oti).want(http.StatusOK, "2B").from

			account.click(posting("/unlink"), "current", "a guess").want(http.StatusUnprocessableEntity, "oti@school.test")
			account.click(posting("/unlink"), "current", password).want(http.StatusOK, "no longer linked")
			phone.get("/teach").click(schoolButton).as(mock, oti).want(http.StatusOK, "not linked to a teacher")
			for _, action := range []string{"linked", "unlinked"} {
				if !strings.Contains(d.stored(), "'mr oti''account.school-"+action) {
					t.Errorf("%s is not in the audit log", action)
				}
			}
		},
		"only the session that began a link can finish it": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			leftOpen := d.colleague.get("/teach/account").click(posting("/link"), "current", password)
			d.colleague.post("/teach/oidc/sign-in", "").as(mock, d.linkLee(mock))
			leftOpen.as(mock, ssotest.Verified("next", "next@school.test")).want(http.StatusOK, "has since signed out")
			if strings.Contains(d.stored(), "next@school.test") {
				t.Error("it was linked")
			}
		},
		"a teacher with no password keeps their way in, and can add one": func(_ *testing.T, d schoolDay) {
			mock, own := d.useProvider(), ssotest.Verified("new", "new@school.test")
			laptop := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, own).from
			account := laptop.get("/teach/account").want(http.StatusOK, "You have no password").lacks("Unlink").lacks("Your password now")
			laptop.post("/teach/account/unlink", "current=").want(http.StatusUnprocessableEntity, "only way in")
			laptop.post("/teach/account", "old=&password=another+horse").want(http.StatusUnprocessableEntity, "not your current password")
			d.site.browser().post("/teach/sign-in", "username=new@school.test&password=").want(http.StatusUnprocessableEntity)

			account = account.click(posting("/first-password")).as(mock, d.linkLee(mock)).want(http.StatusOK, "not the school account")
			account.click(posting("/first-password")).as(mock, own).click("main button", "password", password).want(http.StatusOK, "now have a password")
			laptop.post("/teach/account/first-password", "").want(http.StatusOK, "Your password now", "Unlink")
		},
		"a first password that is begun and left does not end an admin's link": func(t *testing.T, d schoolDay) {
			mock, own := d.useProvider(), ssotest.Verified("new", "new@school.test")
			laptop := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, own).from
			token, err := d.school().ResetLink(t.Context(), "new@school.test")
			enginetest.Must(t, err)
			laptop.get("/teach/account").click(posting("/first-password")).as(mock, own).want(http.StatusOK, "Cancel")
			d.site.browser().get(views.WelcomeURL(token)).want(http.StatusOK, "Choose a new password")
		},
		"whoever has the device next cannot choose that first password": func(t *testing.T, d schoolDay) {
			mock, own := d.useProvider(), ssotest.Verified("new", "new@school.test")
			tablet := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, own).from
			leftOpen := tablet.get("/teach/account").click(posting("/first-password")).as(mock, own).want(http.StatusOK, "Choose a password")
			address := leftOpen.Find("main form").AttrOr("action", "")
			tablet.get("/teach").click(posting("/sign-out"))
			for _, next := range []*browser{tablet, d.site.browser(), d.colleague} {
				next.get(address).want(http.StatusForbidden, "only while its teacher is signed in")
				next.post(address, "password=another+horse").want(http.StatusForbidden)
			}
			leftOpen.click("main button", "password", "another horse").want(http.StatusForbidden)
			if teacher, err := d.DB.TeacherNamed(t.Context(), "new@school.test"); err != nil || teacher.PasswordHash != "" {
				t.Errorf("a password was set, or %v", err)
			}
		},
	})
}

func TestAnAdminUnlinksATeacher(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"an account that someone else linked is shut out at once": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			intruder := d.linkOti(mock, "intruder")
			phone := d.site.browser().get("/teach").click(schoolButton).as(mock, intruder).from
			shown := d.account(otiID).want(http.StatusOK, "intruder@school.test", "password is not changed")
			shown.click(posting("/unlink")).want(http.StatusOK, "is unlinked").lacks("intruder@school.test")
			if phone.teacherHere() != "" {
				t.Error("the session goes on")
			}
			phone.get("/teach").click(schoolButton).as(mock, intruder).want(http.StatusOK, "not linked to a teacher")
			d.get("/teach/school/audit?person=mr+oti").want(http.StatusOK, "Unlinked a teacher’s school account")
		},
		"a page left open does not unlink the account that came after": func(t *testing.T, d schoolDay) {
			mock := d.useProvider()
			d.linkOti(mock, "intruder")
			leftOpen := d.account(otiID)
			own := d.linkOti(mock, "oti")
			leftOpen.click(posting("/unlink")).want(http.StatusUnprocessableEntity, "has linked another", "oti@school.test")
			if d.site.browser().get("/teach").click(schoolButton).as(mock, own).from.teacherHere() == "" {
				t.Error("his own account no longer lets him in")
			}
		},
		"an admin with no way in does not count as the last": func(t *testing.T, d schoolDay) {
			d.linkOti(d.useProvider(), "oti")
			d.execute(`UPDATE teachers SET password_hash = '', admin = 1 WHERE username = 'mr oti'`)
			d.account(leeID).want(http.StatusOK).lacks("the only admin")
			d.account(otiID).want(http.StatusOK, "will need a link").click(posting("/unlink")).want(http.StatusOK, "is unlinked")
			if d.account(leeID).want(http.StatusOK, "the only admin").has(posting("/role")) {
				t.Error("the last admin is offered a step down that would be refused")
			}
			d.post("/teach/school/teachers/1/role", "role=teacher").want(http.StatusConflict)
		},
	})
}
