package web

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/internal/coach"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
	"mancala/tutorial"
)

// site is the app on a real database and a loopback port.
type site struct {
	Config
	t         testing.TB
	url, file string
	// passed is how far the clock has been put on. Otherwise it stands still.
	passed *atomic.Int64
}

// One coach serves every test. Those that need proofs ask the patient one, whom a slow machine cannot hurry.
var hastyCoach, patientCoach = coach.WithBudget(time.Millisecond), coach.WithBudget(time.Hour)

func newSite(t *testing.T) *site {
	t.Parallel()
	return openSite(t)
}

func openSite(t testing.TB) *site {
	return siteOn(t, lessontest.Course(t), filepath.Join(t.TempDir(), "site.db"))
}

// copyFor returns a site of a test's own that starts with all that this one has stored.
func (s *site) copyFor(t *testing.T) *site {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "copy.db")
	enginetest.Must(t, db.Backup(t.Context(), s.file, file))
	return siteOn(t, s.Course, file)
}

func siteOn(t testing.TB, course *tutorial.Course, file string) *site {
	s := &site{t: t, file: file, Config: Config{DB: dbtest.OpenAt(t, file), Course: course, Coach: hastyCoach, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}}
	s.passed = new(atomic.Int64)
	s.DB.Now = func() time.Time { return testsBegan.Add(time.Duration(s.passed.Load())) }
	return s.serve("")
}

// serve starts another server on the same database.
func (s site) serve(baseURL string) *site {
	s.BaseURL = baseURL
	server := httptest.NewServer(New(s.Config))
	s.t.Cleanup(server.Close)
	s.url = server.URL
	return &s
}

// testsBegan is where every clock stands, so that a copy of a site is no later than it, however slow the machine.
var testsBegan = time.Now()

func (s *site) pass(d time.Duration) { s.passed.Add(int64(d)) }

// browser has cookies, follows redirects, and runs no scripts.
type browser struct {
	*site
	client *http.Client
	header http.Header
}

func (s *site) browser() *browser {
	jar, err := cookiejar.New(nil)
	enginetest.Must(s.t, err)
	return &browser{s, &http.Client{Jar: jar}, http.Header{}}
}

// with returns the same browser, sending one more header.
func (b *browser) with(name, value string) *browser {
	header := b.header.Clone()
	header.Set(name, value)
	return &browser{b.site, b.client, header}
}

type page struct {
	*goquery.Document
	from   *browser
	status int
	header http.Header
	path   string
	body   string
}

// fetch returns a page that has not been parsed.
func (b *browser) fetch(method, path string, body io.Reader) page {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+path, body)
	enginetest.Must(b.t, err)
	request.Header = b.header.Clone()
	if request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := b.client.Do(request)
	enginetest.Must(b.t, err)
	data, err := io.ReadAll(response.Body)
	enginetest.Must(b.t, err)
	enginetest.Must(b.t, response.Body.Close())
	return page{nil, b, response.StatusCode, response.Header, response.Request.URL.RequestURI(), string(data)}
}

func (b *browser) send(method, path string, body io.Reader) page {
	b.t.Helper()
	p := b.fetch(method, path, body)
	text := p.body
	if strings.HasPrefix(p.header.Get("Content-Type"), "text/html") &&
		(strings.Contains(text, locale.Missing) || strings.Contains(text, "no value&gt;")) {
		b.t.Errorf("%s has an unfinished message:\n%s", path, text[max(0, strings.Index(text, locale.Missing)):])
	}
	var err error
	p.Document, err = goquery.NewDocumentFromReader(strings.NewReader(text))
	enginetest.Must(b.t, err)
	return p
}

func (b *browser) get(path string) page { return b.send(http.MethodGet, path, nil) }

func (b *browser) post(path, form string) page {
	return b.send(http.MethodPost, path, strings.NewReader(form))
}

// click follows a link or presses a button, with its form's values and any
// that are typed, as names and values in turn.
func (p page) click(selector string, typed ...string) page {
	t := p.from.t
	t.Helper()
	target := p.Find(selector).First()
	if target.Length() == 0 {
		t.Fatalf("no %s on %s (%d): %s", selector, p.path, p.status, p.words())
	}
	if href, ok := target.Attr("href"); ok {
		return p.from.get(href)
	}
	form, values := target.Closest("form"), url.Values{}
	form.Find("input:not([type=radio],[type=checkbox],[type=file]), input[checked]").AddSelection(target).Each(func(_ int, field *goquery.Selection) {
		if name, ok := field.Attr("name"); ok {
			values.Add(name, field.AttrOr("value", ""))
		}
	})
	form.Find("textarea").Each(func(_ int, field *goquery.Selection) { values.Add(field.AttrOr("name", ""), field.Text()) })
	form.Find("select").Each(func(_ int, field *goquery.Selection) {
		values.Add(field.AttrOr("name", ""), field.Find("[selected]").AttrOr("value", field.Find("option").AttrOr("value", "")))
	})
	for i := 0; i < len(typed); i += 2 {
		values.Set(typed[i], typed[i+1])
	}
	action := target.AttrOr("formaction", form.AttrOr("action", p.path))
	if form.AttrOr("method", "get") == "get" {
		return p.from.get(action + "?" + values.Encode())
	}
	return p.from.post(action, values.Encode())
}

func (p page) has(selector string) bool { return p.Find(selector).Length() > 0 }

func (p page) words() string {
	shown := p.Find("body").Clone()
	shown.Find("template").Remove()
	shown.Find("h1, h2, p, td, th, li").AppendHtml(" ")
	return strings.Join(strings.Fields(shown.Text()), " ")
}

// want checks the status, and that each phrase is on the page.
func (p page) want(status int, phrases ...string) page {
	p.from.t.Helper()
	if p.status != status {
		p.from.t.Fatalf("%s: status %d, want %d: %s", p.path, p.status, status, p.words())
	}
	for _, phrase := range phrases {
		if !strings.Contains(p.words(), phrase) {
			p.from.t.Errorf("%s lacks %q: %s", p.path, phrase, p.words())
		}
	}
	return p
}

func (p page) board(attribute string) string { return p.Find(".board").AttrOr("data-"+attribute, "") }
