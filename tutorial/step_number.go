package tutorial

import "slices"

// numberGoal asks a step's sum. Only puzzles have one, so lesson files cannot name it.
type numberGoal struct{}

func (numberGoal) check(*Step) error { return nil }

func (numberGoal) open(s *Step, scene *Scene) bool {
	scene.showPosition(s.start)
	if scene.State.Solved && len(s.sum.shown) > 0 {
		scene.Table = s.sum.shown[0].To()
	}
	scene.Input, scene.Marks = InputNumber, slices.Clone(s.sum.marks)
	scene.Choices = choices(s, InputNumber, s.sum.likelyAnswers())
	return true
}

func (numberGoal) right(s *Step, _ State) []int { return []int{s.sum.answer} }

func (numberGoal) firstHint(s *Step, _ State) Phrase { return s.sum.hint }

func (numberGoal) hintMarks(s *Step, _ State) []Mark { return slices.Clone(s.sum.counting) }

func (q numberGoal) explain(s *Step) explanation {
	return explanation{q.hintMarks(s, State{}), []Sentence{s.sum.Working}}
}

func (q numberGoal) answer(s *Step, state State, value int) (reply, error) {
	r, err := judge(s, state, value, q.right(s, state))
	if err != nil {
		return r, err
	}
	r.attempt.Pit = s.sum.pit
	r.marks = slices.Concat(s.sum.marks, s.sum.counting)
	if r.state.Solved || s.OneTry {
		r.marks = slices.DeleteFunc(r.marks, Mark.Hides)
	}
	if r.state.Solved {
		r.clips = s.sum.shown
		return r, nil
	}
	r.details = []Sentence{sentence(s.sum.hint.Key, "n", s.sum.hint.N)}
	if slip := s.sum.slipGiving(value); slip != "" {
		r.attempt.Goal += slipDetail + slip
		r.details = []Sentence{sentence("slip."+slip, "answer", value)}
	}
	// With no second try, advice is of no use, and the answer is.
	if s.OneTry {
		r.details = []Sentence{s.sum.Working}
	}
	return r, nil
}
