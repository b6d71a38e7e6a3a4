package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/views"
)

// visit returns what the request's page will know, for middleware to fill in.
func visit(c echo.Context) *views.Visit {
	v, ok := c.Get("visit").(*views.Visit)
	if !ok {
		v = &views.Visit{Path: c.Request().URL.Path, Page: cmp.Or(localPath(pageOf(c)), "/"), Printer: locale.For(),
			Partial: partial(c), Acted: partial(c) && c.Request().Method == http.MethodPost}
		c.Set("visit", v)
	}
	return v
}

func ctxOf(c echo.Context) context.Context { return c.Request().Context() }

// partial reports whether htmx asked for a part of a page.
func partial(c echo.Context) bool {
	header := c.Request().Header
	return header.Get("HX-Request") == "true" && header.Get("HX-Request-Type") != "full" &&
		header.Get("HX-History-Restore-Request") == ""
}

func show(c echo.Context, page templ.Component) error { return render(c, http.StatusOK, page) }

// showUnless shows a page, provided that what it needs was found.
func showUnless(c echo.Context, err error, page templ.Component) error {
	if err != nil {
		return err
	}
	return show(c, page)
}

// then leads on to a page, provided that an action worked.
func then(c echo.Context, err error, path string) error {
	if err != nil {
		return err
	}
	return seeOther(c, path)
}

var (
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	zippers = sync.Pool{New: func() any {
		zipper, _ := gzip.NewWriterLevel(nil, gzip.StatelessCompression) // the level is valid
		return zipper
	}}
)

// render compresses a page itself. Echo's middleware would hold about 800 KB for every request that is waiting.
func render(c echo.Context, status int, page templ.Component) error {
	body := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(body)
	body.Reset()
	if err := page.Render(visit(c).Context(ctxOf(c)), body); err != nil {
		return err
	}
	header := c.Response().Header()
	if header.Add("Vary", "HX-Request, Accept-Encoding"); strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = compressed(body)
	}
	header.Set("Content-Length", strconv.Itoa(body.Len()))
	return c.HTMLBlob(status, body.Bytes())
}

func compressed(plain *bytes.Buffer) *bytes.Buffer {
	packed, zipper := bytes.NewBuffer(make([]byte, 0, plain.Len()/4)), zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(packed)
	_, _ = plain.WriteTo(zipper) // a buffer takes every write
	_ = zipper.Close()
	return packed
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

// nextStage answers an action with another page's stage, or else with the way to that page.
func nextStage(c echo.Context, path string, showStage echo.HandlerFunc) error {
	if !partial(c) {
		return seeOther(c, path)
	}
	c.Response().Header().Set("HX-Replace-Url", path)
	return showStage(c)
}

// number reads a whole number from the form.
func number(c echo.Context, name string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(c.FormValue(name)))
	if err != nil {
		return 0, errBadRequest.because(errors.New(name + " must be a whole number"))
	}
	return n, nil
}

// cameFrom returns the page of ours that the request was made from, if any.
func cameFrom(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host {
		return ""
	}
	return localPath(from.RequestURI())
}

// pageOf returns the page that a request is for or, for an action, was made from.
func pageOf(c echo.Context) string {
	if c.Request().Method == http.MethodPost || partial(c) {
		return cameFrom(c)
	}
	return c.Request().URL.RequestURI()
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
