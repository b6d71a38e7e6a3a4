// Package web serves the app over HTTP. Only it and the packages under it import Echo.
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
	"github.com/labstack/echo/v4/middleware"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/live"
	"mancala/internal/metrics"
	"mancala/internal/play"
	"mancala/internal/sso"
	"mancala/internal/translations"
	"mancala/internal/upkeep"
	"mancala/internal/web/about"
	adminpages "mancala/internal/web/admin"
	"mancala/internal/web/auth"
	"mancala/internal/web/games"
	"mancala/internal/web/httpx"
	"mancala/internal/web/learn"
	"mancala/internal/web/room"
	"mancala/internal/web/teach"
	"mancala/tutorial"
)

// Config is what the app is served from.
type Config struct {
	DB     *db.DB
	Course *tutorial.Course
	Log    *slog.Logger
	// Coach may be nil, for the usual one.
	Coach *coach.Coach
	// Translations may be nil, where the school has corrected none.
	Translations *translations.Book
	// BaseURL is the public address, if there is one, with no trailing slash.
	BaseURL string
	// TrustedProxies are the networks whose X-Forwarded-For is believed. Anyone can send that header.
	TrustedProxies []netip.Prefix
	// Provider is the school's own sign-in, or nil. It needs BaseURL.
	Provider *sso.Provider
	// Demo labels the teacher's pages as a demonstration.
	Demo bool
	// Chores says how the backups stand. It may be nil, for a server that makes none.
	Chores *upkeep.Chores
	// Metrics may be nil, and then no request is measured.
	Metrics *metrics.Metrics

	listener net.Addr
	hub      *live.Hub
}

// server wires the services to each area's handler.
type server struct {
	Config
	load     *httpx.Load
	newGames httpx.RateLimiter

	auth  *auth.Handler
	sso   *auth.SchoolSignIn
	about *about.Handler
	learn *learn.Handler
	games *games.Handler
	teach *teach.Handler
	room  *room.Handler
	admin *adminpages.Handler
}

// New returns the app's handler.
func New(config Config) http.Handler { return newServer(config).handler() }

func newServer(config Config) *server {
	config.Coach = cmp.Or(config.Coach, coach.New())
	if config.Translations == nil {
		config.Translations = translations.New(config.Course)
	}
	config.hub = cmp.Or(config.hub, &live.Hub{})
	s := &server{Config: config, load: httpx.NewLoad(), newGames: httpx.NewGameLimiter()}

	notifier := &live.Notifier{Hub: s.hub, Now: s.now}
	gameService := play.Games{DB: s.DB, Coach: s.Coach, Notifier: notifier}
	lessons := play.Lessons{DB: s.DB, Course: s.Course}
	school := &classroom.School{DB: s.DB, Course: s.Course, Games: gameService, Notifier: notifier}
	s.Chores = cmp.Or(s.Chores, &upkeep.Chores{School: school, Log: s.Log})

	s.auth = &auth.Handler{DB: s.DB, School: school, Lessons: lessons, NewGuests: httpx.NewGuestLimiter()}
	s.sso = auth.NewSchoolSignIn(s.auth, s.Provider, s.BaseURL, s.Log)
	s.about = &about.Handler{DB: s.DB, Chores: s.Chores, Provider: s.Provider}
	s.learn = &learn.Handler{Now: s.now, Course: s.Course, Coach: s.Coach, Lessons: lessons, Games: gameService, EnsureLearner: s.auth.EnsureLearner}
	s.games = &games.Handler{Games: gameService, School: school, EnsureLearner: s.auth.EnsureLearner}
	s.teach = teach.New(school, s.load, s.Log)
	s.room = &room.Handler{DB: s.DB, School: school, Coach: s.Coach}
	s.admin = &adminpages.Handler{DB: s.DB, Provider: s.Provider, School: school, Book: s.Translations}
	return s
}

// now is the school's clock, which tests set.
func (s *server) now() time.Time { return s.DB.SchoolNow() }

func (s *server) handler() *echo.Echo {
	site := &httpx.Site{BaseURL: s.BaseURL, Listener: s.listener, Demo: s.Demo, DB: s.DB, Chores: s.Chores}
	if s.Provider != nil {
		site.Issuer = s.Provider.Issuer()
	}
	e := echo.New()
	e.IPExtractor = httpx.ClientAddress(s.TrustedProxies)
	e.HTTPErrorHandler = httpx.AnswerErrors(s.Log)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(httpx.RecoverPanics, httpx.SecureHeaders, site.Open, httpx.ChooseLanguage, httpx.RefuseOtherSites(s.BaseURL))
	s.route(e)
	if s.Metrics != nil {
		s.measure(e)
	}
	return e
}

func (s *server) health(c echo.Context) error {
	if err := s.DB.Ping(httpx.Context(c)); err != nil {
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
