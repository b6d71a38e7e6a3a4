package web

import (
	"bufio"
	"bytes"
	"io"
	"mime"
	"net"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

func (s *server) report(c echo.Context) error {
	report, err := s.school.Report(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Report(report))
}

func (s *server) liveReport(c echo.Context) error {
	if !partial(c) {
		return seeOther(c, classPath(c, ""))
	}
	if s.reportCanWait(classOf(c).ID) {
		return c.NoContent(http.StatusNoContent)
	}
	report, err := s.school.Report(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, views.LiveReport(report))
}

// download sends a file only once all of it has been made.
func download(c echo.Context, name, extension, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	nameDownload(c, name, extension)
	return c.Blob(http.StatusOK, contentType, file.Bytes())
}

func nameDownload(c echo.Context, name, extension string) {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	filename := strings.Join(append([]string{"mancala"}, words...), "-") + extension
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
}

const (
	// streamBuffer is held back, so that a failure at the start is still answered with a page.
	streamBuffer = 64 << 10
	// streamStall is how long a download may stand still. The whole of it may take longer than a page is given.
	streamStall = time.Minute
)

// streamDownload sends a file as it is made. A failure part-way breaks the connection, so that the browser reports it.
func (s *server) streamDownload(c echo.Context, name, extension, contentType string, write func(io.Writer) error) error {
	file := bufio.NewWriterSize(downloadWriter{c, name, extension, contentType}, streamBuffer)
	err := write(file)
	if err == nil {
		err = file.Flush()
	}
	if err == nil || !c.Response().Committed {
		return err
	}
	if ctxOf(c).Err() == nil {
		s.Log.Error("a download failed part-way", "route", c.Path(), "error", err)
	}
	breakConnection(c)
	return err
}

// downloadWriter makes the response a download at its first write.
type downloadWriter struct {
	c                            echo.Context
	name, extension, contentType string
}

func (w downloadWriter) Write(data []byte) (int, error) {
	response := w.c.Response()
	if !response.Committed {
		nameDownload(w.c, w.name, w.extension)
		response.Header().Set("Content-Type", w.contentType)
	}
	_ = http.NewResponseController(response).SetWriteDeadline(time.Now().Add(streamStall)) // or else the server's own holds
	return response.Write(data)
}

// breakConnection stands in for panic(http.ErrAbortHandler), which on the crew's goroutine would end the server.
func breakConnection(c echo.Context) {
	conn, _, err := http.NewResponseController(c.Response()).Hijack()
	if err != nil {
		return
	}
	// To a proxy that speaks HTTP/1.0, a plain close is the end of a whole file. A reset is not.
	tcp, isTCP := conn.(*net.TCPConn)
	if isTCP {
		_ = tcp.SetLinger(0)
	}
	_ = conn.Close()
}

func (s *server) exportSheet(c echo.Context, extension, contentType string, write func(io.Writer, [][]any) error) error {
	report, err := s.school.SkillsReport(ctxOf(c), classOf(c).ID)
	if err != nil {
		return err
	}
	return download(c, classOf(c).Name, extension, contentType, func(w io.Writer) error { return write(w, report.Sheet(visit(c).Printer)) })
}

func (s *server) exportCSV(c echo.Context) error {
	return s.exportSheet(c, ".csv", "text/csv; charset=utf-8", classroom.WriteCSV)
}

func (s *server) exportXLSX(c echo.Context) error {
	return s.exportSheet(c, ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", classroom.WriteXLSX)
}

func (s *server) exportRecord(c echo.Context, name string, pupils ...db.Pupil) error {
	return s.streamDownload(c, name, ".json", "application/json", func(w io.Writer) error {
		return s.school.WriteRecord(ctxOf(c), w, classOf(c).Class, pupils)
	})
}

func (s *server) exportClass(c echo.Context) error {
	pupils, err := s.DB.Pupils(ctxOf(c), classOf(c).ID)
	if err != nil {
		return err
	}
	return s.exportRecord(c, classOf(c).Name, pupils...)
}

func (s *server) exportPupil(c echo.Context) error {
	return s.exportRecord(c, pupilOf(c).Name, pupilOf(c))
}

func (s *server) certificate(c echo.Context) error {
	row, err := s.school.Row(ctxOf(c), pupilOf(c))
	return showUnless(c, err, views.Certificate(classOf(c), row, s.DB.Now()))
}
