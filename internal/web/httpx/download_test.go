package httpx

import (
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"mancala/internal/enginetest"
)

// downloadOf asks for a file that write makes, by way of the worker pool, as a class's record is.
func downloadOf(t *testing.T, write func(io.Writer) error) *http.Response {
	log := slog.New(slog.DiscardHandler)
	e := echo.New()
	e.HTTPErrorHandler = AnswerErrors(log)
	e.GET("/", func(c echo.Context) error { return StreamDownload(c, log, "2B", ".json", "application/json", write) }, NewLoad().Shed)
	server := httptest.NewServer(e)
	t.Cleanup(server.Close)
	response, err := server.Client().Get(server.URL)
	enginetest.Must(t, err)
	return response
}

func TestADownloadIsSentAsItIsMadeAndBreaksIfItFails(t *testing.T) {
	received := make(chan struct{})
	response := downloadOf(t, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Repeat("x", 3*streamBuffer))
		<-received
		return errors.Join(err, errors.New("the database failed"))
	})
	defer func() { _ = response.Body.Close() }()
	close(received)
	_, err := io.Copy(io.Discard, response.Body)
	if err == nil || response.Header.Get("Content-Disposition") != "attachment; filename=mancala-2B.json" {
		t.Errorf("it ended with %v, under %v", err, response.Header)
	}
}

func TestADownloadThatFailsAtOnceIsAnErrorPage(t *testing.T) {
	response := downloadOf(t, func(w io.Writer) error {
		_, err := io.WriteString(w, "{")
		return errors.Join(err, errors.New("the database failed"))
	})
	enginetest.Must(t, response.Body.Close())
	if response.StatusCode != http.StatusInternalServerError || response.Header.Get("Content-Disposition") != "" {
		t.Errorf("status %d, under %v", response.StatusCode, response.Header)
	}
}
