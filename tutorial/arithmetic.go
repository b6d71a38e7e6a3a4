package tutorial

import (
	"strconv"

	"mancala/engine"
)

// Arithmetic is the maths of a number puzzle: its words, its number sentence, and a ten-frame or a number line.
type Arithmetic struct {
	// Ask is the question. It leaves the argument "hole" to the page, since a marked pit glows on a screen and not on paper.
	// Working says why the answer is right.
	Ask, Working Sentence
	Terms        []Term
	// One of Frame and Line is the zero value.
	Frame TenFrame
	Line  NumberLine
}

// Term is a number or a sign in a number sentence.
type Term struct {
	Text string
	// Asked marks the answer, and Withheld a number on the way to it. Neither is shown until the puzzle has ended.
	Asked, Withheld bool
}

// TenFrame is dots in rows of five. Filled come first, then either Added dots or Missing places. The last Removed are crossed out.
type TenFrame struct{ Filled, Added, Missing, Removed int }

// NumberLine is the way from one number to a larger one, in single hops or, from 0, in laps.
type NumberLine struct {
	From, To int
	// Lap is the length of a lap, or 0.
	Lap int
}

// Arithmetic returns the maths of a number puzzle, or false for any other step.
func (s *Step) Arithmetic() (Arithmetic, bool) {
	if s == nil || s.sum == nil {
		return Arithmetic{}, false
	}
	return s.sum.Arithmetic, true
}

// The marks that keep an answer back. Unnumbered hides a cell's numeral, and Covered its seeds too.
const (
	Unnumbered MarkKind = "unnumbered"
	Covered    MarkKind = "covered"
)

// Hides reports whether the mark keeps a cell's count from the learner.
func (m Mark) Hides() bool { return m.Kind == Unnumbered || m.Kind == Covered }

// sum is a number question, worked out for one position.
type sum struct {
	Arithmetic
	level, answer, pit int
	// hint is the first hint.
	hint Phrase
	// slips are the usual wrong answers, the most telling first.
	slips []slipAnswer
	// mustOffer, unless it is 0, is a slip's answer that has to be among the buttons. The others are there if they fit.
	mustOffer int
	// marks are shown with the question. counting is added by a hint or a wrong answer.
	marks, counting []Mark
	// moves has the move that does the sum, if one does, and shown is the part of it that a right answer plays.
	moves []engine.Move
	shown []Clip
}

var plus, minus, times, equals = Term{Text: "+"}, Term{Text: "−"}, Term{Text: "×"}, Term{Text: "="}

func given(n int) Term    { return Term{Text: strconv.Itoa(n)} }
func asked(n int) Term    { return Term{Text: strconv.Itoa(n), Asked: true} }
func withheld(n int) Term { return Term{Text: strconv.Itoa(n), Withheld: true} }
