//go:build long

package learning_test

import (
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

// scenes returns a step as it opens, after a wrong answer, with a hint, and solved.
func scenes(t *testing.T, step *tutorial.Step) []tutorial.Scene {
	all := []tutorial.Scene{step.Open(tutorial.State{})}
	if wrong, ok := lessontest.Wrong(step); ok {
		all = append(all, wrong.Scene)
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
			stages[run.Lesson.ID+"/"+run.Step.ID+" "+run.Scene.Feedback.Key+map[bool]string{true: " solved"}[run.Scene.Ended]] = html.String()
		}
		// Only the bar and the panel hold words, and a board takes long to lay out.
		browsertest.Eval[bool](child, `(window.stages = Object.entries(%s).map(([name, html]) =>
			[name, [...document.createRange().createContextualFragment(html).querySelectorAll(".bar, .panel")]]), true)`, stages)
		for _, screen := range browsertest.Sizes {
			child.Resize(screen)
			for _, name := range browsertest.Eval[[]string](child, `stages.filter(([, parts]) => {
				document.querySelectorAll(".bar, .panel").forEach((old, i) => old.replaceWith(parts[i]));
				return document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth;
			}).map(([name]) => name)`) {
				t.Errorf("%s, in %s, does not fit %v", name, language, screen)
			}
		}
	}
}
