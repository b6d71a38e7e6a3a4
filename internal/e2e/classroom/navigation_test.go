//go:build long

package classroom_test

import (
	"net/http"
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/views"
)

// loadsInFull does something, and reports whether the page that it brings was loaded in full.
func loadsInFull(b *browsertest.Tab, act func()) bool {
	b.T.Helper()
	browsertest.Eval[bool](b, `window.stayed = true`)
	b.LeadsOn(act)
	return !browsertest.Eval[bool](b, `window.stayed === true`)
}

func mustSwap(b *browsertest.Tab, selector string) {
	b.T.Helper()
	if loadsInFull(b, func() { b.Click(selector) }) {
		b.T.Errorf("%s loaded %s in full", selector, b.Path())
	}
}

func mustLoad(b *browsertest.Tab, selector string) {
	b.T.Helper()
	if !loadsInFull(b, func() { b.Click(selector) }) {
		b.T.Errorf("%s swapped %s in", selector, b.Path())
	}
}

func TestASwappedPageHasItsAddressTitleFocusAndLanguage(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/")
	mustSwap(child, `main [href="/play"]`)
	child.Until(`location.pathname === "/play" && document.title.startsWith("Play") && scrollY === 0 && document.activeElement.matches("h1")`)
	mustSwap(child, `.menu [href="/play"]`)
	mustSwap(child, ".sticky")
	child.Until(`location.pathname.startsWith("/games/") && document.body.dataset.person === "1" && document.activeElement.id === "prompt"`)

	for _, path := range []string{"/play", "/"} {
		child.LeadsOn(func() { browsertest.Eval[bool](child, `(history.back(), true)`) })
		child.Until(`location.pathname === %s && !document.querySelector("#stage")`, path)
	}
	mustSwap(child, "[hreflang=es]")
	child.Until(`document.documentElement.lang === "es" && document.title.startsWith("Aprende")`)
}

func TestAPageThatFailsIsRetriedOrExplained(t *testing.T) {
	s := browsertest.NewSite(t)
	child := s.Device(browsertest.Phone)
	child.Open("/play")
	s.Suffer(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	})
	child.Click(".sticky")
	child.See("Something went wrong")
	s.Suffer(nil)
	mustSwap(child, "[data-do=retry]")
	child.WaitFor(".board")

	// A refusal is shown at the form's own address, so that a reload does not ask for the form's action.
	child.Open("/play")
	browsertest.Eval[string](child, `document.querySelector("[name=opponent]:checked").value = "nobody"`)
	mustSwap(child, ".sticky")
	child.Until(`location.pathname === "/play" && !document.querySelector(".sticky")`)

	// A guest network's own page is never taken for one of ours.
	child.Open("/play")
	s.Suffer(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, "Accept our terms", http.StatusOK)
	})
	mustLoad(child, ".sticky")
}

func TestASwappedPageStillHearsTheTeacher(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana")
	child := s.Pupil(pupils[0], browsertest.Phone)
	mustSwap(child, ".door")
	teacher.Open("/teach/classes/1/room")
	teacher.Follow(`[action$="/pause"] button`)
	child.WaitFor("#paused")
}

func TestAChangeOfHandsIsAFullLoad(t *testing.T) {
	s := browsertest.NewSite(t)
	pupils := s.StoreClass("Ada", "Ben")
	tablet := s.Pupil(pupils[0], browsertest.Phone)
	// Ben signs in behind the page's back, and no news of it gets through.
	tablet.Block("live")
	browsertest.Eval[bool](tablet, `fetch(%s, {method: "POST"}).then(response => response.ok)`, views.CardURL(pupils[1].Card))
	mustLoad(tablet, `.menu [href="/learn"]`)
	tablet.See("Ben")

	enginetest.Must(t, s.DB.SignClassOut(t.Context(), 1))
	mustLoad(tablet, `.menu [href="/play"]`)
	tablet.SignIn(pupils[0])
	mustLoad(tablet, "#who")
}

func TestWithoutHtmxLinksAndFormsArePlain(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Block("htmx.min.js")
	child.Open("/")
	mustLoad(child, `.menu [href="/play"]`)
	mustLoad(child, ".sticky")
	child.WaitFor(".board")
}
