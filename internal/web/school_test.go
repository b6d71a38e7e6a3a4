package web

import (
	"bytes"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"strings"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/web/httpx"
	"mancala/views"
)

const password = "correct horse"

func (s *site) school() *classroom.School { return &classroom.School{DB: s.DB, Course: s.Course} }

// teacher makes an account: the admin's if it is the first.
func (s *site) teacher(name string) *browser {
	s.t.Helper()
	token, err := s.school().SetUpLink(s.t.Context())
	if token == "" && err == nil {
		token, err = s.school().Invite(s.t.Context())
	}
	enginetest.Must(s.t, err)
	b := s.browser()
	b.get(views.WelcomeURL(token)).click("main button", "username", name, "password", password).want(http.StatusOK, "Your classes")
	return b
}

// taughtClass is a class, in its teacher's browser.
type taughtClass struct {
	*browser
	id   int64
	path string
}

func (b *browser) class(name string, names ...string) taughtClass {
	b.t.Helper()
	path := strings.TrimSuffix(b.get("/teach").click("main button", "name", name).want(http.StatusOK).path, "/import")
	r := taughtClass{b, httpx.ParseID(strings.TrimPrefix(path, "/teach/classes/")), path}
	if len(names) > 0 {
		r.paste(names...).click(".sticky").want(http.StatusOK, "The list is saved")
	}
	return r
}

func (r taughtClass) paste(names ...string) page {
	r.t.Helper()
	return r.get(r.path+"/import").click("textarea", "names", strings.Join(names, "\n"))
}

func (r taughtClass) upload(content string) page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "list")
	enginetest.Must(r.t, err)
	_, err = file.Write([]byte(content))
	enginetest.Must(r.t, errors.Join(err, form.Close()))
	p := r.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, r.path+"/import", &body)
	p.from = r.browser
	return p
}

func (r taughtClass) pupils() []db.Pupil {
	pupils, err := r.DB.Pupils(r.t.Context(), r.id)
	enginetest.Must(r.t, err)
	return pupils
}

func (r taughtClass) code() string { return r.get(r.path + "/code").Find(".poster .code").Text() }

func (r taughtClass) about(p db.Pupil) page { return r.get(views.PupilURL(p.ID)) }

// withCard is a new device on which a pupil has typed their card's code.
func (s *site) withCard(p db.Pupil) *browser {
	b := s.browser()
	b.post("/join", "code="+p.Card).want(http.StatusOK, classroom.ShortName(p))
	return b
}

func (p page) tapPictures(pictures string) page {
	for picture := range strings.FieldsSeq(pictures) {
		p = p.click("button[value=" + picture + "]")
	}
	return p
}

func backwards(pictures string) string {
	each := strings.Fields(pictures)
	return each[2] + " " + each[1] + " " + each[0]
}

func door(code string, p db.Pupil) string { return fmt.Sprint("/join/", code, "/", p.ID) }

func (b *browser) finish(id string) page {
	b.t.Helper()
	p := b.get("/learn/" + id)
	for _, step := range b.Course.Lesson(id).Steps {
		for _, tap := range lessontest.Solve(b.t, step) {
			p = p.click(tap)
		}
		p = p.click("a#next")
	}
	return p
}

func (b *browser) stars() string { return b.get("/progress").Find(".figures strong").First().Text() }

// lacks checks the whole response, hidden parts too.
func (p page) lacks(phrases ...string) page {
	p.from.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(p.body, phrase) {
			p.from.t.Errorf("%s holds %q", p.path, phrase)
		}
	}
	return p
}
