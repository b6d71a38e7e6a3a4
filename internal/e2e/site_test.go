// Package e2e_test uses the app in a real Chromium, as its users do.
package e2e_test

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/coach"
	"mancala/internal/enginetest"
	"mancala/internal/web"
	"mancala/tutorial"
)

// fault stands between the browser and the app for requests that change something.
type fault func(w http.ResponseWriter, r *http.Request, app http.Handler)

// site is the app on a real database, reached by a host name on plain HTTP, as
// in a school: localhost would hide what browsers withhold there.
type site struct {
	web.Config
	t         *testing.T
	url, path string
	server    *httptest.Server

	mu    sync.Mutex
	app   http.Handler
	fault fault
}

// A slow machine must not turn a proof into a guess.
var patientCoach = coach.WithBudget(time.Minute)

func newSite(t *testing.T) *site {
	needBrowser(t)
	t.Parallel()
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	s := &site{t: t, path: filepath.Join(t.TempDir(), "test.db"),
		Config: web.Config{Course: course, Coach: patientCoach, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}}
	server := httptest.NewUnstartedServer(s)
	s.url = "http://" + strings.Replace(server.Listener.Addr().String(), "127.0.0.1", schoolHost, 1)
	s.server = server
	s.start(0)
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		enginetest.Must(t, s.DB.Close())
	})
	return s
}

func (s *site) start(later time.Duration) {
	store, err := db.Open(s.t.Context(), s.path)
	enginetest.Must(s.t, err)
	store.Now = func() time.Time { return time.Now().Add(later) }
	s.mu.Lock()
	defer s.mu.Unlock()
	s.DB = store
	s.app = web.New(s.Config)
}

// restart keeps nothing but the database file, and puts the clock on.
func (s *site) restart(later time.Duration) {
	enginetest.Must(s.t, s.DB.Close())
	s.start(later)
	s.server.CloseClientConnections()
}

func (s *site) suffer(f fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = f
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	app, f := s.app, s.fault
	s.mu.Unlock()
	if f != nil && r.Method == http.MethodPost {
		f(w, r, app)
		return
	}
	app.ServeHTTP(w, r)
}
