package e2e_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const afterPitFour = "3,3,3,0,4,4,1,3,3,3,3,3,3,0:S"

func (b *tab) mustBeAt(position, rev string) {
	b.t.Helper()
	if b.board("position") != position || b.board("rev") != rev {
		b.t.Errorf("at %s, revision %s; want %s, revision %s", b.board("position"), b.board("rev"), position, rev)
	}
}

func TestADoubleTapOrASecondTabMakesOneMove(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	child.startGame("marble", "1")
	second := child.another()
	second.open(child.path())

	slowLink := make(chan struct{})
	s.suffer(func(w http.ResponseWriter, r *http.Request, app http.Handler) {
		<-slowLink
		app.ServeHTTP(w, r)
	})
	child.leadsOn(func() {
		defer close(slowLink)
		child.click("#cell-3")
		child.waitFor("#cell-3.pressed")
		child.click("#cell-3")
	})
	child.mustBeAt(afterPitFour, "2")
	second.tap("#cell-0")
	second.mustBeAt(afterPitFour, "2")
}

func TestBackReloadAndARestartShowTheCurrentGame(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	child.startGame("marble", "friend")
	child.tap("#cell-3")
	child.follow(".bar a")
	child.leadsOn(func() { eval[bool](child, `(history.back(), true)`) })
	child.mustBeAt(afterPitFour, "2")
	child.do(chromedp.Reload())
	child.mustBeAt(afterPitFour, "2")
	child.mustFit()

	s.restart(25 * time.Minute)
	child.tap("#cell-0")
	child.mustBeAt("0,4,4,0,4,4,5,3,3,0,3,3,3,0:N", "3")
}

func TestAFailedMoveIsAnnouncedAndSafeToRetry(t *testing.T) {
	s := newSite(t)
	child := s.device(phone)
	for message, f := range map[string]fault{
		"Something went wrong": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			http.Error(w, "Bad Gateway", http.StatusBadGateway)
		},
		// The move is stored, but its answer is lost.
		"The connection dropped": func(_ http.ResponseWriter, r *http.Request, app http.Handler) {
			app.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		},
	} {
		child.startGame("marble", "1")
		s.suffer(f)
		child.click("#cell-3")
		child.until(`document.querySelector("[role=alert]").innerText.includes(%s)`, message)
		s.suffer(nil)
		child.tap("[data-do=retry]")
		child.mustBeAt(afterPitFour, "2")
	}
}
