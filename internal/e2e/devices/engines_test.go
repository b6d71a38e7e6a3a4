//go:build long && linux

package devices_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestFirefoxAndWebKitFinishALessonAndAGameAndSignIn(t *testing.T) {
	for name, start := range map[string]func(*browsertest.Site) *browsertest.Window{
		"Firefox": (*browsertest.Site).Firefox,
		"WebKit":  (*browsertest.Site).WebKit,
	} {
		t.Run(name, func(t *testing.T) {
			s := browsertest.NewSite(t)
			child := start(s)
			finishALesson(t, child, s.Course)

			startAGame(child)
			faults := child.Eval(boardFaults)
			if faults != "" {
				t.Error(faults)
			}
			child.Eval(`window.firstPage = "kept"`)
			finishTheGame(child)
			if child.Eval(`window.firstPage`) != "kept" {
				t.Error("htmx did not make the moves: a whole page was loaded")
			}

			_, code, pupils := s.FirstClass("Ana")
			signIn(child, code, pupils[0])
		})
	}
}
