package tutorial

import (
	"iter"
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// owareSkills are in teaching order. Feeding is in no other game, so its id names none.
var owareSkills = []*Skill{
	{ID: "landing-in-oware", Topic: "landing", Rules: engine.Oware, Icon: "sow", Lesson: "oware-corner", Standards: []string{oneToOne},
		goal: "landing", level: handfulLevel,
		probes: []probe{{countsStart, "landing"}, {clockwise, "landing"}, {sowsIntoStore, "landing"}, {sowsEmptiedHouse, "landing"}}},
	{ID: "capture-in-oware", Topic: "capture", Rules: engine.Oware, Icon: "capture", Lesson: "oware-captures", Standards: []string{oneToOne},
		goal: "capture", level: whileGameGoesOn(owareCaptureLevel),
		probes: []probe{{capturesOwnSide, "captured"}, {capturesPastBreak, "captured"}, {takesGrandSlam, "captured"}}},
	{ID: "feed", Topic: "feed", Rules: engine.Oware, Icon: "feed", Lesson: "oware-feeding", Standards: []string{oneToOne, comparing},
		goal: "feed", level: whileGameGoesOn(feedingLevel)},
	{ID: "defend-in-oware", Topic: "defend", Rules: engine.Oware, Icon: "shield", Lesson: "oware-threats", Standards: []string{oneToOne},
		goal: "defend", level: whileGameGoesOn(owareDefenceLevel)},
}

// whileGameGoesOn makes no puzzle of a position in which a move ends the game, since that would matter more than the question.
func whileGameGoesOn(level func(*Step) int) func(*Step) int {
	return func(s *Step) int {
		if slices.ContainsFunc(s.rules.Moves(s.start), func(m engine.Move) bool { return m.After.Over() }) {
			return 0
		}
		return level(s)
	}
}

// owareCaptureLevel counts the moves that look like captures: they end on the rival's side, or make two or three on the learner's.
func owareCaptureLevel(s *Step) int {
	const mostSeedsToPredict = 8
	if len(s.moves) > 0 {
		return oneIf(s.moves[0].Seeds(engine.Lift) <= mostSeedsToPredict)
	}
	decoys := 0
	for _, m := range s.rules.Moves(s.start) {
		decoys += oneIf(!m.Steals() && (m.Landing().Owner() == rival || isTwoOrThree(m.After.Seeds(m.Landing()))))
	}
	level := min(Levels, max(1, decoys))
	return level * oneIf(movesToFollow(s)[0].Seeds(engine.Lift) <= 7*level)
}

// owareDefenceLevel is 1 for moving the threatened seeds away, 3 for spoiling the rival's aim, and 2 for the rest.
func owareDefenceLevel(s *Step) int {
	// A move that captures may be worth its risk, and the puzzle could not call it wrong.
	if len(threatened(s.rules, s.start)) == 0 || biggestCapture(s.rules, s.start) > 0 {
		return 0
	}
	switch owareDefenceIdea(s.rules, movesToFollow(s)[0]) {
	case "move-away":
		return 1
	case "spoil":
		return Levels
	}
	return 2
}

// feedingLevel is 1 if the fullest house feeds. Otherwise it is 2, or 3 if several houses fall just one seed short.
func feedingLevel(s *Step) int {
	const fewestHouses = 4
	feeder := s.start.Seeds(learner.Pit(s.rules.Legal(s.start)[0]))
	houses, asFull, oneShort := 0, 0, 0
	for pit := 1; pit <= engine.Pits; pit++ {
		seeds := s.start.Seeds(learner.Pit(pit))
		houses += oneIf(seeds > 0)
		asFull += oneIf(seeds >= feeder)
		oneShort += oneIf(seeds > 0 && pit+seeds == engine.Pits)
	}
	switch {
	case houses < fewestHouses || len(s.rules.Legal(s.start)) > 1:
		return 0 // a guess among the learner's houses would pay
	case asFull == 1:
		return 1
	case oneShort < 2:
		return 2
	}
	return Levels
}

// housesToAsk is pitsToAsk for Oware.
func (spec PuzzleSpec) housesToAsk(goal string, p engine.Position, wanted int) []int {
	q, predicts := goalIn(engine.Oware, goal).(prediction)
	if !predicts {
		if mayBeOwarePuzzle(goal, p, wanted) {
			return []int{0}
		}
		return nil
	}
	// Only a row of small houses can be captured whole.
	if spec.Probe == takesGrandSlam && slices.ContainsFunc(rowOf(rival), func(cell int) bool { return p.Seeds(engine.Cell(cell)) > 2 }) {
		return nil
	}
	return slices.DeleteFunc(engine.Oware.Legal(p), func(pit int) bool {
		after, _ := engine.Oware.After(p, pit) // it is legal
		if cell := engine.Cell(wanted); goal == "landing" && (cell.IsStore() || after.Seeds(cell) == p.Seeds(cell) && p.Seeds(cell) > 0) {
			return true
		}
		// Only the wrong rule about a lap is worth the trouble of following one.
		laps := p.Seeds(learner.Pit(pit)) >= 2*engine.Pits
		if spec.Probe != "" && laps != (spec.Probe == sowsEmptiedHouse) {
			return true
		}
		if spec.Probe == capturesPastBreak && !banksAnything(p, after) {
			return true
		}
		move, _ := engine.Oware.Play(p, pit)
		right := q.read(outcomeOf(move))
		if goal == "landing" && right != wanted {
			return true
		}
		return spec.Probe != "" && q.read(spec.Probe.expectedOutcome(engine.Oware, p, pit)) == right
	})
}

// mayBeOwarePuzzle is a quick test, with no events, that a pit could be the only answer to a goal that finds a move.
func mayBeOwarePuzzle(goal string, p engine.Position, wanted int) bool {
	legal := engine.Oware.Legal(p)
	if goal == "feed" {
		return learner.Pit(legal[0]) == engine.Cell(wanted)
	}
	const fewestMoves = 4
	if len(legal) < fewestMoves || !slices.Contains(legal, wanted) {
		return false
	}
	after, _ := engine.Oware.After(p, wanted) // it is legal
	if goal == "capture" {
		return banksAnything(p, after)
	}
	isSafe := func(pit int) bool {
		left, _ := engine.Oware.After(p, pit) // both pits are legal
		return !slices.ContainsFunc(engine.Oware.Legal(left), func(reply int) bool {
			after, _ := engine.Oware.After(left, reply)
			return banksAnything(left, after)
		})
	}
	return isSafe(wanted) && !slices.ContainsFunc(legal, func(pit int) bool { return pit != wanted && isSafe(pit) })
}

func banksAnything(before, after engine.Position) bool {
	return after.Score(before.Turn()) > before.Score(before.Turn())
}

// hungryPositions deals endings in which the rival's row is empty and one house reaches it. Random play seldom leads to those.
func hungryPositions(random *rand.Rand) iter.Seq[engine.Position] {
	return func(yield func(engine.Position) bool) {
		for {
			var board engine.Board
			for pit := 1; pit <= engine.Pits; pit++ {
				board[learner.Pit(pit)] = random.IntN(engine.Pits - pit + 1)
			}
			feeder := 1 + random.IntN(engine.Pits)
			board[learner.Pit(feeder)] = engine.Pits - feeder + 1 + random.IntN(3)
			captured := 2*engine.Pits*engine.Oware.Seeds() - board.Row(learner)
			board[learner.Store()] = captured/2 - 2 + random.IntN(5)
			board[rival.Store()] = captured - board[learner.Store()]
			p, err := engine.Oware.NewPosition(board, learner)
			if err == nil && !yield(p) {
				return
			}
		}
	}
}
