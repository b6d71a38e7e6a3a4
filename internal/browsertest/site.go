// Package browsertest lets tests use the app in a real Chromium, as its users do.
package browsertest

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/coach"
	"mancala/internal/enginetest"
	"mancala/internal/web"
	"mancala/tutorial"
)

// Fault stands between the browser and the app for requests that change something.
type Fault func(w http.ResponseWriter, r *http.Request, app http.Handler)

// Site is the app on a real database, reached by a host name on plain HTTP, as
// in a school: localhost would hide what browsers withhold there.
type Site struct {
	web.Config
	T         testing.TB
	URL, path string

	// Sent counts the bytes that have gone to browsers, headers included.
	Sent atomic.Int64
	// BuffersStreams puts such a proxy in front of the app.
	BuffersStreams atomic.Bool

	mu    sync.Mutex
	conns []net.Conn
	app   http.Handler
	fault Fault
}

// A slow machine must not turn a proof into a guess.
var patientCoach = coach.WithBudget(time.Minute)

// NewSite skips a test that has no browser, and otherwise runs it in parallel.
func NewSite(t testing.TB) *Site {
	if browserPath() == "" {
		Lacking(t, "these tests need Chromium: install it (on Debian, apt-get install chromium) or set CHROMIUM to its path")
	}
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	s := &Site{T: t, path: filepath.Join(t.TempDir(), "test.db"),
		Config: web.Config{Course: course, Coach: patientCoach, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}}
	server := httptest.NewUnstartedServer(s)
	s.URL = "http://" + strings.Replace(server.Listener.Addr().String(), "127.0.0.1", schoolHost, 1)
	server.Listener = watchedListener{server.Listener, s}
	s.start(0)
	server.Start()
	t.Cleanup(func() {
		s.hangUp()
		server.Close()
		enginetest.Must(t, s.DB.Close())
	})
	return s
}

func (s *Site) start(later time.Duration) {
	store, err := db.Open(s.T.Context(), s.path)
	enginetest.Must(s.T, err)
	store.Now = func() time.Time { return time.Now().Add(later) }
	s.mu.Lock()
	defer s.mu.Unlock()
	s.DB = store
	s.app = web.New(s.Config)
}

// Restart keeps nothing but the database file, and puts the clock on.
func (s *Site) Restart(later time.Duration) {
	enginetest.Must(s.T, s.DB.Close())
	s.start(later)
	s.hangUp()
}

// Suffer sets a fault or, with nil, ends it.
func (s *Site) Suffer(f Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = f
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	app, f := s.app, s.fault
	s.mu.Unlock()
	// A proxy that buffers a stream lets it open, and then passes nothing on.
	if s.BuffersStreams.Load() && strings.HasSuffix(r.URL.Path, "/events") {
		w.Header().Set("Content-Type", "text/event-stream")
		_ = http.NewResponseController(w).Flush() // a page that has gone needs nothing
		<-r.Context().Done()
		return
	}
	if f != nil && r.Method == http.MethodPost {
		f(w, r, app)
		return
	}
	app.ServeHTTP(w, r)
}

// hangUp closes streams too, which the test server no longer holds.
func (s *Site) hangUp() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, conn := range s.conns {
		_ = conn.Close() // most are closed already
	}
}

type watchedListener struct {
	net.Listener
	site *Site
}

func (l watchedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.site.mu.Lock()
	defer l.site.mu.Unlock()
	l.site.conns = append(l.site.conns, conn)
	return countingConn{conn, &l.site.Sent}, nil
}

type countingConn struct {
	net.Conn
	sent *atomic.Int64
}

func (c countingConn) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.Conn.Write(data)
}
