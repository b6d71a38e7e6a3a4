package tutorial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mancala/engine"
)

// sowByHand has the learner tap each cell that a move lifts from or drops into.
type sowByHand struct{}

func (sowByHand) check(s *Step) error { return oneMove(s) }

func oneMove(s *Step) error {
	if len(s.moves) != 1 || s.start.Turn() != learner {
		return errors.New("this goal needs one move, by South")
	}
	return nil
}

// SeedBySeed cuts a move into what each tap sets off. The last takes in the
// capture, extra turn or sweep.
func SeedBySeed(m engine.Move) []Clip {
	var clips []Clip
	begin := 0
	for i, e := range m.Events {
		if !isTap(e) {
			continue
		}
		end := i + 1
		if !slices.ContainsFunc(m.Events[end:], isTap) {
			end = len(m.Events)
		}
		clips = append(clips, partOf(m, begin, end))
		begin = end
	}
	return clips
}

func (sowByHand) open(s *Step, scene *Scene) bool {
	move, at := s.moves[0], scene.State.At
	clips := SeedBySeed(move)
	if scene.State.Solved {
		scene.showPosition(move.After)
		return true
	}
	if at < 0 || at >= len(clips) {
		return false
	}
	scene.Input, scene.Table, scene.Turn, scene.TapsAhead = InputCell, clips[at].From, learner, true
	taps := outcomeOf(move).taps
	switch {
	case at == 0:
		scene.Marks = marked(Point, origin(move))
	case scene.Table.Hand == 0:
		scene.Marks, scene.Feedback = marked(Point, taps[at]), phrase("sow.relay")
	default:
		scene.Marks, scene.Feedback = marked(Glow, taps[at-1]), Phrase{"sow.next", scene.Table.Hand}
	}
	return true
}

func (sowByHand) right(s *Step, state State) []int {
	return []int{int(outcomeOf(s.moves[0]).taps[state.At])}
}

func (sowByHand) firstHint(s *Step, state State) Phrase {
	events := SeedBySeed(s.moves[0])[state.At].Events
	first := events[0]
	switch {
	case first.Kind == engine.Lift || first.Kind == engine.Relay:
		return phrase("hint.sow-lift")
	case first.Kind == engine.Skip:
		return phrase("hint.sow-skip")
	case first.Cell.IsStore():
		return phrase("hint.sow-store")
	}
	return phrase("hint.first-drop")
}

func (sowByHand) hintMarks(s *Step, state State) []Mark {
	return marked(Point, outcomeOf(s.moves[0]).taps[state.At])
}

func (g sowByHand) answer(s *Step, state State, value int) (reply, error) {
	if value < 0 || value >= engine.Cells {
		return reply{}, ErrNotOffered
	}
	move, at, tapped := s.moves[0], state.At, engine.Cell(value)
	taps := outcomeOf(move).taps
	r := reply{state: state, attempt: &Attempt{Position: s.start, Goal: fmt.Sprintf("%s tap=%d", s.name, at),
		Pit: move.Pit, Answer: strconv.Itoa(value), Verdict: Right}}
	if tapped != taps[at] {
		thought := append(slices.Clone(taps[:at]), tapped)
		r.marks, r.feedback = append(g.hintMarks(s, state), Mark{tapped, Cross, 0}), phrase("wrong.sow")
		r.miss(diagnose(s.rules, s.name, move, func(o outcome) bool {
			return len(o.taps) > at && slices.Equal(o.taps[:at+1], thought)
		}))
		return r, nil
	}
	r.clips = SeedBySeed(move)[at : at+1]
	r.state.At++
	r.state.Solved = r.state.At == len(taps)
	if !r.state.Solved {
		r.attempt = nil
	}
	return r, nil
}
