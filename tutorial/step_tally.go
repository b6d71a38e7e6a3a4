package tutorial

import (
	"errors"
	"slices"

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

// movesPastStore lists the moves that would earn an extra turn if passing the store were enough, and do not.
func movesPastStore(s *Step) []engine.Move {
	return slices.DeleteFunc(s.rules.Moves(s.start), func(m engine.Move) bool {
		return goesAgain(passingEarnsTurn.expectedOutcome(s.rules, s.start, m.Pit)) <= goesAgain(outcomeOf(m))
	})
}

func (q extraTurnTally) open(s *Step, scene *Scene) bool {
	right := q.right(s, scene.State)[0]
	scene.showPosition(s.start)
	scene.Input, scene.Marks = InputNumber, slices.Clone(s.marks)
	scene.Choices = choices(s, InputNumber, []int{right, right + len(movesPastStore(s))})
	return true
}

func (extraTurnTally) right(s *Step, _ State) []int { return []int{len(extraTurns(s.rules, s.start))} }

func (extraTurnTally) firstHint(s *Step, _ State) Phrase { return phrase("hint." + s.name) }

func (q extraTurnTally) hintMarks(s *Step, _ State) []Mark { return q.explain(s).marks }

func (extraTurnTally) explain(s *Step) explanation {
	var pits []engine.Cell
	for _, m := range extraTurns(s.rules, s.start) {
		pits = append(pits, origin(m))
	}
	if len(pits) == 0 {
		return explained(marked(Ring, learner.Store()), "work.no-extra-turn-pits")
	}
	return explained(append(marked(Ring, pits...), numbered(pits)...), "work.extra-turn-pits", "n", len(pits))
}

func (q extraTurnTally) answer(s *Step, state State, value int) (reply, error) {
	right := q.right(s, state)
	r, err := judge(s, state, value, right)
	if err != nil {
		return r, err
	}
	r.marks = slices.Concat(s.marks, q.explain(s).marks)
	if r.state.Solved {
		return r, nil
	}
	passing := movesPastStore(s)
	if value == right[0]+len(passing) && len(mistakesTested(s.rules, s.name, passing[0])) > 0 {
		r.attempt.Pit = passing[len(passing)-1].Pit
		r.miss([]Mistake{passingEarnsTurn})
		for _, m := range passing {
			r.marks = append(r.marks, Mark{origin(m), Cross, 0})
		}
	}
	r.details = q.explain(s).says
	return r, nil
}
