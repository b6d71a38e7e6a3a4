package tutorial

import "mancala/engine"

const learner, rival = engine.South, engine.North

// goals are what a lesson file can ask for, by name.
var goals = map[string]goal{
	"watch": watch{},
	"sow":   sowByHand{},

	"own-pit":     tapOneOf(func(*Step) []int { return rowOf(learner) }),
	"other-pit":   tapOneOf(func(*Step) []int { return rowOf(rival) }),
	"own-store":   tapOneOf(func(*Step) []int { return []int{int(learner.Store())} }),
	"other-store": tapOneOf(func(*Step) []int { return []int{int(rival.Store())} }),
	"threatened":  tapOneOf(func(s *Step) []int { return threatened(s.rules, s.start) }),
	"leader":      aboutBoard(InputSide, func(p engine.Position) int { return int(p.Board().Leader()) }, workLeader),
	"needed":      aboutBoard(InputNumber, stillNeeded, workNeeded),
	"opposite":    aboutPit(InputCell, func(_ engine.Position, c engine.Cell) int { return int(c.Opposite()) }, nil),
	"count":       aboutPit(InputNumber, engine.Position.Seeds, workCount),
	"stops":       aboutPit(InputNumber, func(_ engine.Position, c engine.Cell) int { return int(c.Owner().Store() - c) }, workStops),

	"extra-turn-pits": extraTurnTally{},

	"first-drop":  prediction{InputCell, func(o outcome) int { return int(o.taps[1]) }, workFirstDrop},
	"landing":     prediction{InputCell, func(o outcome) int { return int(o.landing()) }, workLanding},
	"next-turn":   prediction{InputSide, func(o outcome) int { return int(o.next) }, workNextTurn},
	"captured":    prediction{InputNumber, func(o outcome) int { return o.captured }, workCaptured},
	"own-score":   prediction{InputNumber, func(o outcome) int { return o.board[learner.Store()] }, workOwnScore},
	"other-score": prediction{InputNumber, func(o outcome) int { return o.board[rival.Store()] }, workOtherScore},
	"winner":      prediction{InputSide, winnerIfOver, workBothScores},
	"relays":      prediction{InputNumber, func(o outcome) int { return o.relays }, workRelays},

	"winning-score": prediction{InputNumber, winningScore, workBothScores},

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
