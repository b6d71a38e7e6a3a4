package tutorial

import (
	"errors"
	"slices"

	"mancala/engine"
)

// feeding asks for a house of Oware that reaches the rival's empty row. It is answered
// with a cell, since a choice among the legal moves could not be wrong.
type feeding struct{}

func (feeding) check(s *Step) error {
	if s.start.Turn() != learner || len(s.moves) > 0 || s.start.Board().Row(rival) > 0 {
		return errors.New("this goal needs South to move, North's row empty, and no moves")
	}
	return nil
}

func (feeding) open(s *Step, scene *Scene) bool {
	game, err := s.game(scene.State)
	scene.showPosition(game.Position())
	scene.Input, scene.Marks = InputCell, slices.Clone(s.marks)
	return err == nil && (scene.State.Solved || scene.State.Moves == "")
}

func (feeding) right(s *Step, _ State) (cells []int) {
	for _, pit := range s.rules.Legal(s.start) {
		cells = append(cells, int(learner.Pit(pit)))
	}
	return cells
}

func (feeding) firstHint(*Step, State) Phrase { return phrase("hint.feed") }

func (feeding) hintMarks(s *Step, _ State) []Mark {
	return pointAlong(s.rules, s.start, s.rules.Legal(s.start)[0])
}

func (feeding) explain(*Step) explanation { return explained(nil, "why.feed") }

func (g feeding) answer(s *Step, state State, value int) (reply, error) {
	r, err := judge(s, state, value, g.right(s, state))
	if err != nil {
		return r, err
	}
	tapped := engine.Cell(value)
	if !r.state.Solved {
		r.feedback = phrase("wrong.not-that")
		r.show(whyItDoesNotFeed(s.start, tapped))
		r.marks = append(r.marks, Mark{tapped, Cross, 0})
		return r, nil
	}
	game, _ := engine.NewGame(s.rules, s.start).Play(tapped.Pit()) // a right house is legal
	r.state.Moves, r.clips, r.attempt.Pit = game.Digits(), ClipsOf(game.Moves()...), tapped.Pit()
	return r, nil
}

func whyItDoesNotFeed(p engine.Position, tapped engine.Cell) explanation {
	if tapped.Owner() != learner || tapped.IsStore() || p.Seeds(tapped) == 0 {
		return explained(nil, "wrong.feed-from-own")
	}
	// The engine refuses the move, and so gives no path. It never leaves the row.
	var path []engine.Cell
	for house := tapped; len(path) < p.Seeds(tapped); house = house.Next() {
		path = append(path, house.Next())
	}
	return explained(numbered(path), "wrong.feed-short")
}
