package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/play"
	"mancala/internal/translations"
	"mancala/internal/upkeep"
	"mancala/internal/web"
	"mancala/tutorial"
)

// softMemoryLimit has garbage collected sooner as memory nears it. Left alone, Go would take twice what is in use.
const softMemoryLimit = 400 << 20

type databaseFlag struct {
	DB string `name:"db" env:"MANCALA_DB" default:"mancala.db" type:"path" placeholder:"PATH" help:"The database file (default: ${default})."`
}

type serveCommand struct {
	Addr string `env:"MANCALA_ADDR" default:"127.0.0.1:8080" help:"Where to listen. Use :8080 to let other devices in."`
	databaseFlag
	translationsFlag
	metricsFlag
	BaseURL      string         `name:"base-url" env:"MANCALA_BASE_URL" placeholder:"URL" help:"The public address, such as https://mancala.example.org."`
	TrustedProxy []netip.Prefix `env:"MANCALA_TRUSTED_PROXY" placeholder:"CIDR" help:"Believe X-Forwarded-For from these networks, such as 127.0.0.1/32."`
	KeepBackups  uint16         `env:"MANCALA_KEEP_BACKUPS" default:"7" placeholder:"DAYS" help:"How many days' backups to keep (default: ${default}). 0 makes no daily ones."`
	ForgetGuests uint16         `env:"MANCALA_FORGET_GUESTS" placeholder:"DAYS" help:"Erase guests who have not played for this many days. By default nobody is erased."`
	Demo         bool           `env:"MANCALA_DEMO" help:"Serve a throwaway database with a class of simulated pupils, in place of --db."`
	oidcFlags
}

func (s serveCommand) Validate() error {
	u, err := url.Parse(s.BaseURL)
	if s.BaseURL != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		strings.TrimSuffix(s.BaseURL, "/") != u.Scheme+"://"+u.Host) {
		return fmt.Errorf("--base-url %q must be http:// or https:// and a host, with no path", s.BaseURL)
	}
	return nil
}

func (s serveCommand) Run(c console) (err error) {
	provider, err := s.provider(s.BaseURL)
	if err != nil {
		return err
	}
	outliveOutput()
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	// One solver, with one limit on its memory, serves lessons, hints and opponents.
	adviser := coach.New()
	tutorial.UseSolver(adviser.Solver())
	course, err := tutorial.Load()
	if err != nil {
		return err
	}
	book, err := translations.Open(course, s.Translations)
	if err != nil {
		return err
	}
	book.Apply()
	if s.Demo {
		folder, err := os.MkdirTemp("", "mancala-demo")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
		s.DB = filepath.Join(folder, "demo.db")
		s.KeepBackups = 0
	}
	lock, err := db.TakeLock(s.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	listener, err := net.Listen("tcp", s.Addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address or port with --addr", err)
	}
	monitor, err := s.listenForMetrics()
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer monitor.release()
	store, err := db.Open(c.ctx, s.DB)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer func() { err = errors.Join(err, store.Checkpoint(), store.Close()) }()
	warning := db.FolderWarning(s.DB)
	if warning != "" && !s.Demo {
		_, _ = fmt.Fprintln(c.errors, "mancala: warning:", warning)
	}

	s.BaseURL = strings.TrimSuffix(s.BaseURL, "/")
	school := &classroom.School{DB: store, Course: course, Games: play.Games{DB: store, Coach: adviser}}
	if err := school.NumberNamesakes(c.ctx); err != nil {
		return errors.Join(err, listener.Close())
	}
	if err := s.greet(c, school, listener); err != nil {
		return errors.Join(err, listener.Close())
	}
	describeTranslations(c, book)
	monitor.describe(c)
	log := slog.New(slog.NewTextHandler(c.errors, nil))
	ctx, stop := context.WithCancel(c.ctx)
	chores := &upkeep.Chores{School: school, Log: log, KeepBackups: int(s.KeepBackups), ForgetGuests: int(s.ForgetGuests)}
	var background sync.WaitGroup
	background.Go(func() { chores.Run(ctx) })
	background.Go(func() { monitor.serve(ctx, log) })
	defer background.Wait()
	defer stop()
	return web.Serve(ctx, listener, web.Config{DB: store, Course: course, Translations: book, Coach: adviser, Log: log, BaseURL: s.BaseURL, Provider: provider, TrustedProxies: s.TrustedProxy, Demo: s.Demo,
		Chores: chores, Metrics: monitor.figures})
}
