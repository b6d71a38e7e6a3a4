// Package httpx is what every area's handlers share: rendering, parameters, errors, identity, forms, streams and limits.
package httpx

import (
	"bytes"
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/views"
)

// Visit returns what the request's page will know, for middleware to fill in.
func Visit(c echo.Context) *views.Visit {
	v, ok := c.Get("visit").(*views.Visit)
	if !ok {
		v = &views.Visit{Path: c.Request().URL.Path, Page: cmp.Or(LocalPath(PageOf(c)), paths.Home), Printer: locale.For(),
			Partial: IsPartial(c), Acted: IsPartial(c) && c.Request().Method == http.MethodPost}
		c.Set("visit", v)
	}
	return v
}

// Context is the request's. Names that are listed in it come in the order of the page's language.
func Context(c echo.Context) context.Context {
	return db.ForReaderOf(c.Request().Context(), Visit(c).Printer.Language())
}

// IsPartial reports whether htmx asked for a part of a page.
func IsPartial(c echo.Context) bool {
	header := c.Request().Header
	return header.Get("HX-Request") == "true" && header.Get("HX-Request-Type") != "full" &&
		header.Get("HX-History-Restore-Request") == ""
}

// Show sends a page.
func Show(c echo.Context, page templ.Component) error { return render(c, http.StatusOK, page) }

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
	v := Visit(c)
	Who(c).describeIn(v)
	describeServerIn(c, v)
	if err := page.Render(v.Context(Context(c)), body); err != nil {
		return err
	}
	header := c.Response().Header()
	header.Add("Vary", "HX-Request, Accept-Encoding")
	if strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip") {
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

// SeeOther sends the browser to a whole new page, whoever asked.
func SeeOther(c echo.Context, path string) error {
	if IsPartial(c) {
		c.Response().Header().Set("HX-Redirect", path)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, path)
}

// ShowOrRedirect answers an action: with the new stage for htmx, or else the way to it.
func ShowOrRedirect(c echo.Context, stage templ.Component, path string) error {
	if IsPartial(c) {
		return Show(c, stage)
	}
	return SeeOther(c, path)
}

// NextStage answers an action with another page's stage, or else with the way to that page.
func NextStage(c echo.Context, path string, showStage echo.HandlerFunc) error {
	if !IsPartial(c) {
		return SeeOther(c, path)
	}
	c.Response().Header().Set("HX-Replace-Url", path)
	return showStage(c)
}

// ShowMissing sends a page of its own for something that does not exist.
func ShowMissing(c echo.Context, page templ.Component) error {
	return render(c, http.StatusNotFound, page)
}
