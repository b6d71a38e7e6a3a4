package classroom

import (
	"math"
	"slices"
)

// computer stands in a pair for the opponent of an odd one out.
const computer int64 = 0

type pair [2]int64

// meetings holds who has played whom.
type meetings map[pair]bool

func (m meetings) add(p pair) { m[p], m[pair{p[1], p[0]}] = true, true }

func (m meetings) repeats(pairs []pair) (n int) {
	for _, p := range pairs {
		if m[p] {
			n++
		}
	}
	return n
}

func (m meetings) allMet(players []int64) bool {
	for i, a := range players {
		if slices.ContainsFunc(players[:i], func(b int64) bool { return !m[pair{a, b}] }) {
			return false
		}
	}
	return true
}

func evened(players []int64) []int64 {
	if len(players)%2 == 1 {
		return append(slices.Clip(players), computer)
	}
	return players
}

// mostTries bounds the search for a round with no repeat, which may not exist.
const mostTries = 20_000

// neighbours pairs each player with the nearest in the order whom they have
// not met, with as few repeats as it can find.
func neighbours(ranked []int64, met meetings) []pair {
	var best []pair
	fewest, tries := math.MaxInt, 0
	var search func(left []int64, made []pair, repeats int)
	search = func(left []int64, made []pair, repeats int) {
		if len(left) == 0 {
			best, fewest = slices.Clone(made), repeats
			return
		}
		for cost, again := range []bool{false, true} {
			for i := 1; i < len(left) && repeats+cost < fewest && (best == nil || tries < mostTries); i++ {
				if next := (pair{left[0], left[i]}); met[next] == again {
					tries++
					search(slices.Concat(left[1:i], left[i+1:]), append(made, next), repeats+cost)
				}
			}
		}
	}
	search(evened(ranked), nil, 0)
	return best
}

// allAgainstAll follows the circle method while it fits, so that an unchanged
// group has met in the fewest rounds. After an arrival or a leaver it makes do.
func allAgainstAll(players []int64, met meetings) []pair {
	circle := slices.Sorted(slices.Values(evened(players)))
	for range len(circle) - 1 {
		var round []pair
		for i := range len(circle) / 2 {
			round = append(round, pair{circle[len(circle)-1-i], circle[i]})
		}
		if met.repeats(round) == 0 {
			return round
		}
		circle = slices.Concat(circle[:1], circle[2:], circle[1:2])
	}
	return neighbours(players, met)
}
