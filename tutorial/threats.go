package tutorial

import (
	"slices"

	"mancala/engine"
)

// passed gives the move to the other side, to see what they threaten.
func passed(rules engine.Rules, p engine.Position) engine.Position {
	other, _ := rules.NewPosition(p.Board(), p.Turn().Other()) // the same board is in play
	return other
}

func steals(m engine.Move) bool { return truth(m).stolen > 0 }

// raid returns a way for the side to move to capture from the other row this turn, or nil.
func raid(rules engine.Rules, p engine.Position) []engine.Move {
	moves := rules.Moves(p)
	if i := slices.IndexFunc(moves, steals); i >= 0 {
		return moves[i : i+1]
	}
	for _, m := range moves {
		if m.After.Turn() == p.Turn() {
			if rest := raid(rules, m.After); rest != nil {
				return append([]engine.Move{m}, rest...)
			}
		}
	}
	return nil
}

// escape returns a turn after which the other side cannot capture, or nil.
func escape(rules engine.Rules, p engine.Position) []engine.Move {
	for _, m := range rules.Moves(p) {
		if m.After.Turn() != p.Turn() {
			if raid(rules, m.After) == nil {
				return []engine.Move{m}
			}
		} else if rest := escape(rules, m.After); rest != nil {
			return append([]engine.Move{m}, rest...)
		}
	}
	return nil
}

// threatened lists the learner's pits that one move by the rival would capture.
func threatened(rules engine.Rules, p engine.Position) (cells []int) {
	for _, m := range rules.Moves(passed(rules, p)) {
		for _, cell := range cellsOf(m, engine.Capture) {
			if cell.Owner() != m.Mover() && !slices.Contains(cells, int(cell)) {
				cells = append(cells, int(cell))
			}
		}
	}
	return cells
}

func isSafe(rules engine.Rules, p engine.Position) bool { return raid(rules, p) == nil }

func threatens(rules engine.Rules, p engine.Position) bool {
	return !p.Over() && slices.ContainsFunc(rules.Moves(passed(rules, p)), steals)
}

func isTrap(rules engine.Rules, p engine.Position) bool { return !p.Over() && escape(rules, p) == nil }

// majority is the fewest seeds that are more than half.
func majority(p engine.Position) int {
	return (p.Board().Row(learner)+p.Board().Row(rival)+p.Score(learner)+p.Score(rival))/2 + 1
}

func hasMajority(_ engine.Rules, p engine.Position) bool { return p.Score(learner) >= majority(p) }

// stillNeeded is how far the learner is from a majority.
func stillNeeded(p engine.Position) int { return majority(p) - p.Score(learner) }
