//go:build long

package learning_test

import (
	"net/http"
	"testing"
	"time"

	"mancala/internal/browsertest"

	"github.com/chromedp/chromedp"
)

func TestADoubleTapOrASecondTabMakesOneMove(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.StartGame("marble", "1")
	second := child.Another()
	second.Open(child.Path())

	slowLink := make(chan struct{})
	s.Suffer(func(w http.ResponseWriter, r *http.Request, app http.Handler) {
		<-slowLink
		app.ServeHTTP(w, r)
	})
	child.LeadsOn(func() {
		defer close(slowLink)
		child.Click("#cell-3")
		child.WaitFor("#cell-3.pressed")
		child.Click("#cell-3")
	})
	child.MustBeAt(browsertest.AfterPitFour, "2")
	second.Tap("#cell-0")
	second.MustBeAt(browsertest.AfterPitFour, "2")
}

func TestBackReloadAndARestartShowTheCurrentGame(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.StartGame("marble", "friend")
	child.Tap("#cell-3")
	child.Follow(".bar a")
	child.LeadsOn(func() { browsertest.Eval[bool](child, `(history.back(), true)`) })
	child.MustBeAt(browsertest.AfterPitFour, "2")
	child.Do(chromedp.Reload())
	child.MustBeAt(browsertest.AfterPitFour, "2")
	child.MustFit()

	s.Restart(25 * time.Minute)
	child.Tap("#cell-0")
	child.MustBeAt("0,4,4,0,4,4,5,3,3,0,3,3,3,0:N", "3")
}

func TestAFailedMoveIsAnnouncedAndSafeToRetry(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.StartGame("marble", "1")
	s.Suffer(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	})
	child.Click("#cell-3")
	child.Until(`document.querySelector("[role=alert]").innerText.includes("Something went wrong")`)
	s.Suffer(nil)
	child.Tap("[data-do=retry]")
	child.MustBeAt(browsertest.AfterPitFour, "2")
}
