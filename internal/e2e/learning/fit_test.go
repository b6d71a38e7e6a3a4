//go:build long

package learning_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

// scenes returns a step as it opens, after each first answer, with a hint, and solved.
func scenes(t *testing.T, step *tutorial.Step) []tutorial.Scene {
	all := []tutorial.Scene{step.Open(tutorial.State{})}
	// Each first answer has a reply of its own, and any of them may be the longest.
	for _, answer := range step.Offered(tutorial.State{}) {
		if scene, err := step.Act(tutorial.State{}, tutorial.Action{Verb: tutorial.Answer, Value: answer}); err == nil {
			all = append(all, scene)
		}
	}
	if hint, err := step.Act(tutorial.State{}, tutorial.Action{Verb: tutorial.Hint}); err == nil {
		all = append(all, hint)
	}
	scene := all[0]
	for !scene.State.Solved {
		var err error
		scene, err = step.Act(scene.State, tutorial.Action{Verb: tutorial.Answer, Value: step.Solutions(scene.State)[0]})
		enginetest.Must(t, err)
	}
	return append(all, scene)
}

func everyRun(t *testing.T, course *tutorial.Course) (runs []play.Run) {
	add := func(lesson *tutorial.Lesson, step *tutorial.Step) {
		for _, scene := range scenes(t, step) {
			runs = append(runs, play.Run{Lesson: lesson, Step: step, Scene: scene})
		}
	}
	for _, lesson := range course.Lessons {
		for _, step := range lesson.Steps {
			add(lesson, step)
		}
	}
	for _, skill := range slices.Concat(tutorial.Skills(), tutorial.SkillsIn(engine.Oware)) {
		for _, probe := range append(skill.Shows(), "") {
			add(course.Lesson(skill.Lesson), tutorial.Generate(tutorial.PuzzleSpec{Skill: skill, Level: 3, Probe: probe}, 1).Step)
		}
	}
	for _, skill := range tutorial.NumberSkills() {
		for seed := range 4 * tutorial.Levels {
			add(course.Lesson(skill.Lesson), tutorial.Generate(tutorial.PuzzleSpec{Skill: skill, Level: 1 + seed%tutorial.Levels}, uint64(seed)).Step)
		}
	}
	return runs
}

// words is the part of a stage that differs in size from one scene to the next.
type words struct{ Name, Bar, Panel string }

// longestWords returns, for each set of buttons, the scenes that have the most to say above it, and the one with the longest word.
func longestWords(t *testing.T, runs []play.Run, language string) (longest []words) {
	const keptOfEach = 8
	type scene struct {
		words
		said string
	}
	byButtons := map[string][]scene{}
	for _, run := range runs {
		var html strings.Builder
		visit := views.Visit{Printer: locale.For(language), Partial: true, Me: db.Learner{Name: "Maximiliana O."}}
		enginetest.Must(t, views.Step(run, tutorial.Progress{}).Render(visit.Context(t.Context()), &html))
		page, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
		enginetest.Must(t, err)
		bar, barErr := page.Find(".bar").Html()
		panel, panelErr := page.Find(".after").Html()
		enginetest.Must(t, errors.Join(barErr, panelErr))
		buttons := regexp.MustCompile(`\d`).ReplaceAllString(page.Find(".after .actions").Text(), "0")
		buttons += strings.Repeat("figure", page.Find(".sum-figure svg").Length())
		name := run.Lesson.ID + "/" + run.Step.ID + " " + run.Scene.Feedback.Key
		byButtons[buttons] = append(byButtons[buttons], scene{words{name, bar, panel}, page.Find(".after .words").Text()})
	}
	widest := func(s scene) int {
		return len(slices.MaxFunc(strings.Fields(s.said), func(a, b string) int { return len(a) - len(b) }))
	}
	for _, scenes := range byButtons {
		longest = append(longest, slices.MaxFunc(scenes, func(a, b scene) int { return widest(a) - widest(b) }).words)
		slices.SortFunc(scenes, func(a, b scene) int { return len(b.said) - len(a.said) })
		for _, s := range scenes[:min(keptOfEach, len(scenes))] {
			longest = append(longest, s.words)
		}
	}
	return longest
}

// The words are drawn straight into one page, which is many times quicker than visiting each.
func TestTheLongestOfEveryKindOfStepAndPuzzleFitsEveryWindowInEveryLanguage(t *testing.T) {
	s := browsertest.NewSite(t)
	runs, child := everyRun(t, s.Course), s.Device(browsertest.Phone).Still()
	for _, language := range locale.Languages() {
		child.Open("/learn/board?lang=" + language)
		browsertest.Eval[bool](child, `(window.scenes = %s, true)`, longestWords(t, runs, language))
		for _, screen := range browsertest.Sizes {
			child.Resize(screen)
			for _, fault := range browsertest.Eval[[]string](child, `scenes.flatMap(({Name, Bar, Panel}) => {
				document.querySelector(".bar").innerHTML = Bar;
				document.querySelector(".after").innerHTML = Panel;
				return `+browsertest.Misfits+`().map(fault => Name + ": " + fault);
			})`) {
				t.Errorf("in %s at %v, %s", language, screen, fault)
			}
		}
	}
}

func TestNoBannerCoversAControl(t *testing.T) {
	s := browsertest.NewSite(t)
	_, _, pupils := s.FirstClass("Maximiliana Okafor-Nyambura\nMaximiliana Pereira")
	child, classmate := s.Pupil(pupils[0], browsertest.Phone), s.Pupil(pupils[1], browsertest.Phone)
	child.Open("/learn/captures/how-many?lang=sw")
	child.Tap("#choice-3")
	classmate.Open("/play/classmates?opponent=live")
	classmate.Tap(".face")
	child.WaitFor("#call .notice")
	child.MustFitEveryScreen()
	child.Click("[data-do=later]")
	child.Connection(true, 0)
	child.Click("#choice-4")
	child.WaitFor("#notice [data-do=retry]")
	child.MustFitEveryScreen()

	child.Connection(false, 0)
	child.Open("/learn")
	child.WaitFor("#call .notice")
	child.Until(`document.querySelector(".bar").getBoundingClientRect().bottom <= document.querySelector("#call").getBoundingClientRect().top &&
		document.querySelector("#call").getBoundingClientRect().bottom <= document.querySelector("main").getBoundingClientRect().top`)
}
