package browsertest

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/views"
)

// Write types into a field.
func (b *Tab) Write(name, text string) {
	b.T.Helper()
	b.Click("main [name=" + name + "]")
	b.Do(chromedp.KeyEvent(text))
}

// SetUp makes the first teacher's account in a tab.
func (s *Site) SetUp(teacher *Tab) {
	link, err := (&classroom.School{DB: s.DB}).SetUpLink(s.T.Context())
	enginetest.Must(s.T, err)
	teacher.Open(views.WelcomeURL(link))
	teacher.Write("username", "Ms Lee")
	teacher.Write("password", "correct horse")
	teacher.Follow("main .primary")
}

// FirstClass goes from an empty database to a class's open report.
func (s *Site) FirstClass(names string) (teacher *Tab, code string, pupils []db.Pupil) {
	teacher = s.Device(Laptop)
	s.SetUp(teacher)
	teacher.Write("name", "2B")
	teacher.Follow("main .primary")
	teacher.Do(chromedp.SetValue(chromedp.CSS("textarea"), names))
	teacher.Follow("form .primary")
	teacher.Follow(".sticky")
	teacher.Follow(".tabs a")
	pupils, err := s.DB.Pupils(s.T.Context(), 1)
	enginetest.Must(s.T, err)
	return teacher, Eval[string](teacher, `document.querySelector(".code").textContent`), pupils
}

// SignIn starts at the class's names.
func (b *Tab) SignIn(p db.Pupil) {
	b.T.Helper()
	b.Follow(fmt.Sprintf(`a.face[href$="/%d"]`, p.ID))
	b.LeadsOn(func() {
		for picture := range strings.FieldsSeq(p.Pictures) {
			b.Click("button[value=" + picture + "]")
		}
	})
}

// Pupil returns a new device on which a pupil has scanned their card.
func (s *Site) Pupil(p db.Pupil, screen Size) *Tab {
	child := s.Device(screen)
	child.Open(views.CardURL(p.Card))
	child.Follow("main .primary")
	return child
}
