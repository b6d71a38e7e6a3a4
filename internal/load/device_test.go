//go:build long

package load_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// device is a browser's connection and cookie. It is lean, since it shares the processors with the server.
type device struct {
	server *server
	cookie string
	conn   net.Conn
	in     *bufio.Reader
}

type refusal struct {
	request string
	status  int
	html    string
}

func (r refusal) Error() string { return fmt.Sprint(r.request, ": status ", r.status) }

var (
	unzippers = sync.Pool{New: func() any { return new(gzip.Reader) }}
	bodies    = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

func (d *device) hangUp() {
	if d.conn != nil {
		_ = d.conn.Close()
		d.conn = nil
	}
}

func (d *device) send(method, path, form string, partial bool) (_ *http.Response, err error) {
	if d.conn == nil {
		address := d.server.address.Load().(string)
		if address == "" {
			return nil, errors.New("the server is down")
		}
		if d.conn, err = net.Dial("tcp", address); err != nil {
			return nil, err
		}
		d.in = bufio.NewReaderSize(d.conn, 4096)
	}
	_ = d.conn.SetDeadline(time.Now().Add(12 * time.Second)) // as long as a page waits
	if _, err = fmt.Fprintf(d.conn, "%s %s HTTP/1.1\r\nHost: school.test\r\nAccept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\nHX-Request: %t\r\n"+
		"Cookie: %s\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", method, path, partial, d.cookie, len(form), form); err != nil {
		return nil, err
	}
	return http.ReadResponse(d.in, nil)
}

func (d *device) request(method, path, form string, partial bool) (p page, err error) {
	response, err := d.send(method, path, form, partial)
	if err != nil {
		d.hangUp()
		return p, err
	}
	body := io.Reader(response.Body)
	if response.Header.Get("Content-Encoding") == "gzip" {
		unzipper := unzippers.Get().(*gzip.Reader)
		defer unzippers.Put(unzipper)
		body, err = unzipper, unzipper.Reset(body)
	}
	text := bodies.Get().(*bytes.Buffer)
	defer bodies.Put(text)
	text.Reset()
	if err == nil {
		_, err = text.ReadFrom(body)
	}
	if err = errors.Join(err, response.Body.Close()); err != nil {
		d.hangUp()
		return p, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return p, refusal{method + " " + path, response.StatusCode, text.String()}
	}
	if i := slices.IndexFunc(response.Cookies(), func(c *http.Cookie) bool { return c.Name == "mancala_pupil" }); i >= 0 {
		d.cookie = "mancala_pupil=" + response.Cookies()[i].Value
	}
	p = readPage(text.Bytes())
	p.redirect = response.Header.Get("Location") + response.Header.Get("HX-Redirect")
	return p, nil
}

// visit loads a whole page, after any redirects.
func (d *device) visit(method, path, form string) (page, error) {
	p, err := d.request(method, path, form, false)
	if err == nil && p.redirect != "" {
		return d.visit(http.MethodGet, p.redirect, "")
	}
	return p, err
}

// listen holds an event stream open on a connection of its own, until ctx ends or the stream breaks.
func (d device) listen(ctx context.Context, path string) error {
	d.conn = nil
	defer d.hangUp()
	response, err := d.send(http.MethodGet, path, "", false) //nolint:bodyclose // hanging up closes it
	if err != nil {
		return err
	}
	conn := d.conn
	_ = conn.SetDeadline(time.Time{})
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	for poke := make([]byte, 64); err == nil; {
		_, err = response.Body.Read(poke)
	}
	if ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("the stream ended with status %d: %w", response.StatusCode, err)
}
