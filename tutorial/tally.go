package tutorial

import (
	"errors"

	"mancala/engine"
)

// extraTurnTally asks how many pits earn an extra turn. Unlike finding one,
// it gives each wrong rule a single answer.
type extraTurnTally struct{}

func (extraTurnTally) check(s *Step) error {
	if s.start.Turn() != learner {
		return errors.New("this goal needs South to move")
	}
	return nil
}

func (extraTurnTally) imagined(s *Step, k Mistake) (n int) {
	for _, pit := range s.rules.Legal(s.start) {
		n += goesAgain(k.imagine(s.rules, s.start, pit))
	}
	return n
}

func (q extraTurnTally) open(s *Step, scene *Scene) bool {
	scene.stand(s.start)
	scene.Input = InputNumber
	scene.Choices = choices(s, InputNumber, append(q.right(s, scene.State), q.imagined(s, passingEarnsTurn)))
	return true
}

func (q extraTurnTally) right(s *Step, state State) []int { return []int{len(q.look(s, state))} }

func (extraTurnTally) look(s *Step, _ State) (marks []Mark) {
	for _, m := range s.rules.Moves(s.start) {
		if m.Count(engine.ExtraTurn) > 0 {
			marks = append(marks, Mark{origin(m), Glow, 0})
		}
	}
	return marks
}

func (q extraTurnTally) answer(s *Step, state State, value int) (reply, error) {
	r, err := judge(s, state, value, q.right(s, state))
	if r.marks = q.look(s, state); err != nil || r.state.Solved {
		return r, err
	}
	r.feedback = phrase("wrong.extra-turn-pits")
	// A miscount seldom changes a total in a way of its own, so only this rule is read from it.
	for _, m := range s.rules.Moves(s.start) {
		if value == q.imagined(s, passingEarnsTurn) && goesAgain(passingEarnsTurn.imagine(s.rules, s.start, m.Pit)) > goesAgain(truth(m)) {
			r.attempt.Pit = m.Pit
			r.miss(m, []Mistake{passingEarnsTurn})
		}
	}
	return r, nil
}
