package tutorial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mancala/engine"
)

// boardQuestion asks about the board as it stands.
type boardQuestion struct {
	input Input
	// aboutOnePit is set if it is about the one pit that the step marks.
	aboutOnePit bool
	answers     func(*Step) []int
	// explainWith is nil for a question that is answered on the board.
	explainWith func(*Step) explanation
}

func tapOneOf(answers func(*Step) []int) boardQuestion {
	return boardQuestion{input: InputCell, answers: answers}
}

func aboutBoard(input Input, answer func(engine.Position) int, explainWith func(*Step) explanation) boardQuestion {
	return boardQuestion{input, false, func(s *Step) []int { return []int{answer(s.start)} }, explainWith}
}

func aboutPit(input Input, answer func(engine.Position, engine.Cell) int, explainWith func(*Step) explanation) boardQuestion {
	return boardQuestion{input, true, func(s *Step) []int { return []int{answer(s.start, s.marks[0].Cell)} }, explainWith}
}

func (q boardQuestion) check(s *Step) error {
	if q.aboutOnePit && (len(s.marks) != 1 || s.marks[0].Cell.IsStore()) {
		return errors.New("this goal needs one pit to glow")
	}
	if len(q.answers(s)) == 0 {
		return errors.New("this question has no answer")
	}
	return nil
}

func (q boardQuestion) open(s *Step, scene *Scene) bool {
	scene.showPosition(s.start)
	scene.Input, scene.Marks = q.input, slices.Clone(s.marks)
	scene.Choices = choices(s, q.input, q.answers(s))
	return true
}

func (q boardQuestion) right(s *Step, _ State) []int { return q.answers(s) }

func (boardQuestion) firstHint(s *Step, _ State) Phrase { return phrase("hint." + s.name) }

func (q boardQuestion) hintMarks(s *Step, _ State) []Mark {
	if q.explainWith != nil {
		return q.explainWith(s).marks
	}
	if hasMark(s.marks, Point) {
		return nil // one hand is enough
	}
	return marked(Point, engine.Cell(q.answers(s)[0]))
}

func (q boardQuestion) explain(s *Step) explanation {
	if q.explainWith != nil {
		return q.explainWith(s)
	}
	return explained(nil, "why."+s.name)
}

func (q boardQuestion) answer(s *Step, state State, value int) (reply, error) {
	r, err := judge(s, state, value, q.answers(s))
	if err != nil {
		return r, err
	}
	if q.aboutOnePit {
		r.attempt.Goal += fmt.Sprintf(" cell=%d", s.marks[0].Cell)
	}
	switch {
	case r.state.Solved && q.explainWith == nil:
		r.marks = marked(Glow, engine.Cell(value))
	case r.state.Solved:
		r.marks = slices.Concat(s.marks, q.explainWith(s).marks)
	case q.explainWith == nil:
		r.marks = slices.Concat(s.marks, marked(Cross, engine.Cell(value)))
		r.details = []Sentence{sentence("hint." + s.name)}
	default:
		r.show(q.explainWith(s))
		r.marks = slices.Concat(s.marks, r.marks)
	}
	return r, nil
}

// judge compares an answer with the right ones, and says no more than whether it is one.
func judge(s *Step, state State, value int, right []int) (reply, error) {
	scene := s.scene(state)
	if scene.Input == InputCell && (value < 0 || value >= engine.Cells) ||
		scene.Input != InputCell && !slices.Contains(scene.Choices, value) {
		return reply{}, ErrNotOffered
	}
	attempt := &Attempt{Position: s.start, Goal: s.name, Answer: strconv.Itoa(value), Verdict: Wrong}
	if scene.Input == InputSide {
		attempt.Answer = engine.Side(value).String()
	}
	state.Solved = slices.Contains(right, value)
	if !state.Solved {
		return reply{state: state, attempt: attempt, feedback: phrase("wrong.not-quite")}, nil
	}
	attempt.Verdict = Right
	return reply{state: state, attempt: attempt, feedback: phrase("right.yes")}, nil
}
