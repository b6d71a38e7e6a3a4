package main

import (
	"runtime"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestTheNoticesCoverWhatIsLinkedInAndNothingElse(t *testing.T) {
	text, err := notices([]target{{runtime.GOOS, runtime.GOARCH}})
	enginetest.Must(t, err)
	for name, want := range map[string]bool{"Go": true, "htmx": true, "modernc.org/sqlite": true, "github.com/labstack/echo/v4": true, "github.com/chromedp/chromedp": false, "github.com/evanw/esbuild": false} {
		if strings.Contains(text, "==== "+name+" ") != want {
			t.Errorf("%s is listed: %t", name, !want)
		}
	}
	if _, err := licencesIn(t.TempDir()); err == nil {
		t.Error("a module with no licence was let through")
	}
}
