package tutorial

import "mancala/engine"

const learner, rival = engine.South, engine.North

// goal is a kind of lesson step. Each kind has a file of its own, named step_*.go.
type goal interface {
	// check refuses a step that is written wrongly for the goal.
	check(s *Step) error
	// open sets out the scene for its State, which may be from an older
	// version of the step; it reports whether that state is possible.
	open(s *Step, scene *Scene) bool
	// right lists the answers that bring the goal nearer.
	right(s *Step, state State) []int
	// firstHint returns the first hint. It must lead to one of the right answers.
	firstHint(s *Step, state State) Phrase
	// hintMarks returns the marks of the second hint.
	hintMarks(s *Step, state State) []Mark
	// answer judges a learner's answer, and gives the state that follows.
	answer(s *Step, state State, value int) (reply, error)
}

// goals are what a lesson file can ask for, by name. Oware has some of these, and some of its own: see goalIn.
var goals = map[string]goal{
	"watch": watch{},
	"sow":   sowByHand{},

	"own-pit":     tapOneOf(func(*Step) []int { return rowOf(learner) }),
	"other-pit":   tapOneOf(func(*Step) []int { return rowOf(rival) }),
	"own-store":   tapOneOf(func(*Step) []int { return []int{int(learner.Store())} }),
	"other-store": tapOneOf(func(*Step) []int { return []int{int(rival.Store())} }),
	"threatened":  tapOneOf(func(s *Step) []int { return threatened(s.rules, s.start) }),
	"leader":      aboutBoard(InputSide, func(p engine.Position) int { return int(p.Board().Leader()) }, explainLeader),
	"needed":      aboutBoard(InputNumber, stillNeeded, explainNeeded),
	"opposite":    aboutPit(InputCell, func(_ engine.Position, c engine.Cell) int { return int(c.Opposite()) }, nil),
	"count":       aboutPit(InputNumber, engine.Position.Seeds, explainCount),
	"stops":       aboutPit(InputNumber, func(_ engine.Position, c engine.Cell) int { return int(c.Owner().Store() - c) }, explainStops),

	"extra-turn-pits": extraTurnTally{},

	"first-drop":  prediction{InputCell, func(o outcome) int { return int(o.taps[1]) }, explainFirstDrop},
	"landing":     prediction{InputCell, func(o outcome) int { return int(o.landing()) }, explainLanding},
	"next-turn":   prediction{InputSide, func(o outcome) int { return int(o.next) }, explainNextTurn},
	"captured":    prediction{InputNumber, func(o outcome) int { return o.captured }, explainCaptured},
	"own-score":   prediction{InputNumber, func(o outcome) int { return o.board[learner.Store()] }, explainOwnScore},
	"other-score": prediction{InputNumber, func(o outcome) int { return o.board[rival.Store()] }, explainOtherScore},
	"winner":      prediction{InputSide, winnerIfOver, explainBothScores},
	"relays":      prediction{InputNumber, func(o outcome) int { return o.relays }, explainRelays},

	"winning-score": prediction{InputNumber, winningScore, explainBothScores},

	"extra-turn":      find{score: goesAgain},
	"chain":           find{score: goesAgain, wholeTurn: true},
	"capture":         find{score: func(o outcome) int { return min(1, o.stolen) }},
	"biggest-capture": find{score: func(o outcome) int { return o.captured }},
	"relay":           find{score: func(o outcome) int { return min(1, o.relays) }},
	"bank":            find{score: func(o outcome) int { return o.banked }, wholeTurn: true},
	"go-out":          find{score: func(o outcome) int { return oneIf(winnerIfOver(o) == int(learner)) }, wholeTurn: true},

	"defend":   find{wholeTurn: true, achieves: isSafe, refute: captureLine},
	"threaten": find{wholeTurn: true, achieves: threatens},
	"trap":     find{wholeTurn: true, achieves: isTrap, refute: safeTurn},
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
