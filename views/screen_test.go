package views

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
)

// screen is a drawn stage, read back from its HTML as a child would see it.
type screen struct{ *goquery.Document }

func draw(t *testing.T, language string, page templ.Component) screen {
	t.Helper()
	var html strings.Builder
	visit := Visit{Printer: locale.For(language), Partial: true, Acted: true}
	enginetest.Must(t, page.Render(visit.Context(t.Context()), &html))
	if strings.Contains(html.String(), locale.Missing) {
		t.Fatalf("a message is unfinished: %.80s", html.String()[strings.Index(html.String(), locale.Missing):])
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	enginetest.Must(t, err)
	return screen{document}
}

func drawScene(t *testing.T, language string, lesson *tutorial.Lesson, step *tutorial.Step, scene tutorial.Scene) screen {
	t.Helper()
	return draw(t, language, Step(play.Run{Lesson: lesson, Step: step, Scene: scene}, nil))
}

// paragraphs returns what the panel says.
func (s screen) paragraphs() []string {
	return s.Find(".words [data-say]").Map(func(_ int, p *goquery.Selection) string { return locale.Join(p.Text()) })
}

func (s screen) words() string { return strings.Join(s.paragraphs(), " ") }

func (s screen) cell(c engine.Cell) *goquery.Selection { return s.Find(fmt.Sprint("#cell-", int(c))) }

// cellsWith returns the cells that match a selector.
func (s screen) cellsWith(selector string) (cells []engine.Cell) {
	for c := range engine.Cell(engine.Cells) {
		if s.cell(c).Is(selector) {
			cells = append(cells, c)
		}
	}
	return cells
}

const (
	withHand  = ":has(.pointer)"
	withGlow  = ".glow"
	withRing  = ".point:not(:has(.pointer))"
	withCross = ":has(.no)"
	withCount = ":has(.count)"
)

func (s screen) count(c engine.Cell) string { return s.cell(c).Find(".count").AttrOr("data-n", "") }

func loadCourse(t *testing.T) *tutorial.Course {
	t.Helper()
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	return course
}

func act(t *testing.T, step *tutorial.Step, state tutorial.State, verb tutorial.Verb, value int) tutorial.Scene {
	t.Helper()
	scene, err := step.Act(state, tutorial.Action{Verb: verb, Value: value})
	enginetest.Must(t, err)
	return scene
}
