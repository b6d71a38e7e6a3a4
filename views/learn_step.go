package views

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/tutorial"
)

func lessonURL(l *tutorial.Lesson) string { return paths.Lesson.Of(l.ID) }

// StepURL is where a step is shown and answered.
func StepURL(l *tutorial.Lesson, s *tutorial.Step) string { return paths.Step.Of(l.ID, s.ID) }

func lessonTitle(ctx context.Context, l *tutorial.Lesson) string { return translated(ctx, l.Title) }

// stepView is a lesson step or a puzzle as the learner has it now, ready to be drawn.
type stepView struct {
	stage
	play.Run
	// say is the prompt, and sayWhenSolved replaces it once the step is solved.
	say, sayWhenSolved string
	// nextButton is shown once the step has ended.
	nextButton templ.Component
}

func newStepView(ctx context.Context, run play.Run, action string) stepView {
	scene, rev := run.Scene, fmt.Sprint(run.Rev)
	v := stepView{Run: run, stage: stage{
		board: board{seating: lessonSeating(ctx), rules: run.Lesson.Rules, table: scene.Table, turn: scene.Turn,
			marks: scene.Marks, touch: run.Step.Touch, input: scene.Input, previews: scene.Previews, rev: rev,
			clips: scene.Clips, autoplay: true, tapsAhead: scene.TapsAhead},
		action: action, fields: [][2]string{{"rev", rev}},
	}}
	if !scene.Ended {
		v.goalPictures = v.drawGoal(run.Step.Goal(), cmp.Or(scene.Ask.N, run.Step.Target()))
	}
	v.hostPlays, v.figure = true, figureIn(run.Step, scene)
	v.react()
	return v
}

// react chooses how Pip takes the latest action.
func (v *stepView) react() {
	switch {
	case v.endsAGame():
		v.pourOut()
	case v.Scene.State.Solved:
		v.reaction = toRightAnswer
	case v.wrong():
		v.reaction = toWrongAnswer
	case v.Scene.State.Help > 0:
		v.reaction = toHint
	}
	// A step that is merely reopened makes no sound.
	if v.Scene.Attempt == nil {
		v.reaction.sound = ""
	}
}

// endsAGame reports whether the step is a game with Pip, and that game is over.
func (v stepView) endsAGame() bool {
	playsOut := v.Step.Goal() == "finish" || v.Step.Goal() == "win"
	return playsOut && v.turn == engine.Nobody
}

// lostGame returns the moves of a whole game that Pip has just won, or nil.
func (v stepView) lostGame() []engine.Move {
	attempt := v.Scene.Attempt
	if v.Step.Goal() != "finish" || attempt == nil || v.winner != "far" {
		return nil
	}
	game, _ := engine.NewGame(v.rules, attempt.Position).Replay(attempt.Answer) // it has just been played
	return game.Moves()
}

func lessonView(ctx context.Context, run play.Run, progress tutorial.Progress) stepView {
	v := newStepView(ctx, run, StepURL(run.Lesson, run.Step))
	v.title, v.exit, v.exitIcon, v.exitLabel = lessonTitle(ctx, run.Lesson), paths.Learn, "map", t(ctx, "lesson.map")
	v.say, v.sayWhenSolved = stepWords(ctx, run.Step)
	v.steps, v.nextButton = v.dots(progress), finishLink(paths.LessonDone.Of(run.Lesson.ID))
	if next := v.following(); next != nil {
		v.nextButton = nextLink(StepURL(run.Lesson, next))
	}
	return v
}

// following returns the next step, or nil after the last.
func (v stepView) following() *tutorial.Step {
	if i := slices.Index(v.Lesson.Steps, v.Step) + 1; i < len(v.Lesson.Steps) {
		return v.Lesson.Steps[i]
	}
	return nil
}

// wrong reports a wrong answer. "Not sure" is no answer.
func (v stepView) wrong() bool {
	return v.Scene.Attempt != nil && v.Scene.Attempt.Verdict == tutorial.Wrong && !v.Scene.Attempt.Passed()
}

// justMissed reports whether a choice is the wrong answer that was just given.
func (v stepView) justMissed(choice int) bool {
	answer := fmt.Sprint(choice)
	if v.Scene.Input == tutorial.InputSide {
		answer = engine.Side(choice).String()
	}
	return v.wrong() && v.Scene.Attempt.Answer == answer
}

// stuck reports whether the learner needs help that the board does not give: no hand there shows what to tap.
func (v stepView) stuck() bool {
	pointed := slices.ContainsFunc(v.marks, func(m tutorial.Mark) bool { return m.Kind == tutorial.Point })
	return (v.Scene.State.Help > 0 || v.wrong() && v.Scene.State.Misses > 1) && !pointed
}

// asked is the prompt for the board as it now stands.
func (v stepView) asked(ctx context.Context) string {
	return cmp.Or(phraseText(ctx, v.Scene.Ask), v.say)
}

// feedback is what is said about the latest action, if anything.
func (v stepView) feedback(ctx context.Context) string {
	if v.Scene.Frame != nil {
		return v.captionText(ctx, *v.Scene.Frame)
	}
	return locale.Join(phraseText(ctx, v.Scene.Feedback), sentencesText(ctx, v.Scene.Details))
}

// solvedText is what is said once the step is solved.
func (v stepView) solvedText(ctx context.Context) string {
	return locale.Join(phraseText(ctx, v.Scene.Feedback), v.sayWhenSolved)
}

func phraseText(ctx context.Context, phrase tutorial.Phrase) string {
	if phrase.Key == "" {
		return ""
	}
	return t(ctx, phrase.Key, "n", phrase.N)
}

func sentencesText(ctx context.Context, sentences []tutorial.Sentence) string {
	texts := make([]string, len(sentences))
	for i, sentence := range sentences {
		texts[i] = t(ctx, sentence.Key, sentence.Args...)
	}
	return locale.Join(texts...)
}

// stepWords returns a step's prompt, and what is said once it is solved.
func stepWords(ctx context.Context, step *tutorial.Step) (say, sayWhenSolved string) {
	if step.Say != nil {
		return translated(ctx, step.Say), translated(ctx, step.Then)
	}
	if arithmetic, isSum := step.Arithmetic(); isSum {
		return sumQuestion(ctx, arithmetic, "number.hole-glowing"), sumWorking(ctx, arithmetic)
	}
	question := step.Question()
	return phraseText(ctx, question), t(ctx, "solved."+step.Goal(), "n", question.N)
}

// result is the score of a game that a step played to its end.
func (v stepView) result(ctx context.Context) string {
	// A move that was shown and taken back ended nothing.
	if n := len(v.clips); n > 0 && v.turn == engine.Nobody && v.clips[n-1].Move != nil {
		return v.voice(ctx).Status(v.clips[n-1].Move.After)
	}
	return ""
}
