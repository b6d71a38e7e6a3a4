//go:build long

package learning_test

import (
	"strings"
	"testing"

	"mancala/db"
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

// The stages are drawn straight into one page, which is many times quicker than visiting each.
func TestEveryStepAndKindOfPuzzleFitsEveryScreenInEveryLanguage(t *testing.T) {
	s := browsertest.NewSite(t)
	var runs []play.Run
	add := func(lesson *tutorial.Lesson, step *tutorial.Step) {
		for _, scene := range scenes(t, step) {
			runs = append(runs, play.Run{Lesson: lesson, Step: step, Scene: scene})
		}
	}
	for _, lesson := range s.Course.Lessons {
		for _, step := range lesson.Steps {
			add(lesson, step)
		}
	}
	for _, skill := range tutorial.Skills() {
		for _, probe := range append(skill.Shows(), "") {
			add(s.Course.Lesson(skill.Lesson), tutorial.Generate(tutorial.PuzzleSpec{Skill: skill, Level: 3, Probe: probe}, 1).Step)
		}
	}
	child := s.Device(browsertest.Phone)
	child.Open("/learn/board")
	for _, language := range locale.Languages() {
		stages := map[string]string{}
		for _, run := range runs {
			var html strings.Builder
			visit := views.Visit{Printer: locale.For(language), Partial: true, Me: db.Learner{Name: "Maximiliana O."}}
			enginetest.Must(t, views.Step(run, tutorial.Progress{}).Render(visit.Context(t.Context()), &html))
			name := run.Lesson.ID + "/" + run.Step.ID + " " + run.Scene.Feedback.Key + map[bool]string{true: " solved"}[run.Scene.Ended]
			_, panel, _ := strings.Cut(html.String(), `<section class="panel"`)
			bar, _, _ := strings.Cut(html.String(), "<main")
			// Of the replies of one kind, the longest is tried.
			if both := bar + `<section class="panel"` + panel; len(both) > len(stages[name]) {
				stages[name] = both
			}
		}
		// Only the bar and the panel hold words, and a board takes long to lay out.
		browsertest.Eval[bool](child, `(window.stages = Object.entries(%s).map(([name, html]) =>
			[name, [...document.createRange().createContextualFragment(html).querySelectorAll(".bar, .panel")]]), true)`, stages)
		for _, screen := range browsertest.Sizes {
			child.Resize(screen)
			for _, fault := range browsertest.Eval[[]string](child, `stages.flatMap(([name, parts]) => {
				document.querySelectorAll(".bar, .panel").forEach((old, i) => old.replaceWith(parts[i]));
				return `+browsertest.Misfits+`().map(fault => name + ": " + fault);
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
