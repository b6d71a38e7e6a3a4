package views

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"mancala/engine"
	"mancala/internal/play"
	"mancala/tutorial"
)

// What a projector's page plays on arrival: the latest seed, or the whole of the latest move.
const (
	AnimateSeed = "seed"
	AnimateMove = "move"
)

// Projector is an exhibit, filling the screen. It names no pupil.
type Projector struct {
	Class Class
	play.Exhibit
	Animate string
}

// URL links to an exhibit.
func (p Projector) URL(query url.Values) string {
	return p.Class.url("/projector/show?") + query.Encode()
}

func (p Projector) urlWith(query url.Values, name, value string) string {
	query.Set(name, value)
	return p.URL(query)
}

func exhibitStage(ctx context.Context, e play.Exhibit) stage {
	s := stage{board: boardAt(e.Game.Rules(), e.Game.Position(), lessonSeating(ctx)), title: gameName(ctx, e.Game.Rules())}
	switch {
	case e.Lesson != nil:
		s.title, s.touch = lessonTitle(ctx, e.Lesson), e.Step.Touch
	case e.Skill != nil:
		s.title = skillName(ctx, e.Skill)
	}
	return s
}

func (s *stage) enlarge(ctx context.Context, class Class) {
	s.class, s.exit, s.exitIcon, s.exitLabel = "large", class.url("/projector"), "back", t(ctx, "action.go-back")
	s.steps = fullScreenButton()
}

func fieldsOf(query url.Values) (fields [][2]string) {
	for _, name := range slices.Sorted(maps.Keys(query)) {
		fields = append(fields, [2]string{name, query.Get(name)})
	}
	return fields
}

func (p Projector) stage(ctx context.Context) stage {
	s := exhibitStage(ctx, p.Exhibit)
	s.enlarge(ctx, p.Class)
	s.action, s.get, s.fields = p.Class.url("/projector/show"), true, fieldsOf(p.Here())
	if p.At > 0 {
		clip := p.Clips[p.At-1]
		if s.clips, s.autoplay = []tutorial.Clip{clip}, p.Animate != ""; p.Animate == AnimateMove && p.AtRest() {
			s.clips = tutorial.ClipsOf(p.Game.Moves()[len(p.Game.Moves())-1])
		}
		if !p.AtRest() {
			s.table, s.turn = clip.To(), clip.Mover
		}
	} else if p.Revealed {
		s.marks = p.Answer.Marks
	} else if p.Step != nil {
		s.marks = p.Step.Open(tutorial.State{}).Marks
	}
	if p.showsMistake() {
		s.marks, _ = p.Mistake.Illustrate(s.rules, p.Answer.Start, int(p.Answer.Moves[0]-'0')) // the answer's move is legal
	}
	if p.AtRest() && s.turn != engine.Nobody {
		s.input = tutorial.InputPit
	}
	return s
}

func (p Projector) showsMistake() bool {
	return p.Mistake != "" && p.Revealed && p.At == 0 && p.Answer.Given
}

// words returns the headline, and what goes under it.
func (p Projector) words(ctx context.Context, s stage) (headline, detail string) {
	if len(s.clips) > 0 {
		detail = s.tell(ctx, s.clips[0])
	}
	switch {
	case p.Mistake != "" && p.Revealed && p.At == 0:
		return t(ctx, "mistake."+string(p.Mistake)), t(ctx, "belief."+string(p.Mistake))
	case p.Finished():
		_, headline = stepWords(ctx, p.Step)
	case p.Step != nil && p.At == 0:
		headline, _ = stepWords(ctx, p.Step)
	case p.AtRest():
		headline = s.voice(ctx).Status(p.Game.Position())
	default:
		return detail, ""
	}
	return headline, detail
}

// stepWords returns a step's prompt, and what is said once it is solved.
func stepWords(ctx context.Context, step *tutorial.Step) (say, then string) {
	if step.Say != nil {
		return written(ctx, step.Say), written(ctx, step.Then)
	}
	return t(ctx, "ask."+step.Goal(), "n", step.Target()), t(ctx, "solved."+step.Goal(), "n", step.Target())
}

// another links to the lesson's next step, or to a new puzzle of the same kind, or is nil.
func (p Projector) another() url.Values {
	query := p.Query("", 0)
	if p.Lesson != nil {
		if i := slices.Index(p.Lesson.Steps, p.Step) + 1; i < len(p.Lesson.Steps) {
			query.Set("step", p.Lesson.Steps[i].ID)
			return query
		}
	} else if p.Skill != nil && !query.Has("puzzle") {
		query.Set("seed", fmt.Sprint(p.Seed+1))
		return query
	}
	return nil
}

// Poll is a question that a class has been asked, and each pupil's answer so far.
type Poll struct {
	play.Exhibit
	Asked int
	Votes map[int64]int
}

// Version changes with the question.
func (p Poll) Version() string { return fmt.Sprint(p.Asked) }

// Counts returns how many gave each answer.
func (p Poll) Counts() map[int]int {
	counts := map[int]int{}
	for _, answer := range p.Votes {
		counts[answer]++
	}
	return counts
}

func (p Poll) view(ctx context.Context) stepView {
	question, _ := p.Question()
	v := stepView{stage: exhibitStage(ctx, p.Exhibit), Run: play.Run{Scene: question.Scene}}
	if v.marks = question.Marks; question.Ask != "" {
		v.say = t(ctx, "ask."+question.Ask)
	} else {
		v.say, _ = stepWords(ctx, p.Step)
	}
	return v
}

// cellOf returns where an answer is on the board, if it is.
func (v stepView) cellOf(answer int) (engine.Cell, bool) {
	if v.Scene.Input == tutorial.InputPit {
		return v.turn.Pit(answer), true
	}
	return engine.Cell(answer), v.Scene.Input == tutorial.InputCell
}
