package tutorial

import (
	"math/rand/v2"

	"mancala/engine"
)

// The questions about one quantity: how many at a glance, one more, and one fewer.

const (
	frameRow, frameSize = 5, 10
	// mostInAPit is how many seeds a pit shows clearly. A larger number is put in the store.
	mostInAPit = 12
	mostDealt  = 2 * frameSize
)

func quantityLevel(n int) int { return grade(n, 2, 7, mostInAPit+1, mostDealt+1) }

// pitOrStore is one of the learner's pits or, for 0, their store.
func pitOrStore(pit int) engine.Cell {
	if pit == 0 {
		return learner.Store()
	}
	return learner.Pit(pit)
}

func dealGlance(board *engine.Board, random *rand.Rand) (pit int) {
	n := between(random, 2, mostDealt)
	if n <= mostInAPit {
		pit = between(random, 1, engine.Pits)
	}
	board[pitOrStore(pit)] = n
	return pit
}

// readGlance sees a number as two parts: a full frame or row and the rest, or else two halves.
func readGlance(_ engine.Rules, p engine.Position, pit int) sum {
	cell := pitOrStore(pit)
	n := p.Seeds(cell)
	first, spaces := n-n/2, frameSize-n
	switch {
	case n > frameSize:
		first, spaces = frameSize, 2*frameSize-n
	case n > frameRow:
		first = frameRow
	}
	return sum{
		level: quantityLevel(n), answer: n, hint: phrase("number.hint.how-many"),
		marks: []Mark{{cell, Glow, 0}, {cell, Unnumbered, 0}},
		slips: []slipAnswer{{"one-too-few", n - 1}, {"one-too-many", n + 1}, {"counts-spaces", spaces}, {"one-group", first}, {"one-group", n - first}},
		Arithmetic: Arithmetic{
			Ask:     sentence("number.ask.how-many"),
			Working: sentence("number.work.parts", "first", first, "second", n-first, "whole", n),
			Terms:   []Term{withheld(first), plus, withheld(n - first), equals, asked(n)},
			Frame:   TenFrame{Filled: first, Added: n - first},
		},
	}
}

func dealOneMore(board *engine.Board, random *rand.Rand) int {
	after, pit := between(random, 2, mostDealt), engine.Pits
	if after <= mostInAPit {
		pit = between(random, 1, engine.Pits-1)
	}
	board[learner.Pit(pit)], board[learner.Pit(pit).Next()] = 1, after-1
	return pit
}

// readOneMore sows a single seed into the next cell.
func readOneMore(rules engine.Rules, p engine.Position, pit int) sum {
	move, err := rules.Play(p, pit)
	if err != nil || move.Seeds(engine.Lift) != 1 {
		return sum{}
	}
	cell := move.Landing()
	before, after := p.Seeds(cell), boardAfterSowing(move)[cell]
	return sum{
		level: quantityLevel(after), answer: after, hint: Phrase{"number.hint.one-more", before},
		marks: []Mark{{cell, Glow, 0}, {origin(move), Ring, 0}}, moves: []engine.Move{move}, shown: firstDrop(move),
		slips: []slipAnswer{{"no-change", before}, {"goes-down", before - 1}, {"one-too-many", after + 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence("number.ask.one-more", "before", before),
			Working: sentence("number.work.one-more", "before", before, "after", after),
			Terms:   []Term{given(before), plus, given(1), equals, asked(after)},
			Frame:   TenFrame{Filled: before, Added: 1},
		},
	}
}

func dealOneFewer(board *engine.Board, random *rand.Rand) int {
	pit := between(random, 1, engine.Pits)
	board[learner.Pit(pit)] = between(random, 2, mostDealt)
	return pit
}

// readOneFewer lifts a handful and drops its first seed.
func readOneFewer(rules engine.Rules, p engine.Position, pit int) sum {
	move, err := rules.Play(p, pit)
	if err != nil {
		return sum{}
	}
	shown := firstDrop(move)
	before, after := move.Seeds(engine.Lift), shown[0].To().Hand
	return sum{
		level: quantityLevel(before), answer: after, hint: Phrase{"number.hint.one-fewer", before},
		marks: marked(Glow, origin(move)), moves: []engine.Move{move}, shown: shown,
		slips: []slipAnswer{{"no-change", before}, {"goes-up", before + 1}, {"one-too-few", after - 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence("number.ask.one-fewer", "before", before),
			Working: sentence("number.work.one-fewer", "before", before, "after", after),
			Terms:   []Term{given(before), minus, given(1), equals, asked(after)},
			Frame:   TenFrame{Filled: before, Removed: 1},
		},
	}
}

// firstDrop is a move as far as its first seed: the lift, and one drop.
func firstDrop(m engine.Move) []Clip { return []Clip{partOf(m, 0, 2)} }
