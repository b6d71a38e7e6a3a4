package rulesheet

import "mancala/engine"

// Reading is a point of Oware that clubs disagree on, and some moves that show how it is played here.
type Reading struct {
	Topic string
	Game  engine.Game
}

// OwareReadings plays out the grand slam, and a cycle.
func OwareReadings(rules engine.Rules) []Reading {
	played := func(board engine.Board, moves string) engine.Game {
		// Each board is a live one, and its moves are legal.
		start, _ := rules.NewPosition(board, engine.South)
		game, _ := engine.NewGame(rules, start).Replay(moves)
		return game
	}
	return []Reading{
		{"grand-slam", played(engine.Board{0, 2, 0, 1, 0, 3, 19, 2, 1, 1, 0, 0, 0, 19}, "6")},
		{"cycle", played(engine.Board{0, 0, 0, 0, 0, 1, 23, 0, 0, 0, 0, 0, 1, 23}, "661122334455")},
	}
}
