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
	case find, winningLine, playOut:
		state := State{}
		for !state.Solved && s.name != "finish" {
			r, _ := s.goal.answer(s, state, s.goal.right(s, state)[0]) // a right answer is on offer
			state = r.state
		}
		d.Moves, d.Marks = state.Moves, s.goal.look(s, State{})
	default:
		d.Marks = s.goal.look(s, State{})
	}
	return d
}
