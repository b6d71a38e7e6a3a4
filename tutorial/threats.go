package tutorial

import (
	"slices"

	"mancala/engine"
)

// withTurnPassed gives the move to the other side, to see what they threaten.
func withTurnPassed(rules engine.Rules, p engine.Position) engine.Position {
	other, _ := rules.NewPosition(p.Board(), p.Turn().Other()) // the same board is in play
	return other
}

// captureLine returns a way for the side to move to capture from the other row this turn, or nil.
func captureLine(rules engine.Rules, p engine.Position) []engine.Move {
	moves := rules.Moves(p)
	if i := slices.IndexFunc(moves, engine.Move.Steals); i >= 0 {
		return moves[i : i+1]
	}
	for _, m := range moves {
		if m.After.Turn() == p.Turn() {
			if rest := captureLine(rules, m.After); rest != nil {
				return append([]engine.Move{m}, rest...)
			}
		}
	}
	return nil
}

// safeTurn returns a turn after which the other side cannot capture, or nil.
func safeTurn(rules engine.Rules, p engine.Position) []engine.Move {
	for _, m := range rules.Moves(p) {
		if m.After.Turn() != p.Turn() {
			if captureLine(rules, m.After) == nil {
				return []engine.Move{m}
			}
		} else if rest := safeTurn(rules, m.After); rest != nil {
			return append([]engine.Move{m}, rest...)
		}
	}
	return nil
}

// threatened lists the learner's pits that one move by the rival would capture.
func threatened(rules engine.Rules, p engine.Position) (cells []int) {
	for _, m := range rules.Moves(withTurnPassed(rules, p)) {
		for _, cell := range cellsOf(m, engine.Capture) {
			if cell.Owner() != m.Mover() && !slices.Contains(cells, int(cell)) {
				cells = append(cells, int(cell))
			}
		}
	}
	return cells
}

func isSafe(rules engine.Rules, p engine.Position) bool { return captureLine(rules, p) == nil }

func threatens(rules engine.Rules, p engine.Position) bool {
	return !p.Over() && slices.ContainsFunc(rules.Moves(withTurnPassed(rules, p)), engine.Move.Steals)
}

func isTrap(rules engine.Rules, p engine.Position) bool {
	return !p.Over() && safeTurn(rules, p) == nil
}

// majority is the fewest seeds that are more than half.
func majority(p engine.Position) int {
	return (p.Board().Row(learner)+p.Board().Row(rival)+p.Score(learner)+p.Score(rival))/2 + 1
}

func hasMajority(_ engine.Rules, p engine.Position) bool { return p.Score(learner) >= majority(p) }

// stillNeeded is how far the learner is from a majority.
func stillNeeded(p engine.Position) int { return majority(p) - p.Score(learner) }
