package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/demo"
	"mancala/internal/web"
	"mancala/tutorial"
	"mancala/views"
)

type databaseFlag struct {
	DB string `name:"db" env:"MANCALA_DB" default:"mancala.db" type:"path" placeholder:"PATH" help:"The database file (default: ${default})."`
}

type serveCommand struct {
	Addr string `env:"MANCALA_ADDR" default:"127.0.0.1:8080" help:"Where to listen. Use :8080 to let other devices in."`
	databaseFlag
	BaseURL string `name:"base-url" env:"MANCALA_BASE_URL" placeholder:"URL" help:"The public address, such as https://mancala.example.org."`
	Demo    bool   `env:"MANCALA_DEMO" help:"Serve a throwaway database with a class of simulated pupils, in place of --db."`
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
	course, err := tutorial.Load()
	if err != nil {
		return err
	}
	if s.Demo {
		folder, err := os.MkdirTemp("", "mancala-demo")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
		s.DB = filepath.Join(folder, "demo.db")
	}
	listener, err := net.Listen("tcp", s.Addr)
	if err != nil {
		return err
	}
	store, err := db.Open(c.ctx, s.DB)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	s.BaseURL = strings.TrimSuffix(s.BaseURL, "/")
	if err := s.greet(c, &classroom.School{DB: store, Course: course}, listener); err != nil {
		return errors.Join(err, listener.Close())
	}
	return web.Serve(c.ctx, listener, web.Config{DB: store, Course: course,
		Log: slog.New(slog.NewTextHandler(c.errors, nil)), BaseURL: s.BaseURL, Demo: s.Demo})
}

// greet prints where to go, and how a teacher gets in.
func (s serveCommand) greet(c console, school *classroom.School, listener net.Listener) error {
	here, address := cmp.Or(s.BaseURL, localURL(listener)), classroom.AddressOf(s.BaseURL, listener.Addr())
	lines := []string{"Mancala is ready at " + localURL(listener), "Progress is kept in " + s.DB}
	if s.Demo {
		class, err := demo.Fill(c.ctx, school)
		if err != nil {
			return err
		}
		lines = append(lines[:1], "This is a demonstration with simulated pupils. Nothing is kept after it stops.",
			fmt.Sprintf("Teacher: %s/teach  username %s  password %s", here, demo.Teacher, class.Password),
			fmt.Sprintf("Pupil:   %s/join  card code %s (class code %s)", here, classroom.Grouped(class.Card), class.Code))
	}
	if address.Loopback {
		lines = append(lines, "Only this computer can reach it. To let a class in, add: --addr :8080")
	} else {
		lines = append(lines, "Other devices reach it at "+address.URL)
	}
	token, err := school.SetUpLink(c.ctx)
	if token != "" {
		lines = append(lines, "To make the first teacher's account, open "+here+views.WelcomeURL(token))
	}
	if err == nil {
		c.say("%s", strings.Join(lines, "\n"))
	}
	return err
}

// localURL is the address to open on this machine.
func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d", address.Port)
	}
	return "http://" + address.String()
}
