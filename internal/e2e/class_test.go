package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/views"
)

func (b *tab) write(name, text string) {
	b.t.Helper()
	b.click("main [name=" + name + "]")
	b.do(chromedp.KeyEvent(text))
}

// firstClass goes from an empty database to a class's open report.
func (s *site) firstClass(names string) (teacher *tab, code string, pupils []db.Pupil) {
	link, err := (&classroom.School{DB: s.DB}).SetUpLink(s.t.Context())
	enginetest.Must(s.t, err)
	teacher = s.device(laptop)
	teacher.open(views.WelcomeURL(link))
	teacher.write("username", "Ms Lee")
	teacher.write("password", "correct horse")
	teacher.follow("main .primary")
	teacher.write("name", "2B")
	teacher.follow("main .primary")
	teacher.do(chromedp.SetValue(chromedp.CSS("textarea"), names))
	teacher.follow("form .primary")
	teacher.follow(".sticky")
	teacher.follow(".tabs a")
	pupils, err = s.DB.Pupils(s.t.Context(), 1)
	enginetest.Must(s.t, err)
	return teacher, eval[string](teacher, `document.querySelector(".code").textContent`), pupils
}

// signIn starts at the class's names.
func (b *tab) signIn(p db.Pupil) {
	b.t.Helper()
	b.follow(fmt.Sprintf(`a.face[href$="/%d"]`, p.ID))
	b.leadsOn(func() {
		for picture := range strings.FieldsSeq(p.Pictures) {
			b.click("button[value=" + picture + "]")
		}
	})
}

func TestTeacherRunsAFirstLesson(t *testing.T) {
	s := newSite(t)
	var names strings.Builder
	for i := range 30 {
		fmt.Fprintf(&names, "%d. %c%s Simulated\n", i+1, 'A'+i%26, strings.Repeat("o", 1+i/26))
	}
	teacher, code, pupils := s.firstClass(names.String())
	teacher.see("Nobody is stuck just now")
	teacher.until(`document.querySelectorAll(".grid tbody tr").length === 30`)
	eval[bool](teacher, `window.neverReloaded = true`)

	child := s.device(phone)
	child.open("/")
	child.follow(`a[href="/join"]`)
	child.write("code", strings.ToLower(code))
	child.follow("main .primary")
	child.signIn(pupils[17])
	for step, oneShort := range map[string]string{"last-of-two": "#cell-3", "last-of-four": "#cell-4"} {
		child.open("/learn/sowing/" + step)
		child.tap(oneShort)
		child.mustFit()
	}
	teacher.until(`window.neverReloaded && /Ro Simulated\s+Counts the starting pit/.test(document.getElementById("help").innerText)`)
	teacher.until(`document.querySelector("#mistakes .board") && document.querySelector("#mistakes .person").innerText.includes("Ro Simulated")`)
}

func TestASharedTabletChangesHands(t *testing.T) {
	s := newSite(t)
	_, code, pupils := s.firstClass("Maximiliana Okafor\nBo Lin")
	tablet := s.device(laptop)
	tablet.open("/join/" + code)
	tablet.signIn(pupils[0])
	for _, path := range []string{"/", "/learn/corner/watch", "/board"} {
		tablet.open(path)
		for _, screen := range sizes {
			tablet.resize(screen)
			tablet.until(`(r => r.width >= 30 && r.right <= innerWidth && r.top >= 0)(document.querySelector("#who span").getBoundingClientRect())`)
		}
	}

	tablet.startGame("marble", "friend")
	tablet.follow(`[action="/games"] button`)
	game := tablet.path()
	tablet.tap("#cell-3")
	enginetest.Must(t, s.DB.SignClassOut(t.Context(), 1))
	tablet.follow("#cell-0")
	tablet.see("Who are you?")
	tablet.signIn(pupils[0])
	if tablet.mustBeAt(afterPitFour, "2"); tablet.path() != game {
		t.Errorf("came back to %s", tablet.path())
	}

	tablet.follow("#who")
	tablet.see("Who are you?")
	tablet.leadsOn(func() { eval[bool](tablet, `(history.back(), true)`) })
	if tablet.has(".board") || !strings.Contains(eval[string](tablet, `document.getElementById("who").innerText`), "Guest") {
		t.Errorf("Back shows %s", eval[string](tablet, `document.body.innerText`))
	}
	tablet.signIn(pupils[1])
	tablet.until(`location.pathname === "/" && document.getElementById("who").innerText.includes("Bo L.")`)
}
