package tutorial

import "mancala/engine"

const learner, rival = engine.South, engine.North

// goals are what a lesson file can ask for, by name.
var goals = map[string]goal{
	"watch": watch{},
	"sow":   sowByHand{},

	"own-pit":     aboutBoard(InputCell, func(*Step) []int { return rowOf(learner) }),
	"other-pit":   aboutBoard(InputCell, func(*Step) []int { return rowOf(rival) }),
	"own-store":   aboutBoard(InputCell, func(*Step) []int { return []int{int(learner.Store())} }),
	"other-store": aboutBoard(InputCell, func(*Step) []int { return []int{int(rival.Store())} }),
	"leader":      aboutBoard(InputSide, func(s *Step) []int { return []int{int(s.start.Board().Leader())} }),
	"opposite":    aboutPointed(InputCell, func(_ *Step, c engine.Cell) int { return int(c.Opposite()) }),
	"count":       aboutPointed(InputNumber, func(s *Step, c engine.Cell) int { return s.start.Seeds(c) }),
	"stops":       aboutPointed(InputNumber, func(_ *Step, c engine.Cell) int { return int(c.Owner().Store() - c) }),
	"threatened":  aboutBoard(InputCell, threatened),
	"needed":      aboutBoard(InputNumber, func(s *Step) []int { return []int{majority(s.start) - s.start.Score(learner)} }),

	"extra-turn-pits": extraTurnTally{},

	"first-drop":  prediction{InputCell, func(o outcome) int { return int(o.taps[1]) }},
	"landing":     prediction{InputCell, func(o outcome) int { return int(o.landing()) }},
	"next-turn":   prediction{InputSide, func(o outcome) int { return int(o.next) }},
	"captured":    prediction{InputNumber, func(o outcome) int { return o.captured }},
	"own-score":   prediction{InputNumber, func(o outcome) int { return o.board[learner.Store()] }},
	"other-score": prediction{InputNumber, func(o outcome) int { return o.board[rival.Store()] }},
	"winner":      prediction{InputSide, winnerIfOver},
	"relays":      prediction{InputNumber, func(o outcome) int { return o.relays }},

	"winning-score": prediction{InputNumber, winningScore},

	"extra-turn":      find{score: goesAgain},
	"chain":           find{score: goesAgain, wholeTurn: true},
	"capture":         find{score: func(o outcome) int { return min(1, o.stolen) }},
	"biggest-capture": find{score: func(o outcome) int { return o.captured }},
	"relay":           find{score: func(o outcome) int { return min(1, o.relays) }},
	"bank":            find{score: func(o outcome) int { return o.banked }, wholeTurn: true},
	"go-out":          find{score: func(o outcome) int { return oneIf(winnerIfOver(o) == int(learner)) }, wholeTurn: true},

	"defend":   find{wholeTurn: true, achieves: isSafe, refute: raid},
	"threaten": find{wholeTurn: true, achieves: threatens},
	"trap":     find{wholeTurn: true, achieves: isTrap, refute: escape},
	"majority": find{wholeTurn: true, achieves: hasMajority},

	"winning-line": winningLine{},
	"finish":       playOut{},
	"win":          playOut{mustWin: true},
}

func goesAgain(o outcome) int { return oneIf(o.next == learner) }

func winnerIfOver(o outcome) int {
	if o.next != engine.Nobody {
		return -1
	}
	return int(o.winner)
}

func winningScore(o outcome) int {
	if o.winner == rival {
		return o.board[rival.Store()]
	}
	return o.board[learner.Store()]
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func rowOf(side engine.Side) []int {
	var cells []int
	for pit := 1; pit <= engine.Pits; pit++ {
		cells = append(cells, int(side.Pit(pit)))
	}
	return cells
}
