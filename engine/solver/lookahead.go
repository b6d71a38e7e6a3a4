// Package solver chooses moves: by looking ahead, and as the computer opponents do.
package solver

import "mancala/engine"

const unbounded = engine.MaxSeeds + 1

// Lookahead returns the best pits for the side to move and the margin that
// they lead to, depth moves on. It is exact if every line ends by then.
func Lookahead(rules engine.Rules, p engine.Position, depth int) (pits []int, margin int) {
	margin = -unbounded
	for _, pit := range rules.Legal(p) {
		after, _ := rules.After(p, pit) // the pit is legal
		switch value := search(rules, after, p.Turn(), depth-1, margin-1, unbounded); {
		case value > margin:
			pits, margin = []int{pit}, value
		case value == margin:
			pits = append(pits, pit)
		}
	}
	return pits, margin
}

// search is alpha-beta from one side's point of view, since turns do not alternate.
func search(rules engine.Rules, p engine.Position, side engine.Side, depth, floor, ceiling int) int {
	if depth <= 0 || p.Over() {
		return p.Margin(side)
	}
	// Pits near the store go first: they are most often best.
	for pit := engine.Pits; pit >= 1 && floor < ceiling; pit-- {
		after, err := rules.After(p, pit)
		if err != nil {
			continue
		}
		if value := search(rules, after, side, depth-1, floor, ceiling); p.Turn() == side {
			floor = max(floor, value)
		} else {
			ceiling = min(ceiling, value)
		}
	}
	if p.Turn() == side {
		return floor
	}
	return ceiling
}
