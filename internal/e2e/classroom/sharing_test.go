//go:build long

package classroom_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mancala/internal/browsertest"
	"mancala/views"
)

func TestATabLeftOpenStoresNothingForTheNextChild(t *testing.T) {
	s := browsertest.NewSite(t)
	_, _, pupils := s.FirstClass("Ada\nBen")
	first := s.Pupil(pupils[0], browsertest.Phone)
	first.Open("/learn/board")
	second := first.Another()
	second.Open(views.CardURL(pupils[1].Card))
	second.Follow("main .primary")
	// Whether the tab notices first or is tapped first, it ends up saying nothing of Ada.
	browsertest.Eval[bool](first, `(document.getElementById("cell-0")?.click(), true)`)
	first.Until(`location.pathname !== "/learn/board" && !document.querySelector("#who").textContent.includes("Ada")`)
	for _, p := range pupils {
		if attempts, err := s.DB.Attempts(t.Context(), p.ID, -1); err != nil || len(attempts) > 0 {
			t.Errorf("%s has %v, %v", p.Name, attempts, err)
		}
	}
}

// liveGame returns the two players of a game between guests. The first is to move.
func liveGame(s *browsertest.Site) (host, guest *browsertest.Tab) {
	host, guest = s.Device(browsertest.Phone), s.Device(browsertest.Phone)
	host.StartGame("marble", "live")
	guest.Open(host.Path())
	guest.Follow(".actions .primary")
	host.See("Your turn")
	return host, guest
}

func TestAFailedMoveIsPlayedThoughNewsRedrawsTheBoard(t *testing.T) {
	s := browsertest.NewSite(t)
	host, guest := liveGame(s)
	s.Suffer(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	host.Click("#cell-3")
	host.WaitFor("[data-do=retry]")
	game := guest.Path()
	guest.Open("/learn")
	host.See("is away")
	s.Suffer(nil)
	host.Until(`document.querySelector(".board").dataset.rev === "3"`)
	guest.Open(game)
	guest.MustBeAt(browsertest.AfterPitFour, "3")
}

func TestAPageKeepsAskingWhileItsStreamIsSilent(t *testing.T) {
	s := browsertest.NewSite(t)
	s.BuffersStreams.Store(true)
	host := s.Device(browsertest.Phone)
	// The page's clock stands still, so the ask that comes every 20 seconds anyway never does.
	host.OnEveryPage(`(now => { Date.now = () => now; })(Date.now())`)
	host.StartGame("marble", "live")
	host.Until(`performance.getEntriesByType("resource").filter(e => e.name.includes("/live")).length >= 3`)
}

func TestNewsWaitsForAButtonThatIsHeldDown(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana\nBo\nCy\nDee")
	child := s.Pupil(pupils[0], browsertest.Phone)
	teacher.Open("/teach/classes/1/room")
	for _, p := range pupils[1:] {
		teacher.Click(fmt.Sprint("#pupil-", p.ID))
		teacher.WaitFor(fmt.Sprintf("#pupil-%d[aria-pressed=true]", p.ID))
	}
	teacher.Follow("[value=tournament]")
	child.Until(`location.pathname.startsWith("/games/")`)

	x, y := teacher.Centre("#round")
	browsertest.Eval[bool](teacher, `(performance.clearResourceTimings(), true)`)
	teacher.Do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	child.Follow("#who")
	teacher.Until(`performance.getEntriesByType("resource").some(e => e.name.includes("/room/live"))`)
	teacher.Do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	teacher.See("round 2 of")
}

func TestAQuestionLeadsBackToTheFreeBoardAsItWasLeft(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana")
	child := s.Pupil(pupils[0], browsertest.Phone)
	child.Open("/board")
	child.Tap("#cell-3")
	teacher.Open("/teach/classes/1/projector/show?rules=bao")
	teacher.Follow("#ask")
	child.See("Which cup")
	teacher.Follow("#cancel")
	child.Until(`location.pathname === "/board" && document.querySelector(".board").dataset.position === %s`, browsertest.AfterPitFour)
}

func TestAHeldRemoteTakesTheProjectorOnOnce(t *testing.T) {
	teacher, _, _ := browsertest.NewSite(t).FirstClass("Ana")
	teacher.Open("/teach/classes/1/projector/show?lesson=corner")
	browsertest.Eval[bool](teacher, `(window.presses = 0, addEventListener("click", () => presses++, true), true)`)
	teacher.LeadsOn(func() { teacher.KeyDown(kb.PageDown) })
	teacher.KeepHolding(kb.PageDown)
	if presses := browsertest.Eval[int](teacher, `presses`); presses != 1 {
		t.Errorf("it went on %d times", presses)
	}
}

func TestEveryColumnOfAFullReportFitsOnPaper(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, _ := s.FirstClass("Maximiliana Wolfeschlegelstein-Okonkwo\nBo")
	teacher.Open("/teach/classes/1/lessons")
	browsertest.Eval[bool](teacher, `(document.querySelectorAll("[name=task]").forEach(box => box.checked = true), true)`)
	teacher.Follow(".sticky")
	teacher.Open("/teach/classes/1")
	teacher.OnPaper()
	teacher.Resize(browsertest.Size{Width: 980, Height: 700}) // a Letter sheet on its side, less its margins
	teacher.Until(`getComputedStyle(document.body).page === "sideways" && document.querySelectorAll(".grid thead th").length > 20`)
	if over := browsertest.Eval[float64](teacher, `document.querySelector(".grid thead th:last-child").getBoundingClientRect().right - innerWidth`); over > 0 {
		t.Errorf("the last column is %.0f px off the sheet", over)
	}
}
