package tutorial

import (
	"hash/crc32"
	"slices"

	"mancala/engine"
)

const numbersOffered = 5

// choices lists the answers to offer as buttons. Likely holds the right number and then
// those that wrong rules give. Neighbouring numbers fill the rest, shifted by a
// hash of the step's id so that the right one is not always in the same place.
func choices(s *Step, input Input, likely []int) []int {
	if input == InputSide {
		return []int{int(learner), int(rival), int(engine.Nobody)}
	}
	if input != InputNumber {
		return nil
	}
	right, shuffle := likely[0], int(crc32.ChecksumIEEE([]byte(s.ID))%(numbersOffered*4))
	below := min(right, shuffle%numbersOffered)
	// Offer some numbers below the wrong rules' answers, or always tapping the first button would look like a wrong rule.
	for n, least := 1, slices.Min(likely); s.generated && n <= min(least, shuffle/numbersOffered%4); n++ {
		likely = append(likely, least-n)
	}
	slotsBelow, slotsAbove := below, numbersOffered-1-below
	for n := range numbersOffered {
		likely = append(likely, right-below+n)
	}
	numbers := []int{right}
	for _, n := range likely {
		slots := &slotsAbove
		if n < right {
			slots = &slotsBelow
		}
		// Wrong rules tend to give smaller numbers. A puzzle leaves one out rather than move the right answer from its place.
		if len(numbers) < numbersOffered && !slices.Contains(numbers, n) && (!s.generated || *slots > 0) {
			numbers = append(numbers, n)
			*slots--
		}
	}
	slices.Sort(numbers)
	return numbers
}
