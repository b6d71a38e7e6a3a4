package load_test

import (
	"bufio"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// device is a browser's connection and cookie. It is lean, since it shares the processors with the server.
type device struct {
	server *server
	cookie string
	conn   net.Conn
	in     *bufio.Reader
}

// page is an answer from the server. Next is where it redirects to, if anywhere.
type page struct{ html, next string }

type refusal struct {
	request string
	status  int
}

func (r refusal) Error() string { return fmt.Sprint(r.request, ": status ", r.status) }

var unzippers = sync.Pool{New: func() any { return new(gzip.Reader) }}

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
		d.in = bufio.NewReaderSize(d.conn, 2048)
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
	var text strings.Builder
	if err == nil {
		_, err = io.Copy(&text, body)
	}
	if err = errors.Join(err, response.Body.Close()); err != nil {
		d.hangUp()
		return p, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return page{html: text.String()}, refusal{method + " " + path, response.StatusCode}
	}
	if i := slices.IndexFunc(response.Cookies(), func(c *http.Cookie) bool { return c.Name == "mancala_pupil" }); i >= 0 {
		d.cookie = "mancala_pupil=" + response.Cookies()[i].Value
	}
	return page{text.String(), response.Header.Get("Location") + response.Header.Get("HX-Redirect")}, nil
}

// visit loads a whole page, after any redirects.
func (d *device) visit(method, path, form string) (page, error) {
	p, err := d.request(method, path, form, false)
	if err == nil && p.next != "" {
		return d.visit(http.MethodGet, p.next, "")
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
	for err == nil {
		_, err = response.Body.Read(make([]byte, 64))
	}
	if ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("the stream ended with status %d: %w", response.StatusCode, err)
}

// after returns the quoted value that follows some text.
func after(text, before string) string {
	_, rest, _ := strings.Cut(text, before+`"`)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

// answers lists what the page's buttons for pits, cells and choices would send.
func (p page) answers() (forms []string) {
	for button := range strings.SplitSeq(p.html, "<button") {
		tag, _, _ := strings.Cut(button, ">")
		if name := after(tag, " name="); (name == "pit" || name == "cell" || name == "answer") && !strings.Contains(tag, `id="back"`) {
			forms = append(forms, name+"="+after(tag, " value="))
		}
	}
	return forms
}

func (p page) has(text string) bool { return strings.Contains(p.html, text) }
func (p page) action() string       { return after(p.html, "hx-post=") }
func (p page) rev() string          { return after(p.html, "data-rev=") }
