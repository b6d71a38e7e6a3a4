package web

import (
	"database/sql"
	"net/http"
	"net/url"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
)

// schoolDay is a class of three, with two teachers. Ana, who is the pupil, and Bo are signed in.
type schoolDay struct {
	taughtClass
	colleague, ana, bo *browser
	pupil              db.Pupil
}

// schoolDays sets a class up once, since passwords are slow, and returns a way to get a copy of it.
func schoolDays(s *site) func(t *testing.T) schoolDay {
	class, colleague := s.teacher("ms lee").class("2B", "Ana", "Bo", "Cy"), s.teacher("mr oti")
	class.post(class.path+"/share", "username=mr+oti").want(http.StatusOK)
	return func(t *testing.T) schoolDay {
		own := s.copyFor(t)
		teacher := taughtClass{own.withCookiesOf(class.browser), class.id, class.path}
		pupils := teacher.pupils()
		return schoolDay{teacher, own.withCookiesOf(colleague), own.withCard(pupils[0]), own.withCard(pupils[1]), pupils[0]}
	}
}

// onSchoolDays runs each case on a day of its own.
func onSchoolDays(t *testing.T, cases map[string]func(*testing.T, schoolDay)) {
	start := schoolDays(newSite(t))
	for name, run := range cases {
		t.Run(name, func(t *testing.T) { run(t, start(t)) })
	}
}

func (s *site) withCookiesOf(other *browser) *browser {
	address, err := url.Parse(s.url) // cookies are not kept apart by port
	enginetest.Must(s.t, err)
	twin := s.browser()
	twin.client.Jar.SetCookies(address, other.client.Jar.Cookies(address))
	return twin
}

func (d schoolDay) tab(tail string) page { return d.get(d.path + tail) }

func (d schoolDay) challenge() page { return d.ana.get("/play/classmates").click(".face") }

// liveGame returns Ana's page of a game with Bo, in which she is to move.
func (d schoolDay) liveGame() page {
	path := d.challenge().path
	d.bo.post(path+"/join", "")
	return d.ana.get(path)
}

// guest is a new device on which Mia has answered one step.
func (d schoolDay) guest() *browser {
	guest := d.site.browser()
	guest.post("/profiles", "name=Mia")
	guest.get("/learn/board").click("#cell-0")
	return guest
}

func (d schoolDay) tournament() page {
	d.withCard(d.pupils()[2])
	return d.tab("/room").click("[value=tournament]")
}

func (d schoolDay) question() page { return d.post(d.path+"/votes", "rules=marble") }

// stored reads every row of the database, as a program that knows nothing of it would.
func (s *site) stored() string {
	database, err := sql.Open("sqlite", "file:"+s.file+"?mode=ro")
	enginetest.Must(s.t, err)
	defer func() { enginetest.Must(s.t, database.Close()) }()
	var everyRow, rows string
	enginetest.Must(s.t, database.QueryRowContext(s.t.Context(), `SELECT group_concat(query, ' UNION ALL ') FROM (
		SELECT 'SELECT ' || quote(tables.name) || ' || ' || group_concat('quote("' || columns.name || '")', ' || ') || ' AS line FROM ' || tables.name AS query
		FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table' GROUP BY tables.name)`).Scan(&everyRow))
	enginetest.Must(s.t, database.QueryRowContext(s.t.Context(), `SELECT group_concat(line, char(10)) FROM (`+everyRow+`)`).Scan(&rows))
	return rows
}
