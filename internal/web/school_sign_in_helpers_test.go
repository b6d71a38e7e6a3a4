package web

import (
	"database/sql"
	"net/http"
	"net/http/httptest"
	"strings"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/ssotest"
	"mancala/views"
)

const schoolButton = ".school-sign-in button"

// useProvider moves a site, and its browsers, to a new server that has a provider.
func (s *site) useProvider() *ssotest.Mock {
	mock, server := ssotest.Start(s.t), httptest.NewUnstartedServer(nil)
	s.url = "http://" + server.Listener.Addr().String()
	s.BaseURL, s.Provider = s.url, mock.Provider()
	server.Config.Handler = New(s.Config)
	server.Start()
	s.t.Cleanup(server.Close)
	return mock
}

// atProvider goes on from the page that leaves for the provider, and returns the path that the provider sends back to.
func (p page) atProvider(mock *ssotest.Mock, who ssotest.Account) string {
	t := p.from.t
	t.Helper()
	onward := p.want(http.StatusOK).Find("#onward").AttrOr("href", "")
	if onward == "" || p.header.Get("Refresh") != "0; url="+onward {
		t.Fatalf("%s does not move on: %s", p.path, p.words())
	}
	mock.QueueUser(who)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, onward, nil)
	enginetest.Must(t, err)
	response, err := http.DefaultTransport.RoundTrip(request)
	enginetest.Must(t, err)
	enginetest.Must(t, response.Body.Close())
	return strings.TrimPrefix(response.Header.Get("Location"), p.from.url)
}

// as signs in at the provider, and comes back.
func (p page) as(mock *ssotest.Mock, who ssotest.Account) page {
	p.from.t.Helper()
	return p.from.get(p.atProvider(mock, who))
}

// teacherHere is the username of whoever is signed in, if anyone.
func (b *browser) teacherHere() string {
	account := b.get("/teach/account")
	if account.path != "/teach/account" {
		return ""
	}
	return account.Find("h1").Text()
}

func (s *site) invitation() string {
	token, err := s.school().Invite(s.t.Context())
	enginetest.Must(s.t, err)
	return views.WelcomeURL(token)
}

// linkLee gives the class's teacher a school account, without the cost of checking her password.
func (d schoolDay) linkLee(mock *ssotest.Mock) ssotest.Account {
	enginetest.Must(d.t, d.DB.LinkSchoolAccount(d.t.Context(), db.SchoolAccount{TeacherID: 1, Issuer: mock.Issuer(), Subject: "lee", Label: "lee@school.test"}))
	return ssotest.Verified("lee", "lee@school.test")
}

// linkOti does the same for her colleague.
func (d schoolDay) linkOti(mock *ssotest.Mock, subject string) ssotest.Account {
	address := subject + "@school.test"
	enginetest.Must(d.t, d.DB.LinkSchoolAccount(d.t.Context(), db.SchoolAccount{TeacherID: otiID, Issuer: mock.Issuer(), Subject: subject, Label: address}))
	return ssotest.Verified(subject, address)
}

// execute changes the database as another program would.
func (s *site) execute(statement string) {
	database, err := sql.Open("sqlite", "file:"+s.file+"?_pragma=busy_timeout(5000)")
	enginetest.Must(s.t, err)
	_, err = database.ExecContext(s.t.Context(), statement)
	enginetest.Must(s.t, err)
	enginetest.Must(s.t, database.Close())
}

func signInWithSchoolForm(d schoolDay) filledForm {
	d.useProvider()
	return form(d.site.browser().get("/teach"), schoolButton)
}

func acceptWithSchoolForm(d schoolDay) filledForm {
	d.useProvider()
	return form(d.site.browser().get(d.invitation()), schoolButton)
}

func linkForm(d schoolDay) filledForm {
	d.useProvider()
	return form(d.get("/teach/account"), posting("/link"), "current", password)
}

func unlinkForm(d schoolDay) filledForm {
	d.linkLee(d.useProvider())
	return form(d.get("/teach/account"), posting("/unlink"), "current", password)
}

func unlinkTeacherForm(d schoolDay) filledForm {
	d.linkOti(d.useProvider(), "oti")
	return form(d.account(otiID), posting("/unlink"))
}

func firstPasswordForm(d schoolDay) filledForm {
	mock := d.useProvider()
	home := d.site.browser().get(d.invitation()).click(schoolButton).as(mock, ssotest.Verified("new", "new@school.test"))
	return form(home.from.get("/teach/account"), posting("/first-password"))
}

func openDomainForm(d schoolDay) filledForm {
	d.useProvider()
	return form(d.get("/teach/school/sign-in"), "main form button", "domain", "school.test")
}
