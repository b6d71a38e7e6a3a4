package tutorial

import (
	"hash/crc32"
	"slices"

	"mancala/engine"
)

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
