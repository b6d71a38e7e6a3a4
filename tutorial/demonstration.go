package tutorial

import "mancala/engine"

// Demonstration is a step with its answer, for a projector or an answer key.
type Demonstration struct {
	Start engine.Position
	// Moves show the answer. They are Given if the step itself names them.
	Moves string
	Given bool
	// Marks show the answer on the board as it starts.
	Marks []Mark
}

// Demonstrate works a step out.
func (s *Step) Demonstrate() Demonstration {
	d := Demonstration{Start: s.start, Given: len(s.moves) > 0}
	for _, m := range s.moves {
		d.Moves += string(rune('0' + m.Pit))
	}
	switch s.goal.(type) {
	case watch, sowByHand:
		d.Marks = countAlong(s.moves[0])
	case find, winningLine, playOut, guidedOware, feeding:
		state := State{}
		for !state.Solved && s.name != "finish" {
			r, _ := s.goal.answer(s, state, s.goal.right(s, state)[0]) // a right answer is on offer
			state = r.state
		}
		d.Moves, d.Marks = state.Moves, s.goal.hintMarks(s, State{})
	default:
		d.Marks = s.goal.hintMarks(s, State{})
	}
	return d
}

// explainer is a goal whose question has right answers, and can say why they are.
type explainer interface {
	explain(s *Step) explanation
}

// Explain says why the step's first answer is right, with marks for the board as it starts.
// It says nothing of a step that has no one question, such as a whole game.
func (s *Step) Explain() ([]Mark, []Sentence) {
	goal, explains := s.goal.(explainer)
	if !explains {
		return nil, nil
	}
	w := goal.explain(s)
	return w.marks, w.says
}

// ForAClass returns a step that a whole class can answer with one tap, or nil for a whole game.
// Of a move that is watched or sown, it asks where the last seed lands.
func (s *Step) ForAClass() *Step {
	switch s.goal.(type) {
	case watch, sowByHand:
		return &Step{ID: s.ID, Touch: s.Touch, rules: s.rules, start: s.start, name: "landing", goal: goalIn(s.rules, "landing"), moves: s.moves[:1], generated: true}
	case explainer:
		return s
	}
	return nil
}

// Question returns the prompt of a step that has no words of its own.
func (s *Step) Question() Phrase {
	switch {
	case s.start.Turn() == rival:
		return phrase("ask.landing-rival")
	case s.name == "landing" && s.moves[0].Count(engine.Relay) > 0:
		return phrase("ask.landing-relay")
	}
	return Phrase{"ask." + s.name, s.Target()}
}
