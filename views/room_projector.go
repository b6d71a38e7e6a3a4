package views

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/tutorial"
)

// What a projector's page plays on arrival: the latest seed, or the whole of the latest move.
const (
	AnimateSeed = "seed"
	AnimateMove = "move"
)

// Projector shows a lesson step, a puzzle or a position to the whole class. It names no pupil.
type Projector struct {
	Class Class
	play.Exhibit
	Animate string
	// Judgement is of the position at which the class has just chosen a move, if it has.
	Judgement coach.Judgement
}

// URL links to the projector, showing what the query describes.
func (p Projector) URL(query url.Values) string {
	return paths.ProjectorShow.Of(p.Class.ID) + "?" + query.Encode()
}

func (p Projector) urlWith(query url.Values, name, value string) string {
	query.Set(name, value)
	return p.URL(query)
}

func projectorStage(ctx context.Context, e play.Slide) stage {
	s := stage{board: boardAt(e.Game.Rules(), e.Game.Position(), lessonSeating(ctx)), title: gameName(ctx, e.Game.Rules())}
	switch {
	case e.Lesson != nil:
		s.title, s.touch = lessonTitle(ctx, e.Lesson), e.Step.Touch
	case e.Skill != nil:
		s.title, s.figure = skillName(ctx, e.Skill), figureOf(e.Step, false, e.Revealed || e.Verdict != nil || e.Finished())
	}
	return s
}

func (s *stage) fitProjector(ctx context.Context, class Class) {
	s.class, s.exit, s.exitIcon, s.exitLabel = "large", paths.Projector.Of(class.ID), "back", t(ctx, "action.go-back")
	s.steps = fullScreenButton()
}

func fieldsOf(query url.Values) (fields [][2]string) {
	for _, name := range slices.Sorted(maps.Keys(query)) {
		fields = append(fields, [2]string{name, query.Get(name)})
	}
	return fields
}

func (p Projector) stage(ctx context.Context) stage {
	s := projectorStage(ctx, p.Exhibit)
	s.fitProjector(ctx, p.Class)
	s.action, s.get, s.fields = paths.ProjectorShow.Of(p.Class.ID), true, fieldsOf(p.Here())
	if p.At > 0 {
		clip := p.Clips[p.At-1]
		s.clips = []tutorial.Clip{clip}
		s.autoplay = p.Animate != ""
		if p.Animate == AnimateMove && p.AtRest() {
			s.clips = tutorial.ClipsOf(p.Game.Moves()[len(p.Game.Moves())-1])
		}
		if !p.AtRest() {
			s.table, s.turn = clip.To(), clip.Mover
		}
	} else if p.Revealed {
		s.marks = p.answerMarks()
	} else if p.Step != nil {
		s.marks = p.Step.Open(tutorial.State{}).Marks
	}
	if p.Verdict != nil {
		p.markVerdict(&s)
	}
	// A board that can be played locks the houses that do not feed, which would give the answer away.
	asksWhatFeeds := p.Step != nil && p.Step.Goal() == "feed" && !p.Revealed && len(p.Game.Moves()) == 0
	if p.AtRest() && s.turn != engine.Nobody && !asksWhatFeeds {
		s.input = tutorial.InputPit
	}
	// The hand means "tap here to answer". On the projector a tap plays a move, which answers only a sowing step.
	if p.Step != nil && p.Step.Goal() != "sow" {
		s.marks = withoutHands(s.marks)
	}
	return s
}

func withoutHands(marks []tutorial.Mark) []tutorial.Mark {
	marks = slices.Clone(marks)
	for i := range marks {
		if marks[i].Kind == tutorial.Point {
			marks[i].Kind = tutorial.Ring
		}
	}
	return marks
}

// detailLine is a paragraph of the projector's panel, and the icon that ties it to a mark on the board.
type detailLine struct{ icon, text string }

// panelLines returns the headline, and what goes under it.
func (p Projector) panelLines(ctx context.Context, s stage) (headline string, details []detailLine) {
	if p.Verdict != nil {
		return p.verdictWords(ctx, s)
	}
	if len(s.clips) > 0 {
		details = []detailLine{{"", s.captionText(ctx, s.clips[0])}}
	}
	switch {
	case p.Revealed && p.At == 0 && p.Mistake != "":
		return t(ctx, "mistake."+string(p.Mistake)), p.answerLines(ctx, s)
	case p.Revealed && p.At == 0 && p.Step.ForAClass() != nil:
		headline, _ = stepWords(ctx, p.Step.ForAClass())
		details = p.answerLines(ctx, s)
	case p.Finished():
		_, headline = stepWords(ctx, p.Step)
	case p.Step != nil && p.At == 0:
		headline, _ = stepWords(ctx, p.Step)
	case p.AtRest():
		headline = s.voice(ctx).Status(p.Game.Position())
	default:
		return details[0].text, nil
	}
	return headline, details
}

// another links to the lesson's next step, to the next of a teacher's own puzzles, or to a new puzzle of the same kind, or is nil.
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
	return play.OwnSlides(strings.Fields(query.Get("then")))
}
