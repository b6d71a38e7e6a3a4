package tutorial

import (
	"slices"

	"mancala/engine"
)

// guidedOware is a guided game against the gentle opponent. Its guide and its
// hints look no further than the reply, so a child can check what they say.
type guidedOware struct{ playOut }

// guideOware points out the duty to feed, the biggest capture, or a house in danger.
func guideOware(rules engine.Rules, p engine.Position) ([]Mark, Phrase) {
	moves := rules.Moves(p)
	biggest := slices.MaxFunc(moves, func(a, b engine.Move) int { return a.Seeds(engine.Capture) - b.Seeds(engine.Capture) })
	atRisk := threatened(rules, p)
	switch {
	case biggest.Steals():
		return marked(Glow, origin(biggest)), phrase("guide.capture")
	case biggest.Feeds():
		return nil, phrase("guide.feed")
	case len(atRisk) > 0:
		return marked(Ring, engine.Cell(atRisk[0])), phrase("guide.danger")
	}
	return nil, phrase("guide.any")
}

// right lists the moves that gain the most over the reply, those that get a capture ready first.
func (guidedOware) right(s *Step, state State) []int {
	moves := s.rules.Moves(s.position(state))
	var worths [engine.Pits + 1]int
	for _, m := range moves {
		worths[m.Pit] = 2*gainOverReply(s.rules, m) + oneIf(threatens(s.rules, m.After))
	}
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return worths[b.Pit] - worths[a.Pit] })
	var pits []int
	for _, m := range moves {
		if worths[m.Pit] == worths[moves[0].Pit] {
			pits = append(pits, m.Pit)
		}
	}
	return pits
}

// gainOverReply is what a move puts the mover ahead by, less the most that the reply captures.
func gainOverReply(rules engine.Rules, m engine.Move) int {
	if m.After.Over() && m.After.Margin(m.Mover()) > 0 {
		return engine.MaxSeeds
	}
	return m.After.Margin(m.Mover()) - m.Before.Margin(m.Mover()) - biggestCapture(rules, m.After)
}

func (g guidedOware) firstHint(s *Step, state State) Phrase {
	move, _ := s.rules.Play(s.position(state), g.right(s, state)[0]) // a right pit is legal
	if move.Steals() {
		return phrase("hint.look-for-capture")
	}
	return phrase("hint.look-ahead")
}

func (g guidedOware) hintMarks(s *Step, state State) []Mark {
	return pointAlong(s.rules, s.position(state), g.right(s, state)[0])
}
