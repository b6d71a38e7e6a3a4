package tutorial

import (
	"slices"

	"mancala/engine"
)

// Example is a move that illustrates one rule, for a rules page.
type Example struct {
	// Topic names the rule, such as "sow", "capture-both" or "end-none".
	Topic string
	Move  engine.Move
	Marks []Mark
}

// Examples illustrates each rule that a game has, in teaching order.
func Examples(rules engine.Rules) []Example {
	var examples []Example
	add := func(topic string, pit int, board engine.Board) {
		// Every board below has seeds in both rows and in the pit played.
		p, _ := rules.NewPosition(board, learner)
		move, _ := rules.Play(p, pit)
		examples = append(examples, Example{topic, move, append(marked(Glow, origin(move)), countAlong(move)...)})
	}
	add("sow", 6, engine.Board{1, 2, 1, 2, 1, 4, 2, 2, 1, 0, 2, 1, 2, 2})
	add("extra-turn", 4, engine.Board{1, 2, 1, 3, 2, 1, 2, 2, 1, 1, 2, 1, 2, 2})
	if rules.Relay() {
		add("relay", 1, engine.Board{1, 1, 1, 0, 2, 1, 2, 2, 1, 0, 2, 1, 2, 2})
	}
	add("capture-"+string(rules.Capture()), 2, engine.Board{1, 2, 1, 0, 2, 1, 2, 1, 2, 4, 1, 2, 1, 2})
	add(endTopic(rules), 6, engine.Board{0, 0, 0, 0, 0, 1, 9, 0, 2, 0, 1, 2, 0, 3})
	end := &examples[len(examples)-1]
	end.Marks = append(end.Marks, leftoverMarks(end.Move)...)
	return examples
}

func endTopic(rules engine.Rules) string {
	if rules.Sweep() == engine.SweepOwner {
		return "end"
	}
	return "end-" + string(rules.Sweep())
}

// leftoverMarks rings the seeds left at the end and the store that gets them, or crosses them out if none does.
func leftoverMarks(m engine.Move) []Mark {
	swept := marked(Ring, slices.Concat(cellsOf(m, engine.Sweep), sweptTo(m))...)
	return append(swept, marked(Cross, cellsOf(m, engine.Discard)...)...)
}
