package tutorial

import (
	"slices"

	"mancala/engine"
)

// One move of a relay game can drop hundreds of seeds, so its puzzles keep to moves that a child can follow.

// adaptToRelays regrades a skill that was written for a game without them.
func (k *Skill) adaptToRelays() {
	switch k.Topic {
	case "landing":
		k.level = singleHandfulLevel
	case "extra-turn":
		// A relay can pass the store and still end in it, so no answer shows that passing was thought enough.
		k.level, k.probes = relaysToFollowLevel, nil
	case "capture":
		k.level = relaysToFollowLevel
	case "final-count", "chain", "defend":
		k.level = ifEasyToFollow(k.level)
	case "win":
		if k.Rules.Capture() == engine.CaptureNone {
			k.level = slowLineLevel
		}
		k.level = ifEasyToFollow(k.level)
	}
}

// slowLineLevel is lineLevel for a game with no captures, where a short win with one way to start is rare.
func slowLineLevel(s *Step) int {
	const tooLong = 7
	return grade(s.longestLine(State{}, tooLong), 1, 5, 6, tooLong)
}

// These bound the searches through a whole turn and to the end of a game, which grow very fast with relays.
// With no captures either, seeds leave the board one at a time, so an ending lasts longer still.
const mostSeedsInARelayTurn, mostSeedsToWinWithoutCaptures = 16, 9

// isTooBigToSearch reports a question that looks several moves ahead, in a relay game with many seeds in play.
func isTooBigToSearch(rules engine.Rules, g goal, p engine.Position) bool {
	if !rules.Relay() {
		return false
	}
	inPlay := p.Board().Row(learner) + p.Board().Row(rival)
	switch g := g.(type) {
	case find:
		return g.wholeTurn && inPlay > mostSeedsInARelayTurn
	case winningLine:
		return inPlay > mostSeedsToWin || rules.Capture() == engine.CaptureNone && inPlay > mostSeedsToWinWithoutCaptures
	}
	return false
}

// singleHandfulLevel leaves relays to their own skill. Such a move can end only in an
// empty pit or the store, so it needs enough empty pits that tapping one is still a guess.
func singleHandfulLevel(s *Step) int {
	const fewestEmpty = 3
	empty := 0
	for _, cell := range slices.Concat(rowOf(learner), rowOf(rival)) {
		empty += oneIf(s.start.Seeds(engine.Cell(cell)) == 0)
	}
	if s.moves[0].Count(engine.Relay) > 0 || empty < fewestEmpty {
		return 0
	}
	return handfulLevel(s)
}

// relaysToFollowLevel grades the move that is asked about, or asked for, by its relays.
func relaysToFollowLevel(s *Step) int {
	move := movesToFollow(s)[0]
	level := grade(move.Count(engine.Relay), 0, 1, 2, 4)
	return level * oneIf(move.Count(engine.Drop) <= 7*level)
}

// ifEasyToFollow keeps a puzzle's level only if every move of its answer is short.
func ifEasyToFollow(level func(*Step) int) func(*Step) int {
	const mostRelays, mostDrops = 2, 14
	isLong := func(m engine.Move) bool {
		return m.Count(engine.Relay) > mostRelays || m.Count(engine.Drop) > mostDrops
	}
	return func(s *Step) int {
		graded := level(s)
		if graded == 0 || slices.ContainsFunc(movesToFollow(s), isLong) {
			return 0
		}
		return graded
	}
}

// movesToFollow returns the move that a puzzle asks about or else the moves of an answer, with any replies.
func movesToFollow(s *Step) []engine.Move {
	if len(s.moves) > 0 {
		return s.moves
	}
	var state State
	for !state.Solved {
		r, _ := s.goal.answer(s, state, s.goal.right(s, state)[0]) // a right answer is on offer
		state = r.state
	}
	game, _ := s.game(state) // they have just been played
	return game.Moves()
}
