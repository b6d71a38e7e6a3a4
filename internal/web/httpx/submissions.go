package httpx

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/internal/memo"
	"mancala/views"
)

const (
	submissionsKept = 2048
	submissionLife  = 10 * time.Minute
	// Only a class list's preview is larger, and that stores nothing, so it may be worked out again.
	largestReplyKept = 12 << 10
)

// Submissions remembers the forms that were sent lately.
type Submissions struct {
	mu     sync.Mutex
	recent memo.Table[[sha256.Size]byte, *submission]
}

// NewSubmissions returns one that has seen no form.
func NewSubmissions() *Submissions {
	return &Submissions{recent: memo.Table[[sha256.Size]byte, *submission]{Most: submissionsKept, Life: submissionLife}}
}

// submission is one drawing of a form, filled in one way. It is locked while it is being answered.
type submission struct {
	sync.Mutex
	reply *reply
}

// find returns the same submission for the same form, sent the same way.
func (s *Submissions) find(r *http.Request) *submission {
	id := sha256.Sum256(fmt.Appendln(nil, r.URL.Path, r.Form.Encode(), r.Header.Get("HX-Request"), r.Header.Get("Accept-Encoding")))
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.recent.Get(id, func() *submission { return &submission{} })
}

// Once acts on a form's first submission, and gives a second the same reply. A post with no key is always acted on.
func (s *Submissions) Once(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if c.FormValue(views.KeyField) == "" {
			return next(c)
		}
		sent := s.find(c.Request())
		sent.Lock()
		defer sent.Unlock()
		if sent.reply != nil && sent.reply.mayGoTo(c.Request()) {
			return sent.reply.send(c)
		}
		// A browser drops its first request when it sends the second, which must not leave the work half done.
		c.SetRequest(c.Request().WithContext(context.WithoutCancel(Context(c))))
		recorder := &bodyRecorder{ResponseWriter: c.Response().Writer}
		c.Response().Writer = recorder
		err := next(c)
		worked := err == nil && c.Get(actedOn) != nil && c.Response().Status < http.StatusBadRequest
		if worked && recorder.body.Len() <= largestReplyKept {
			sent.reply = &reply{c.Request().Header.Get("Cookie"), c.Response().Status, c.Response().Header().Clone(), recorder.body.Bytes()}
		}
		return err
	}
}

const actedOn = "actedOn"

// Acting marks a form that has passed every guard. One that was turned away may be sent again.
func Acting(handler echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Set(actedOn, true)
		return handler(c)
	}
}

type reply struct {
	// cookies are those that the form came with.
	cookies string
	status  int
	header  http.Header
	body    []byte
}

// mayGoTo keeps a page to the sessions that asked for it. A redirect shows nothing, and its form may itself have changed who is here.
func (r *reply) mayGoTo(request *http.Request) bool {
	return len(r.body) == 0 || request.Header.Get("Cookie") == r.cookies
}

func (r *reply) send(c echo.Context) error {
	maps.Copy(c.Response().Header(), r.header)
	c.Response().WriteHeader(r.status)
	_, err := c.Response().Write(r.body)
	return err
}

type bodyRecorder struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (r *bodyRecorder) Write(data []byte) (int, error) {
	r.body.Write(data)
	return r.ResponseWriter.Write(data)
}
