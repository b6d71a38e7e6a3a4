package tutorial

import (
	"slices"
	"strings"
)

// A number slip is a usual wrong answer to a sum. It says nothing about the rules of
// the game, so it is no Mistake, and is stored in an attempt's goal and not among its mistakes.

// slipAnswer is a slip's name, and the answer that it gives.
type slipAnswer struct {
	name   string
	answer int
}

// slipDetail comes before a slip's name in an attempt's goal.
const slipDetail = " slip="

// SlipIn returns the name of the number slip that an attempt's goal records, or "".
func SlipIn(goal string) string {
	_, name, _ := strings.Cut(goal, slipDetail)
	return name
}

// slipGiving returns the first slip that gives a wrong answer, or "".
func (s *sum) slipGiving(answer int) string {
	if i := slices.IndexFunc(s.slips, func(slip slipAnswer) bool { return slip.answer == answer }); i >= 0 {
		return s.slips[i].name
	}
	return ""
}

// likelyAnswers lists the right answer, then those of the slips.
func (s *sum) likelyAnswers() []int {
	likely := []int{s.answer}
	for _, slip := range s.slips {
		if slip.answer > 0 {
			likely = append(likely, slip.answer)
		}
	}
	return likely
}
