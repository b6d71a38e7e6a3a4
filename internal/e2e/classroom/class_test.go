//go:build long

package classroom_test

import (
	"fmt"
	"strings"
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
)

func TestTeacherRunsAFirstLesson(t *testing.T) {
	s := browsertest.NewSite(t)
	var names strings.Builder
	for i := range 30 {
		fmt.Fprintf(&names, "%d. %c%s Simulated\n", i+1, 'A'+i%26, strings.Repeat("o", 1+i/26))
	}
	teacher, code, pupils := s.FirstClass(names.String())
	teacher.See("Nobody is stuck just now")
	teacher.Until(`document.querySelectorAll(".grid tbody tr").length === 30`)
	browsertest.Eval[bool](teacher, `window.neverReloaded = true`)

	child := s.Device(browsertest.Phone)
	child.Open("/")
	child.Follow(`a[href="/join"]`)
	child.Write("code", strings.ToLower(code))
	child.Follow("main .primary")
	child.SignIn(pupils[17])
	for step, oneShort := range map[string]string{"last-of-two": "#cell-3", "last-of-four": "#cell-4"} {
		child.Open("/learn/sowing/" + step)
		child.Tap(oneShort)
		child.MustFit()
	}
	teacher.Until(`window.neverReloaded && /Ro Simulated\s+Counts the starting pit/.test(document.getElementById("help").innerText)`)
	teacher.Until(`document.querySelector("#mistakes .board") && document.querySelector("#mistakes .person").innerText.includes("Ro Simulated")`)
}

func TestASharedTabletChangesHands(t *testing.T) {
	s := browsertest.NewSite(t)
	_, code, pupils := s.FirstClass("Maximiliana Okafor\nBo Lin")
	tablet := s.Device(browsertest.Laptop)
	tablet.Open("/join/" + code)
	tablet.SignIn(pupils[0])
	for _, path := range []string{"/", "/learn/corner/watch", "/board"} {
		tablet.Open(path)
		for _, screen := range browsertest.Sizes {
			tablet.Resize(screen)
			tablet.Until(`(r => r.width >= 30 && r.right <= innerWidth && r.top >= 0)(document.querySelector("#who span").getBoundingClientRect())`)
		}
	}

	tablet.StartGame("marble", "friend")
	tablet.Follow(`[action="/games"] button`)
	game := tablet.Path()
	tablet.Tap("#cell-3")
	enginetest.Must(t, s.DB.SignClassOut(t.Context(), 1))
	tablet.Follow("#cell-0")
	tablet.See("Who are you?")
	tablet.SignIn(pupils[0])
	tablet.MustBeAt(browsertest.AfterPitFour, "2")
	if tablet.Path() != game {
		t.Errorf("came back to %s", tablet.Path())
	}

	tablet.Follow("#who")
	tablet.See("Who are you?")
	tablet.LeadsOn(func() { browsertest.Eval[bool](tablet, `(history.back(), true)`) })
	if tablet.Has(".board") || !strings.Contains(browsertest.Eval[string](tablet, `document.getElementById("who").innerText`), "Guest") {
		t.Errorf("Back shows %s", browsertest.Eval[string](tablet, `document.body.innerText`))
	}
	tablet.SignIn(pupils[1])
	tablet.Until(`location.pathname === "/" && document.getElementById("who").innerText.includes("Bo L.")`)
}
