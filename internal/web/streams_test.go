package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/web/httpx"
)

// listen opens a stream on a bare connection, and returns once it has begun.
func listen(t testing.TB, address, path, cookie string) *bufio.Reader {
	conn, err := net.Dial("tcp", strings.TrimPrefix(address, "http://"))
	enginetest.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: school\r\nAccept-Encoding: gzip\r\nCookie: %s\r\n\r\n", path, cookie)
	enginetest.Must(t, err)
	reader := bufio.NewReaderSize(conn, 64)
	readTo(t, reader, "retry: ")
	return reader
}

func readTo(t testing.TB, reader *bufio.Reader, start string) {
	for line := ""; !strings.HasPrefix(line, start); {
		var err error
		line, err = reader.ReadString('\n')
		enginetest.Must(t, err)
	}
}

// listener makes a guest with a live game, and returns its stream's path and their cookie.
func (s *site) listener() (path, cookie string) {
	_, token, err := s.DB.CreateProfile(s.t.Context(), "", db.Learner{})
	enginetest.Must(s.t, err)
	cookie = httpx.GuestsCookie + "=" + token
	return s.browser().with("Cookie", cookie).fetch(http.MethodPost, "/games?opponent=live", nil).path, cookie
}

func TestAStreamHearsOfAJoinAndDoesNotHoldUpShutdown(t *testing.T) {
	s := newSite(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	enginetest.Must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, s.Config) }()
	s.url = "http://" + listener.Addr().String()
	path, cookie := s.listener()
	stream := listen(t, s.url, path+"/events", cookie)
	s.browser().post(path+"/join", "").want(http.StatusOK)
	readTo(t, stream, "data: page")
	stop()
	rest, err := io.ReadAll(stream)
	enginetest.Must(t, <-served)
	if err != nil || !strings.Contains(string(rest), "event: end") {
		t.Errorf("the stream ended with %q, %v", rest, err)
	}
}

// BenchmarkStreams counts heap and stacks, with the readers' small share.
func BenchmarkStreams(b *testing.B) {
	const streams = 2000
	s := openSite(b)
	var paths, cookies [streams]string
	for i := range streams {
		paths[i], cookies[i] = s.listener()
	}
	used := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapInuse + stats.StackInuse)
	}
	for b.Loop() {
		before := used()
		for i := range streams {
			listen(b, s.url, paths[i]+"/events", cookies[i])
		}
		b.ReportMetric((used()-before)/streams/1000, "KB/stream")
	}
}
