package tutorial

import (
	"slices"

	"mancala/engine"
)

// prediction asks how the step's move will turn out.
type prediction struct {
	input       Input
	read        func(outcome) int
	explainWith func(engine.Move) explanation
}

func (prediction) check(s *Step) error { return oneMove(s) }

func (q prediction) open(s *Step, scene *Scene) bool {
	move := s.moves[0]
	scene.showPosition(s.start)
	if scene.State.Solved {
		scene.showPosition(move.After)
	}
	likely := q.right(s, scene.State)
	if q.input == InputNumber {
		for _, mistake := range mistakesToOffer(s) {
			likely = append(likely, q.read(mistake.expectedOutcome(s.rules, s.start, move.Pit)))
		}
	}
	scene.Input, scene.Choices = q.input, choices(s, q.input, likely)
	if s.name == "next-turn" {
		scene.Choices = scene.Choices[:2]
	}
	scene.Marks = s.markMove(move)
	return true
}

// mistakesToOffer lists the wrong rules whose answers go among a question's numbers.
func mistakesToOffer(s *Step) []Mistake {
	if s.rules.IsOware() {
		return owareMistakesTested(s.name)
	}
	return mistakes[:slices.Index(mistakes, sowsIntoStore)]
}

func (q prediction) right(s *Step, _ State) []int { return []int{q.read(outcomeOf(s.moves[0]))} }

func (prediction) firstHint(s *Step, _ State) Phrase {
	if s.name == "landing" && s.moves[0].Count(engine.Relay) > 0 {
		return phrase("hint.landing-relay")
	}
	return phrase("hint." + s.name)
}

func (q prediction) hintMarks(s *Step, _ State) []Mark { return q.explain(s).marks }

func (q prediction) explain(s *Step) explanation { return q.explainWith(s.moves[0]) }

func (q prediction) answer(s *Step, state State, value int) (reply, error) {
	move := s.moves[0]
	r, err := judge(s, state, value, q.right(s, state))
	if err != nil {
		return r, err
	}
	r.attempt.Pit = move.Pit
	if r.state.Solved {
		r.clips = ClipsOf(move)
		if q.input == InputCell {
			r.marks = marked(Glow, engine.Cell(value))
		}
		return r, nil
	}
	r.show(q.explainWith(move))
	r.miss(diagnose(s.rules, s.name, move, func(o outcome) bool { return q.read(o) == value }))
	if q.input == InputCell {
		r.showPath(move, engine.Cell(value))
	} else {
		r.clips = ClipsOf(move)
	}
	r.marks = slices.Concat(s.markMove(move), r.marks)
	return r, nil
}

// showPath answers a tap on a cell where the seed does not fall.
func (r *reply) showPath(m engine.Move, tapped engine.Cell) {
	if fits := r.attempt.Mistakes; len(fits) > 0 {
		r.marks = fits[0].marksWhereWrong(m)
		return
	}
	r.marks = append(r.marks, Mark{tapped, Cross, 0})
	// Numbers alone cannot show a second handful, or a second time round.
	if m.Count(engine.Relay) > 0 || len(countAlong(m)) < len(m.Path()) {
		r.clips = ClipsOf(m)
	} else if r.attempt.Goal == "landing" {
		r.feedback, r.details = phrase("wrong.count-along"), nil
	}
}
