package httpx

import (
	"cmp"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/internal/live"
)

const (
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat = 25 * time.Second
	// slowestReader is how long one notification may take to send.
	slowestReader = 10 * time.Second
)

// Stream sends notifications until the page or the hub lets go, and then calls ended. It takes the
// connection over, since an open request holds several times the memory that a stream needs:
// as open requests, 3,000 streams had BenchmarkSchool refuse 7% of taps, against none.
func Stream(c echo.Context, hub *live.Hub, device string, ended func(), topics ...live.Topic) error {
	header := c.Response().Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("X-Accel-Buffering", "no")
	if c.Request().Method == http.MethodHead {
		return c.NoContent(http.StatusOK)
	}
	stream, err := hub.Open(device, topics...)
	if err != nil {
		return c.NoContent(http.StatusServiceUnavailable)
	}
	conn, _, err := c.Response().Hijack()
	if err != nil {
		stream.Close()
		return err
	}
	var opening strings.Builder
	_ = header.Write(&opening) // a builder takes every write
	go func() {
		_ = conn.SetReadDeadline(time.Time{})
		_, _ = conn.Read(make([]byte, 1)) // a page sends nothing, so this ends when it goes
		stream.Close()
	}()
	go func() {
		sendNotifications(conn, stream, "HTTP/1.1 200 OK\r\nConnection: close\r\n"+opening.String()+"\r\nretry: 2000\nevent: ready\ndata:\n\n")
		stream.Close()
		_ = conn.Close() // the page reconnects, however this went
		ended()
	}()
	return nil
}

func sendNotifications(conn net.Conn, stream *live.Stream, text string) {
	send := func(text string) bool {
		_ = conn.SetWriteDeadline(time.Now().Add(slowestReader))
		_, err := io.WriteString(conn, text)
		return err == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for send(text) {
		select {
		case <-stream.Done:
			send("event: end\ndata:\n\n")
			return
		case <-beat.C:
			text = ":\n\n"
		case <-stream.Ready:
			text = ""
			for _, part := range stream.Take() {
				text += "data: " + part + "\n\n"
			}
		}
	}
}

// LearnerStream is Stream for a learner's page. A pupil's also carries their class's news.
func LearnerStream(c echo.Context, hub *live.Hub, ended func(), topics ...live.Topic) error {
	if who := Who(c); who.IsPupil() {
		topics = append(topics, live.ClassTopic(who.Pupil.ClassID), live.PupilTopic(who.Pupil.ID))
	}
	return Stream(c, hub, cmp.Or(Cookie(c, PupilCookie), Cookie(c, GuestsCookie)), ended, topics...)
}
