package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strings"

	"mancala/db"
	"mancala/internal/web"
	"mancala/tutorial"
)

type databaseFlag struct {
	DB string `name:"db" env:"MANCALA_DB" default:"mancala.db" type:"path" placeholder:"PATH" help:"The database file (default: ${default})."`
}

type serveCommand struct {
	Addr string `env:"MANCALA_ADDR" default:"127.0.0.1:8080" help:"Where to listen. Use :8080 to let other devices in."`
	databaseFlag
	BaseURL string `name:"base-url" env:"MANCALA_BASE_URL" placeholder:"URL" help:"The public address, such as https://mancala.example.org."`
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
	listener, err := net.Listen("tcp", s.Addr)
	if err != nil {
		return err
	}
	store, err := db.Open(c.ctx, s.DB)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	c.say("Mancala is ready at %s", localURL(listener))
	c.say("Progress is kept in %s", s.DB)
	return web.Serve(c.ctx, listener, web.Config{DB: store, Course: course,
		Log: slog.New(slog.NewTextHandler(c.errors, nil)), BaseURL: strings.TrimSuffix(s.BaseURL, "/")})
}

// localURL is the address to open on this machine.
func localURL(listener net.Listener) string {
	address := listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return fmt.Sprintf("http://127.0.0.1:%d", address.Port)
	}
	return "http://" + address.String()
}
