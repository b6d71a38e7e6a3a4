package tutorial

import (
	"math/rand/v2"

	"mancala/engine"
)

// The questions about two quantities: adding a capture, comparing the stores, and a hidden part.

// mostHops is the largest gap that a phone's number line can number.
const mostHops = 9

func dealCapture(board *engine.Board, random *rand.Rand) int {
	total := between(random, 3, mostDealt)
	captured := between(random, 2, min(total-1, frameSize))
	pit := between(random, 1, engine.Pits-1)
	landing := between(random, pit+1, engine.Pits)
	board[learner.Pit(pit)], board[learner.Pit(landing)] = landing-pit, 0
	board[learner.Pit(landing).Opposite()], board[learner.Store()] = captured-1, total-captured
	return pit
}

// readCapture takes a move that adds nothing to the store but its capture.
func readCapture(rules engine.Rules, p engine.Position, pit int) sum {
	move, err := rules.Play(p, pit)
	if err != nil || !move.Steals() || move.After.Over() {
		return sum{}
	}
	had, captured, total := p.Score(learner), move.Seeds(engine.Capture), move.After.Score(learner)
	if had == 0 || had+captured != total {
		return sum{}
	}
	return sum{
		level: grade(total, 3, 8, 13, mostDealt+1), answer: total, hint: Phrase{"number.hint.count-on", had},
		marks: []Mark{{origin(move), Glow, 0}, {learner.Store(), Ring, 0}}, moves: []engine.Move{move}, shown: ClipsOf(move),
		slips: []slipAnswer{{"counts-on-short", total - 1}, {"capture-only", captured}, {"store-only", had},
			{"drops-the-ten", total - frameSize}, {"one-too-many", total + 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence("number.ask.store-after-capture", "had", had, "captured", captured),
			Working: sentence("number.work.parts", "first", had, "second", captured, "whole", total),
			Terms:   []Term{given(had), plus, given(captured), equals, asked(total)},
			Frame:   TenFrame{Filled: had, Added: captured},
		},
	}
}

func dealStores(board *engine.Board, random *rand.Rand) int {
	larger := between(random, 2, mostDealt)
	smaller := larger - between(random, 1, min(larger-1, mostHops))
	board[learner.Store()], board[rival.Store()] = larger, smaller
	if random.IntN(2) == 0 {
		board[learner.Store()], board[rival.Store()] = smaller, larger
	}
	return 0
}

func readDifference(_ engine.Rules, p engine.Position, pit int) sum {
	larger, smaller := max(p.Score(learner), p.Score(rival)), min(p.Score(learner), p.Score(rival))
	gap := larger - smaller
	if pit != 0 || smaller == 0 || gap == 0 || gap > mostHops {
		return sum{}
	}
	ask := "number.ask.you-lead"
	if p.Board().Leader() == rival {
		ask = "number.ask.pip-leads"
	}
	return sum{
		level: grade(larger, 2, 7, frameSize+1, mostDealt+1), answer: gap, hint: Phrase{"number.hint.hops", smaller},
		marks: marked(Glow, learner.Store(), rival.Store()),
		slips: []slipAnswer{{"one-store", larger}, {"counts-both-ends", gap + 1}, {"adds-stores", larger + smaller},
			{"one-store", smaller}, {"one-too-few", gap - 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence(ask, "larger", larger, "smaller", smaller),
			Working: sentence("number.work.difference", "larger", larger, "smaller", smaller, "gap", gap),
			Terms:   []Term{given(larger), minus, given(smaller), equals, asked(gap)},
			Line:    NumberLine{From: smaller, To: larger},
		},
	}
}

func dealParts(board *engine.Board, random *rand.Rand) int {
	whole, pit := between(random, 3, mostDealt), between(random, 1, engine.Pits-1)
	hidden := between(random, max(1, whole-mostInAPit), min(whole-1, mostInAPit))
	board[learner.Pit(pit)], board[learner.Pit(pit+1)] = whole-hidden, hidden
	return pit
}

// readHiddenPart covers the pit after the one that is named.
func readHiddenPart(_ engine.Rules, p engine.Position, pit int) sum {
	if pit == 0 || pit == engine.Pits {
		return sum{}
	}
	open, covered := learner.Pit(pit), learner.Pit(pit+1)
	seen, hidden := p.Seeds(open), p.Seeds(covered)
	if seen == 0 || hidden == 0 {
		return sum{}
	}
	whole := seen + hidden
	return sum{
		level: grade(whole, 3, 7, frameSize+1, mostDealt+1), answer: hidden, hint: Phrase{"number.hint.fill", whole},
		marks: []Mark{{open, Glow, 0}, {covered, Glow, 0}, {covered, Covered, 0}},
		slips: []slipAnswer{{"gives-whole", whole}, {"gives-seen-part", seen}, {"adds-whole-and-part", whole + seen},
			{"one-too-many", hidden + 1}, {"one-too-few", hidden - 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence("number.ask.hidden-part", "whole", whole, "seen", seen),
			Working: sentence("number.work.parts", "first", seen, "second", hidden, "whole", whole),
			Terms:   []Term{given(seen), plus, asked(hidden), equals, given(whole)},
			Frame:   TenFrame{Filled: seen, Missing: hidden},
		},
	}
}
