package tutorial

import (
	"slices"

	"mancala/engine"
)

// Oware cannot be solved, so each of its goals is judged by what happens in one move, or in a move and the reply.

// owareGoals are the goals that only Oware has, or that it judges or explains in its own way.
var owareGoals = map[string]goal{
	"landing":      prediction{InputCell, func(o outcome) int { return int(o.landing()) }, explainOwareLanding},
	"captured":     prediction{InputNumber, func(o outcome) int { return o.captured }, explainOwareCapture},
	"capture":      find{score: func(o outcome) int { return min(1, o.captured) }},
	"target-house": tapOneOf(targetHouses),
	"feed":         feeding{},
	"finish":       guidedOware{},
}

// goalsSharedWithOware mean the same in Oware as in the other games.
var goalsSharedWithOware = []string{
	"watch", "sow", "own-pit", "other-pit", "own-store", "other-store", "threatened", "leader", "needed", "count",
	"first-drop", "other-score", "winner", "biggest-capture", "defend", "threaten", "trap", "majority",
}

// goalIn returns a game's goal of some name, or nil if the game has none.
func goalIn(rules engine.Rules, name string) goal {
	if rules.IsOware() && !slices.Contains(goalsSharedWithOware, name) {
		return owareGoals[name]
	}
	return goals[name]
}

// targetHouses lists the rival's houses that a last seed would capture, if one could reach them.
func targetHouses(s *Step) []int {
	return slices.DeleteFunc(rowOf(rival), func(cell int) bool {
		return !isTwoOrThree(s.start.Seeds(engine.Cell(cell)) + 1)
	})
}

func isTwoOrThree(seeds int) bool { return seeds == 2 || seeds == 3 }

// biggestCapture returns the most that the side to move can capture.
func biggestCapture(rules engine.Rules, p engine.Position) (most int) {
	for _, m := range rules.Moves(p) {
		most = max(most, m.Seeds(engine.Capture))
	}
	return most
}
