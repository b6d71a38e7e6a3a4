package tutorial

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"mancala/engine"
)

// boardQuestion asks about the board as it stands.
type boardQuestion struct {
	input   Input
	pointed bool // it is about the one cell that the step points at
	answers func(*Step) []int
}

func aboutBoard(input Input, answers func(*Step) []int) boardQuestion {
	return boardQuestion{input, false, answers}
}

func aboutPointed(input Input, answer func(*Step, engine.Cell) int) boardQuestion {
	return boardQuestion{input, true, func(s *Step) []int { return []int{answer(s, s.marks[0].Cell)} }}
}

func (q boardQuestion) check(s *Step) error {
	if q.pointed && (len(s.marks) != 1 || s.marks[0].Cell.IsStore()) {
		return errors.New("this goal needs to point at one pit")
	}
	if len(q.answers(s)) == 0 {
		return errors.New("this question has no answer")
	}
	return nil
}

func (q boardQuestion) open(s *Step, scene *Scene) bool {
	scene.stand(s.start)
	scene.Input, scene.Marks = q.input, slices.Clone(s.marks)
	scene.Choices = choices(s, q.input, q.answers(s))
	return true
}

func (q boardQuestion) right(s *Step, _ State) []int { return q.answers(s) }

func (q boardQuestion) look(s *Step, _ State) []Mark {
	switch {
	case q.input == InputCell:
		return marked(Point, engine.Cell(q.answers(s)[0]))
	case !q.pointed:
		return marked(Glow, learner.Store(), rival.Store())
	case s.name == "stops":
		var path []engine.Cell
		for c := s.marks[0].Cell; !c.IsStore(); c = c.Next() {
			path = append(path, c.Next())
		}
		return numbered(path)
	}
	return []Mark{{s.marks[0].Cell, Count, q.answers(s)[0]}}
}

func (q boardQuestion) answer(s *Step, state State, value int) (reply, error) {
	r, err := judge(s, state, value, q.answers(s))
	if err != nil {
		return r, err
	}
	if q.pointed {
		r.attempt.Goal += fmt.Sprintf(" cell=%d", s.marks[0].Cell)
	}
	if r.state.Solved {
		r.marks = tapMark(q.input, Glow, value)
	} else {
		r.marks, r.feedback = slices.Concat(s.marks, tapMark(q.input, Cross, value)), phrase("hint."+s.name)
	}
	return r, nil
}

// prediction asks how the step's move will turn out.
type prediction struct {
	input Input
	read  func(outcome) int
}

func (prediction) check(s *Step) error { return oneMove(s) }

func (q prediction) open(s *Step, scene *Scene) bool {
	move := s.moves[0]
	if scene.stand(s.start); scene.State.Solved {
		scene.stand(move.After)
	}
	likely := q.right(s, scene.State)
	if q.input == InputNumber {
		for _, mistake := range mistakes {
			likely = append(likely, q.read(mistake.imagine(s.rules, s.start, move.Pit)))
		}
	}
	scene.Input, scene.Choices = q.input, choices(s, q.input, likely)
	if s.name == "next-turn" {
		scene.Choices = scene.Choices[:2]
	}
	// A pointing hand asks for a tap, so the pit in question only glows.
	scene.Marks = append(marked(Glow, origin(move)), s.marks...)
	return true
}

func (q prediction) right(s *Step, _ State) []int { return []int{q.read(truth(s.moves[0]))} }

func (prediction) look(s *Step, _ State) []Mark {
	move := s.moves[0]
	taken := slices.Concat(cellsOf(move, engine.Capture), cellsOf(move, engine.Sweep))
	return append(marked(Glow, taken...), countAlong(move)...)
}

func (q prediction) answer(s *Step, state State, value int) (reply, error) {
	move := s.moves[0]
	r, err := judge(s, state, value, q.right(s, state))
	if err != nil {
		return r, err
	}
	if r.attempt.Pit = move.Pit; r.state.Solved {
		r.clips, r.marks = ClipsOf(move), tapMark(q.input, Glow, value)
		return r, nil
	}
	r.marks, r.feedback = q.look(s, state), phrase("wrong.count-along")
	r.miss(move, diagnose(s.rules, move, func(o outcome) bool { return q.read(o) == value }))
	r.marks = append(r.marks, Mark{origin(move), Glow, 0})
	return r, nil
}

// judge compares an answer with the right ones.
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
	if state.Solved = slices.Contains(right, value); state.Solved {
		attempt.Verdict = Right
	}
	return reply{state: state, attempt: attempt}, nil
}

func tapMark(input Input, kind MarkKind, value int) []Mark {
	if input != InputCell {
		return nil
	}
	return marked(kind, engine.Cell(value))
}

const numbersOffered = 5

// choices offers the right number, which comes first in likely, then those
// that wrong rules give, then neighbours. The neighbours start at a different
// distance in each step, so that the right one has no usual place.
func choices(s *Step, input Input, likely []int) []int {
	if input == InputSide {
		return []int{int(learner), int(rival), int(engine.Nobody)}
	}
	if input != InputNumber {
		return nil
	}
	right, shuffle := likely[0], int(crc32.ChecksumIEEE([]byte(s.ID))%(numbersOffered*4))
	below := min(right, shuffle%numbersOffered)
	// Nor may a wrong rule's answer always be the least, or tapping the first button would look like that rule.
	for n, least := 1, slices.Min(likely); s.generated && n <= min(least, shuffle/numbersOffered%4); n++ {
		likely = append(likely, least-n)
	}
	room := map[bool]int{true: below, false: numbersOffered - 1 - below}
	for n := range numbersOffered {
		likely = append(likely, right-below+n)
	}
	numbers := []int{right}
	for _, n := range likely {
		// A puzzle keeps its place even from a wrong rule's answer, since those tend to be less.
		if len(numbers) < numbersOffered && !slices.Contains(numbers, n) && (!s.generated || room[n < right] > 0) {
			numbers = append(numbers, n)
			room[n < right]--
		}
	}
	slices.Sort(numbers)
	return numbers
}
