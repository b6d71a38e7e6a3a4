package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

// visit returns what the request's page will know, for middleware to fill in.
func visit(c echo.Context) *views.Visit {
	v, ok := c.Get("visit").(*views.Visit)
	if !ok {
		v = &views.Visit{Path: c.Request().URL.Path, Partial: partial(c)}
		c.Set("visit", v)
	}
	return v
}

// partial reports whether htmx asked for a part of a page.
func partial(c echo.Context) bool {
	header := c.Request().Header
	return header.Get("HX-Request") == "true" && header.Get("HX-Request-Type") != "full" &&
		header.Get("HX-History-Restore-Request") == ""
}

func show(c echo.Context, page templ.Component) error { return render(c, http.StatusOK, page) }

func render(c echo.Context, status int, page templ.Component) error {
	var html bytes.Buffer
	if err := page.Render(visit(c).Context(c.Request().Context()), &html); err != nil {
		return err
	}
	c.Response().Header().Add("Vary", "HX-Request")
	return c.HTMLBlob(status, html.Bytes())
}

// seeOther sends the browser to a whole new page, whoever asked.
func seeOther(c echo.Context, path string) error {
	if partial(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// showOrSee answers an action: with the new stage for htmx, or else the way to it.
func showOrSee(c echo.Context, stage templ.Component, path string) error {
	if partial(c) {
		return show(c, stage)
	}
	return seeOther(c, path)
}

// number reads a whole number from the form.
func number(c echo.Context, name string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(c.FormValue(name)))
	if err != nil {
		return 0, errBadRequest.because(errors.New(name + " must be a whole number"))
	}
	return n, nil
}

// refusal is an error that the user is told about.
type refusal struct {
	status      int
	key, detail string
}

func refuse(status int, key string) refusal { return refusal{status: status, key: key} }

func (r refusal) Error() string { return r.key }

func (r refusal) because(cause error) refusal {
	r.detail = cause.Error()
	return r
}

var (
	errBadRequest = refuse(http.StatusBadRequest, "problem.bad-request")
	errNotFound   = refuse(http.StatusNotFound, "problem.not-found")
)

// refusals maps the other packages' errors to HTTP, once.
var refusals = map[error]refusal{
	db.ErrNotFound:           errNotFound,
	echo.ErrNotFound:         errNotFound,
	echo.ErrMethodNotAllowed: refuse(http.StatusMethodNotAllowed, "problem.not-found"),
	engine.ErrEmptyPit:       refuse(http.StatusUnprocessableEntity, "problem.empty-pit"),
	engine.ErrNoSuchPit:      refuse(http.StatusUnprocessableEntity, "problem.wrong-side"),
	engine.ErrGameOver:       refuse(http.StatusConflict, "problem.game-over"),
	play.ErrNotYours:         refuse(http.StatusForbidden, "problem.not-yours"),
	play.ErrNoUndo:           refuse(http.StatusConflict, "problem.no-undo"),
	play.ErrNoOpponent:       refuse(http.StatusBadRequest, "problem.no-opponent"),
	tutorial.ErrNotOffered:   refuse(http.StatusUnprocessableEntity, "problem.not-offered"),
}

func refusalFor(err error) (refusal, bool) {
	for cause, r := range refusals {
		if errors.Is(err, cause) {
			return r, true
		}
	}
	return errors.AsType[refusal](err)
}

func (s *server) answerError(err error, c echo.Context) {
	if c.Response().Committed || errors.Is(err, context.Canceled) {
		return
	}
	r, expected := refusalFor(err)
	if !expected {
		// The route's pattern is logged, since a path can hold a secret.
		s.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
		r = refuse(http.StatusInternalServerError, "problem.server")
	}
	if visit(c).Printer.Language() == "" {
		visit(c).Printer = locale.For()
	}
	text := visit(c).Printer.T(r.key)
	page := views.Problem(text, r.detail, cameFrom(c))
	if partial(c) {
		page = views.Notice(text)
		c.Response().Header().Set("HX-Retarget", "#notice")
		c.Response().Header().Set("HX-Reswap", "innerHTML")
		c.Response().Header().Set("HX-Replace-Url", "false")
	}
	if err := render(c, r.status, page); err != nil {
		s.Log.Warn("cannot send an error page", "error", err)
	}
}

// cameFrom returns the page of ours that the request was made from, if any.
func cameFrom(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host {
		return ""
	}
	return localPath(from.RequestURI())
}

// localPath returns a path unless a browser would read it as another site.
func localPath(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return ""
	}
	return path
}

// speakOf makes any refusal use a game's own words.
func speakOf(c echo.Context, rules engine.Rules) {
	visit(c).Printer = visit(c).Printer.In(rules.Name())
}
