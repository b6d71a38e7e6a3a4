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
	if rules.IsOware() {
		return owareExamples(rules)
	}
	var examples []Example
	add := func(topic string, pit int, board engine.Board) {
		examples = append(examples, exampleOf(rules, topic, pit, board))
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

func exampleOf(rules engine.Rules, topic string, pit int, board engine.Board) Example {
	// Every board in this file is one that its game can stand at, and its pit can be played.
	p, _ := rules.NewPosition(board, learner)
	move, _ := rules.Play(p, pit)
	return Example{topic, move, append(marked(Glow, origin(move)), countAlong(move)...)}
}

func owareExamples(rules engine.Rules) []Example {
	examples := []Example{
		exampleOf(rules, "sow", 5, engine.Board{4, 3, 4, 1, 4, 2, 4, 3, 4, 5, 1, 4, 3, 6}),
		exampleOf(rules, "twos-and-threes", 5, engine.Board{4, 3, 4, 1, 3, 2, 6, 4, 2, 5, 1, 4, 3, 6}),
		exampleOf(rules, "chain", 6, engine.Board{4, 3, 4, 1, 2, 4, 6, 4, 1, 2, 1, 5, 3, 8}),
		exampleOf(rules, "lap", 3, engine.Board{1, 0, 12, 1, 0, 2, 10, 3, 0, 4, 3, 0, 3, 9}),
		exampleOf(rules, "feed", 5, engine.Board{2, 0, 1, 0, 3, 0, 20, 0, 0, 0, 0, 0, 0, 22}),
		exampleOf(rules, "grand-slam", 6, engine.Board{1, 0, 3, 0, 1, 2, 18, 1, 2, 0, 0, 0, 0, 20}),
		exampleOf(rules, "end", 6, engine.Board{1, 0, 2, 0, 0, 1, 23, 1, 0, 3, 0, 0, 2, 15}),
	}
	for i, example := range examples {
		move := example.Move
		won := slices.Concat(cellsOf(move, engine.Capture), cellsOf(move, engine.Majority))
		examples[i].Marks = slices.Concat(example.Marks, marked(Ring, won...), marked(Cross, ruledOut(rules, move)...))
	}
	return examples
}

// ruledOut returns the houses that a move of Oware may not sow, may not start from, or may not capture.
func ruledOut(rules engine.Rules, m engine.Move) []engine.Cell {
	houses := cellsOf(m, engine.Skip)
	for pit := 1; pit <= engine.Pits; pit++ {
		own, other := learner.Pit(pit), rival.Pit(pit)
		if m.Before.Seeds(own) > 0 && !slices.Contains(rules.Legal(m.Before), pit) {
			houses = append(houses, own)
		}
		if m.Count(engine.GrandSlam) > 0 && m.After.Seeds(other) > 0 {
			houses = append(houses, other)
		}
	}
	return houses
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
