// Package web serves the app over HTTP. Nothing else imports Echo.
package web

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/live"
	"mancala/internal/memo"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Config is what the app is served from.
type Config struct {
	DB     *db.DB
	Course *tutorial.Course
	Log    *slog.Logger
	// Coach may be nil, for the usual one.
	Coach *coach.Coach
	// BaseURL is the public address, if there is one, with no trailing slash.
	BaseURL string
	// TrustedProxies are the networks whose X-Forwarded-For is believed. Anyone can send that header.
	TrustedProxies []netip.Prefix
	// Demo labels the teacher's pages as a demonstration.
	Demo bool

	listener net.Addr
	hub      *live.Hub
}

type server struct {
	Config
	games    play.Games
	lessons  play.Lessons
	school   *classroom.School
	presence live.Presence

	crew                crew
	underWay            chan struct{}
	newGuests, newGames *ration
	// reported is when each class's open report was last updated.
	reported memo.Table[int64, time.Time]
}

// New returns the app's handler.
func New(config Config) http.Handler { return newServer(config).handler() }

func newServer(config Config) *server {
	config.Coach = cmp.Or(config.Coach, coach.New())
	config.hub = cmp.Or(config.hub, &live.Hub{})
	games := play.Games{DB: config.DB, Coach: config.Coach}
	return &server{Config: config, games: games, crew: make(crew), underWay: make(chan struct{}, mostUnderWay), newGuests: guestRation(), newGames: gameRation(),
		reported: memo.Table[int64, time.Time]{Most: 1024},
		lessons:  play.Lessons{DB: config.DB, Course: config.Course},
		school:   &classroom.School{DB: config.DB, Course: config.Course, Games: games}}
}

func (s *server) handler() *echo.Echo {
	e := echo.New()
	e.IPExtractor = believing(s.TrustedProxies)
	e.HTTPErrorHandler = s.answerError
	e.Pre(dropTrailingSlash)
	e.Use(recoverPanics, secureHeaders, s.openVisit, s.chooseLanguage, s.refuseOtherSites())
	s.route(e)
	return e
}

func (s *server) health(c echo.Context) error {
	if err := s.DB.Ping(ctxOf(c)); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		return c.String(http.StatusServiceUnavailable, "the database does not answer\n")
	}
	return c.String(http.StatusOK, "ok\n")
}

// shutdownGrace is short on Windows, which ends a program five seconds after its console is closed.
func shutdownGrace() time.Duration {
	if runtime.GOOS == "windows" {
		return 2 * time.Second
	}
	return 10 * time.Second
}

// Serve answers requests until ctx ends, then lets those under way finish.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	config.listener, config.Coach = listener.Addr(), cmp.Or(config.Coach, coach.New())
	config.hub = &live.Hub{}
	go config.Coach.WarmUp(ctx)
	httpServer := &http.Server{
		Handler:           New(config),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       60 * time.Second,
		WriteTimeout:      90 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	httpServer.RegisterOnShutdown(config.hub.Close)
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace())
	defer cancel()
	if err := httpServer.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return httpServer.Close()
}
