package views

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/tutorial"
)

func eachSum(check func(*tutorial.Lesson, tutorial.Puzzle)) {
	for _, skill := range tutorial.NumberSkills() {
		for seed := range enginetest.Thinned(90) {
			check(&tutorial.Lesson{ID: skill.ID, Rules: skill.Rules}, tutorial.Generate(tutorial.PuzzleSpec{Skill: skill, Level: 1 + seed%tutorial.Levels}, uint64(seed)))
		}
	}
}

func (s screen) texts(selector string) []string {
	return s.Find(selector).Map(func(_ int, e *goquery.Selection) string { return e.Text() })
}

var digits = regexp.MustCompile(`\d+`)

func numbersSaid(text string) []int { return numbersIn(digits.FindAllString(text, -1)) }

func TestASumKeepsItsAnswerBackFromEyeAndEarUntilItIsSolved(t *testing.T) {
	eachSum(func(lesson *tutorial.Lesson, p tutorial.Puzzle) {
		right := p.Solutions(tutorial.State{})[0]
		opening := drawScene(t, "en", lesson, p.Step, p.Open(tutorial.State{}))
		givens, heard := numbersSaid(strings.Join(opening.texts(".number-sentence b"), " ")), opening.Find(".sum-figure").AttrOr("aria-label", "")
		if opening.Find(".number-sentence .asked").Text() != "?" || opening.Find(".ten-frame text").Length() > 0 || !strings.Contains(heard, "how many") {
			t.Errorf("%s opens with %q", p.ID, heard)
		}
		// A number that is given may happen to be the answer too.
		if !slices.Contains(givens, right) && slices.Contains(numbersSaid(heard+" "+opening.words()), right) {
			t.Errorf("%s gives away %d: %q, %q", p.ID, right, heard, opening.words())
		}
		hidden := opening.cellsWith(".covered, .unnumbered")
		if wantsOne := p.Goal() == "how-many" || p.Goal() == "hidden-part"; wantsOne != (len(hidden) == 1) {
			t.Errorf("%s hides %v", p.ID, hidden)
		}
		for _, cell := range hidden {
			label := opening.cell(cell).AttrOr("aria-label", "")
			if len(numbersSaid(strings.Replace(label, fmt.Sprint("hole ", cell.Pit()), "", 1))) > 0 || !strings.Contains(opening.Find("#whole-board").Text(), label) {
				t.Errorf("%s tells a screen reader %q", p.ID, label)
			}
		}
		solved := drawScene(t, "en", lesson, p.Step, act(t, p.Step, tutorial.State{}, tutorial.Answer, right))
		if solved.Find(".found").Text() != fmt.Sprint(right) || solved.Find(".withheld, .covered, .unnumbered").Length() > 0 || !slices.Contains(numbersSaid(solved.words()), right) {
			t.Errorf("%s ends with %q", p.ID, solved.words())
		}
	})
}

// slipClaims checks what is said of a wrong answer against the right one and the numbers in the prompt, in order.
var slipClaims = map[string]func(wrong, right int, prompt []int) bool{
	"one too few":                 func(w, r int, _ []int) bool { return w == r-1 },
	"one too many":                func(w, r int, _ []int) bool { return w == r+1 },
	"empty spaces":                func(w, r int, _ []int) bool { return (w+r)%10 == 0 && w < 10 },
	"is one group":                func(w, r int, _ []int) bool { return w < r },
	"at the start":                func(w, _ int, p []int) bool { return w == p[0] },
	"is one fewer.":               func(w, _ int, p []int) bool { return w == p[0]-1 },
	"is one more.":                func(w, _ int, p []int) bool { return w == p[0]+1 },
	"takes in all":                func(w, r int, p []int) bool { return w == p[0]+r },
	"it has now":                  func(w, _ int, p []int) bool { return w == p[0] },
	"the capture alone":           func(w, _ int, p []int) bool { return w == p[1] },
	"is what you had":             func(w, _ int, p []int) bool { return w == p[0] },
	"the full ten":                func(w, r int, _ []int) bool { return w == r-10 },
	"one player has":              func(w, _ int, p []int) bool { return slices.Contains(p, w) },
	"both together":               func(w, _ int, p []int) bool { return w == p[0]+p[1] },
	"is all of them":              func(w, _ int, p []int) bool { return w == p[0] },
	"is not hidden":               func(w, _ int, p []int) bool { return w == p[1] },
	"more than all of them":       func(w, _ int, p []int) bool { return w > p[0] },
	"not enough for lap":          func(w, _ int, p []int) bool { return w*p[1] > p[0] },
	"is what is left over":        func(w, _ int, p []int) bool { return w == p[0]%p[1] },
	"there are enough for one":    func(w, _ int, p []int) bool { return (w+1)*p[1] <= p[0] },
	"the number of laps":          func(w, _ int, p []int) bool { return w == p[0]/p[1] },
	"each lap were one shorter":   func(w, _ int, p []int) bool { return w == p[0]%12 },
	"would finish another lap":    func(w, _ int, p []int) bool { return (p[0]+w)%p[1] == 0 },
	"is enough for one more lap.": func(w, _ int, p []int) bool { return w >= p[1] },
}

func TestAWrongSumIsMetWithATrueSentenceAndCountedOut(t *testing.T) {
	eachSum(func(lesson *tutorial.Lesson, p tutorial.Puzzle) {
		right := p.Solutions(tutorial.State{})[0]
		for _, wrong := range slices.DeleteFunc(p.Offered(tutorial.State{}), func(n int) bool { return n == right }) {
			scene := act(t, p.Step, tutorial.State{}, tutorial.Answer, wrong)
			s := drawScene(t, "en", lesson, p.Step, scene)
			reply, checked := s.paragraphs()[0], false
			for words, holds := range slipClaims {
				if strings.Contains(reply, words) {
					checked = true
					if !holds(wrong, right, numbersSaid(s.paragraphs()[1])) {
						t.Errorf("%s, answer %d: %q", p.ID, wrong, reply)
					}
				}
			}
			slip := tutorial.SlipIn(scene.Attempt.Goal)
			if checked != (slip != "") || checked && strings.Contains(locale.For("en").T("slip-name."+slip), locale.Missing) {
				t.Errorf("%s, answer %d: the slip %q is met with %q", p.ID, wrong, slip, reply)
			}
			counted := numbersIn(s.texts(".ten-frame text, .hop text"))
			shown := counted[len(counted)-1]
			if p.Goal() == "whole-laps" {
				shown = len(counted) - 1
			}
			if shown != right {
				t.Errorf("%s counts %v, not to %d", p.ID, counted, right)
			}
		}
	})
}
