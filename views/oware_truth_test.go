package views

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/tutorial"
)

// handSown is a house of Oware sown by counting round the twelve, without the engine.
type handSown struct {
	// houses are the learner's six and then Pip's, as the last seed falls.
	houses     [12]int
	from, last int
	seeds      int
	chain      []int
	takesAll   bool
}

func sowByHand(board engine.Board, from int) handSown {
	h := handSown{houses: [12]int(slices.Concat(board[:6], board[7:13])), from: from, last: from}
	h.seeds, h.houses[from] = h.houses[from], 0
	for hand := h.seeds; hand > 0; {
		h.last = (h.last + 1) % 12
		if h.last != from {
			h.houses[h.last]++
			hand--
		}
	}
	side, row := 6*(1-from/6), 0
	for house := h.last; house >= side && house < side+6 && (h.houses[house] == 2 || h.houses[house] == 3); house-- {
		h.chain = append(h.chain, h.houses[house])
	}
	for _, seeds := range h.houses[side : side+6] {
		row += seeds
	}
	h.takesAll = len(h.chain) > 0 && total(h.chain) == row
	return h
}

func total(numbers []int) (n int) {
	for _, number := range numbers {
		n += number
	}
	return n
}

func (h handSown) captures() bool { return len(h.chain) > 0 && !h.takesAll }

// beforeChain is the house that comes before those captured.
func (h handSown) beforeChain() int { return h.last - len(h.chain) }

// owareClaims are what Oware's replies say of the house that was chosen or asked about. N has the numbers in the words.
var owareClaims = []struct {
	words *regexp.Regexp
	holds func(h handSown, n []int) bool
}{
	{regexp.MustCompile(`last seed ma[kd]es? (\d+) on Pip’s side`), func(h handSown, n []int) bool { return h.captures() && slices.Equal(h.chain, n) }},
	{regexp.MustCompile(`Go back from the last seed: ([\d +]+) =`), func(h handSown, n []int) bool { return h.captures() && slices.Equal(h.chain, n) }},
	{regexp.MustCompile(`The house before will have (\d+)`), func(h handSown, n []int) bool {
		return h.beforeChain() >= 6 && h.houses[h.beforeChain()] == n[0]
	}},
	{regexp.MustCompile(`Your own side comes before it`), func(h handSown, _ []int) bool { return h.captures() && h.beforeChain() == 5 }},
	{regexp.MustCompile(`A grand slam captures nothing`), func(h handSown, _ []int) bool { return h.takesAll }},
	{regexp.MustCompile(`(?:lands|ends) on your own side`), func(h handSown, _ []int) bool { return h.last < 6 }},
	{regexp.MustCompile(`makes (\d+), not 2 or 3`), func(h handSown, n []int) bool { return h.houses[h.last] == n[0] && len(h.chain) == 0 }},
	{regexp.MustCompile(`The store is not a stop`), func(h handSown, _ []int) bool { return h.from+h.seeds >= 6 }},
	{regexp.MustCompile(`Jump over the house that you emptied\. It gets`), func(h handSown, _ []int) bool { return h.seeds >= 12 }},
	{regexp.MustCompile(`stops\. You jump over`), func(h handSown, _ []int) bool { return h.seeds >= 12 }},
	{regexp.MustCompile(`The chain stops at the cross`), func(h handSown, _ []int) bool {
		return h.captures() && slices.ContainsFunc(h.houses[6:max(6, h.beforeChain())], func(n int) bool { return n == 2 || n == 3 })
	}},
	{regexp.MustCompile(`so Pip gets none`), func(h handSown, _ []int) bool { return h.seeds > 0 && total(h.houses[6:]) == 0 }},
	{regexp.MustCompile(`Now Pip has (?:seeds|something) to play`), func(h handSown, _ []int) bool { return total(h.houses[6:]) > 0 }},
}

// foreignToOware are words for what only the other games have.
var foreignToOware = regexp.MustCompile(`(?i)\b(pits?|holes?|across|extra turn|go again|relay|best|jump over Pip)\b`)

func owareFaults(t *testing.T, m moment, used map[string]bool) (faults []string) {
	t.Helper()
	if !m.step.Rules().IsOware() {
		return nil
	}
	if word := foreignToOware.FindString(m.screen.words()); word != "" {
		faults = append(faults, "Oware has no "+word)
	}
	faults = append(faults, owareDefenceHintFaults(m)...)
	attempt := m.scene.Attempt
	if attempt == nil || m.step.Goal() == "watch" {
		return faults
	}
	from := attempt.Pit - 1
	if m.step.Goal() == "feed" {
		from = m.action.Value
	}
	for _, claim := range owareClaims {
		found := claim.words.FindStringSubmatch(m.screen.paragraphs()[0])
		if found == nil {
			continue
		}
		used[claim.words.String()] = true
		numbers := numbersIn(strings.Split(strings.Join(found[1:], ""), " + "))
		if !claim.holds(sowByHand(attempt.Position.Board(), from), numbers) {
			faults = append(faults, fmt.Sprintf("%q is untrue of house %d", found[0], from+1))
		}
	}
	return faults
}

// owareDefenceHintFaults checks that the right move does to each of Pip's captures what the hint says.
func owareDefenceHintFaults(m moment) (faults []string) {
	if m.step.Goal() != "defend" || m.action.Verb != tutorial.Hint {
		return nil
	}
	board, hint := m.scene.Table.Board, m.screen.paragraphs()[0]
	before, defence := slices.Concat(board[:6], board[7:13]), sowByHand(board, m.step.Solutions(m.scene.State)[0]-1)
	for house := 6; house < 12; house++ {
		attack := sowByHand(board, house)
		switch {
		case attack.seeds == 0 || !attack.captures():
		case strings.Contains(hint, "move them away") && defence.houses[attack.last] != 0,
			strings.Contains(hint, "Pip is aiming at") && defence.houses[attack.last] <= before[attack.last],
			strings.Contains(hint, "Pip would capture with") && defence.houses[house] <= before[house]:
			faults = append(faults, "the right move does not do what the hint says")
		}
	}
	return faults
}
