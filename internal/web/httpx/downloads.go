package httpx

import (
	"bufio"
	"bytes"
	"io"
	"log/slog"
	"mime"
	"net"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/labstack/echo/v4"

	"mancala/db"
)

// WorkbookType is the content type of an xlsx file.
const WorkbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// Download sends a file only once all of it has been made.
func Download(c echo.Context, name, extension, contentType string, write func(io.Writer) error) error {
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

// StreamDownload sends a file as it is made. A failure part-way breaks the connection, so that the browser reports it.
func StreamDownload(c echo.Context, log *slog.Logger, name, extension, contentType string, write func(io.Writer) error) error {
	file := bufio.NewWriterSize(downloadWriter{c, name, extension, contentType}, streamBuffer)
	err := write(file)
	if err == nil {
		err = file.Flush()
	}
	if err == nil || !c.Response().Committed {
		return err
	}
	if Context(c).Err() == nil {
		log.Error("a download failed part-way", "route", c.Path(), "error", err)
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

// breakConnection stands in for panic(http.ErrAbortHandler), which on a worker's goroutine would end the server.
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

// AuditExport records a download in the audit log. Call it before any of the file is sent, so that it can still be refused.
func AuditExport(c echo.Context, store *db.DB, entry db.AuditEntry) error {
	if c.Request().Method == http.MethodHead {
		return nil
	}
	return store.AuditExport(Context(c), entry)
}
