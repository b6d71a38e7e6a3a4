package web

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/translations"
	"mancala/internal/web/httpx"
	"mancala/internal/web/teach"
	"mancala/views"
)

// adjusted starts another server on the same database, with a change to its insides.
func (s site) adjusted(change func(*server)) *site {
	app := newServer(s.Config)
	change(app)
	running := httptest.NewServer(app.handler())
	s.t.Cleanup(running.Close)
	s.url = running.URL
	return &s
}

func TestOverloadIsRefusedKindlyUntilThereIsRoom(t *testing.T) {
	var underWay chan struct{}
	child := newSite(t).adjusted(func(s *server) { underWay = s.load.UnderWay }).browser()
	game := child.post("/games", "opponent=friend")
	for range cap(underWay) {
		underWay <- struct{}{}
	}
	if p := child.get("/learn").want(http.StatusServiceUnavailable, "Lots of people"); p.header.Get("Refresh") == "" || p.header.Get("Retry-After") == "" {
		t.Errorf("nothing says when to come back: %v", p.header)
	}
	game.click("#cell-3").want(http.StatusServiceUnavailable)
	child.get("/healthz").want(http.StatusOK)
	<-underWay
	if rev := game.click("#cell-3").want(http.StatusOK).board("rev"); rev != "2" {
		t.Errorf("the same tap led to revision %s", rev)
	}
}

func TestAnOpenReportUpdatesLessOftenOnACrowdedServer(t *testing.T) {
	var underWay chan struct{}
	s := newSite(t).adjusted(func(s *server) { underWay = s.load.UnderWay })
	class := s.teacher("ms lee").class("2B", "Ana")
	update := func() page { return class.with("HX-Request", "true").get(class.path + "/live") }
	update().want(http.StatusOK, "Ana")
	update().want(http.StatusOK, "Ana")
	for range teach.CrowdedLoad {
		underWay <- struct{}{}
	}
	update().want(http.StatusNoContent)
	s.pass(teach.CrowdedInterval)
	update().want(http.StatusOK, "Ana")
}

func TestForwardedAddressesCountOnlyFromATrustedProxy(t *testing.T) {
	s := newSite(t)
	for proxy, second := range map[string]int{"127.0.0.1/32": http.StatusOK, "192.0.2.0/24": http.StatusTooManyRequests} {
		s.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(proxy)}
		strict := s.adjusted(func(s *server) {
			s.auth.NewGuests = httpx.NewRateLimiter(1, time.Hour)
			s.newGames = httpx.NewRateLimiter(2, time.Hour)
		})
		first := strict.browser().with("X-Forwarded-For", "198.51.100.1")
		first.post("/games", "").want(http.StatusOK)
		// What the sender wrote comes before what the proxy adds.
		strict.browser().with("X-Forwarded-For", "203.0.113.9, 198.51.100.1").post("/profiles", "name=Bo").want(http.StatusTooManyRequests, "Wait 1 second")
		first.post("/games", "").want(http.StatusOK)
		first.post("/games", "").want(http.StatusTooManyRequests)
		strict.browser().with("X-Forwarded-For", "198.51.100.2").post("/games", "").want(second)
	}
}

func TestLogsHoldNoNameTokenOrPassword(t *testing.T) {
	s := newSite(t)
	class := s.teacher("privateteacher").class("Privateclass", "Privatename")
	ana, code := class.pupils()[0], class.code()
	broken, err := db.Open(t.Context(), filepath.Join(t.TempDir(), "closed.db"))
	enginetest.Must(t, err)
	enginetest.Must(t, broken.Close())
	var log bytes.Buffer
	s.DB, s.Log = broken, slog.New(slog.NewTextHandler(&log, nil))
	app := New(s.Config)
	requests := []string{"GET " + views.CardURL(ana.Card), "POST " + views.CardURL(ana.Card), "GET /join/" + code, "POST /join?code=" + ana.Card,
		"GET /teach/welcome/privatetoken", "POST /teach/sign-in?username=privateteacher&password=privatepassword", "POST /profiles?name=Privatename", "GET /games/privategame"}
	for _, request := range requests {
		method, path, _ := strings.Cut(request, " ")
		app.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(method, path, nil))
	}
	if text := log.String(); strings.Count(text, "request failed") != len(requests) ||
		strings.Contains(strings.ToLower(text), "private") || strings.Contains(text, ana.Card) || strings.Contains(text, code) {
		t.Errorf("the log says:\n%s", text)
	}
}

func TestAPanicInAPageIsAnErrorPage(t *testing.T) {
	s := newSite(t)
	s.Translations = translations.New(s.Course)
	s.Course, s.Log = nil, slog.New(slog.DiscardHandler)
	s.serve("").browser().get("/learn").want(http.StatusInternalServerError, "Something went wrong")
}
