package coach

import (
	"slices"

	"mancala/engine"
)

// Idea is a kind of reason for a move.
type Idea string

const (
	// GoesOut empties the mover's row this turn, and wins.
	GoesOut Idea = "goes-out"
	// Captures takes Seeds, some of them from the other row.
	Captures Idea = "captures"
	// GoesAgain earns another move.
	GoesAgain Idea = "goes-again"
	// Saves puts Seeds, which could have been captured from Cell, where the next turn can neither capture nor lift them.
	Saves Idea = "saves"
	// KeepsAMove stays in the mover's row, leaves no fewer pits to play, and lets the next turn capture or lift nothing there.
	KeepsAMove Idea = "keeps-a-move"
	// OnlyMove is the one legal move.
	OnlyMove Idea = "only-move"
	// NoSimpleIdea has no simple reason: the line must speak for it.
	NoSimpleIdea Idea = "deep"
)

// Reason is something good that is true of a move.
type Reason struct {
	Idea  Idea
	Seeds int
	Cell  engine.Cell
	// Houses is only for Oware.
	Houses int
}

// Glowing returns the cells that the reason's words point at.
func (r Reason) Glowing() (cells []engine.Cell) {
	if r.Idea == Saves {
		return []engine.Cell{r.Cell}
	}
	for back := 0; r.Idea == SavesHouses && back < r.Houses; back++ {
		cells = append(cells, r.Cell-engine.Cell(back))
	}
	return cells
}

// reasonIn finds a reason for the first move of a line that goes on from a game.
func reasonIn(game engine.Game, line []engine.Move) Reason {
	if game.Rules().IsOware() {
		return owareReason(situationOf(game).game(), line[0].Pit)
	}
	return reasonFor(game.Rules(), line)
}

// reasonFor reads the plainest reason for a line's first move from its events, in Kalah's family.
func reasonFor(rules engine.Rules, line []engine.Move) Reason {
	m := line[0]
	switch {
	case goesOut(line):
		return Reason{Idea: GoesOut}
	case m.Steals():
		return Reason{Idea: Captures, Seeds: m.Seeds(engine.Capture)}
	case m.After.Turn() == m.Mover():
		return Reason{Idea: GoesAgain}
	case len(rules.Legal(m.Before)) == 1:
		return Reason{Idea: OnlyMove}
	case m.After.Over():
		return Reason{Idea: NoSimpleIdea}
	}
	if cell, saved := savedBy(rules, m); saved {
		return Reason{Idea: Saves, Seeds: m.Before.Seeds(cell), Cell: cell}
	}
	if keepsAMove(rules, m) {
		return Reason{Idea: KeepsAMove}
	}
	return Reason{Idea: NoSimpleIdea}
}

func goesOut(line []engine.Move) bool {
	mover := line[0].Mover()
	for _, m := range line {
		if m.After.Turn() != mover {
			return m.After.Over() && m.After.Margin(mover) > 0 && !leftSeedsToSweep(m, mover)
		}
	}
	return false
}

// leftSeedsToSweep reports whether a side's row had seeds when the game ended, whoever then got them.
func leftSeedsToSweep(m engine.Move, side engine.Side) bool {
	return slices.ContainsFunc(m.Events, func(e engine.Event) bool { return isLeftover(e) && e.Cell.Owner() == side })
}

func isLeftover(e engine.Event) bool { return e.Kind == engine.Sweep || e.Kind == engine.Discard }

// losesLeftovers reports whether an event takes the seeds left in a pit, and their owner does not get them.
func losesLeftovers(e engine.Event) bool {
	return e.Kind == engine.Discard || e.Kind == engine.Sweep && e.To.Owner() != e.Cell.Owner()
}

// savedBy finds the fullest pit that the other side could capture if it were
// their move, and whose seeds they cannot reach after this one.
func savedBy(rules engine.Rules, m engine.Move) (saved engine.Cell, found bool) {
	passed, err := rules.NewPosition(m.Before.Board(), m.Mover().Other())
	if err != nil {
		return 0, false // they could not move here, so they threaten nothing
	}
	for _, threat := range rules.Moves(passed) {
		if !threat.Steals() {
			continue
		}
		cell := threat.Landing().Opposite()
		seeds := m.Before.Seeds(cell)
		if seeds < 2 || lifts(threat, cell) || found && seeds <= m.Before.Seeds(saved) {
			continue
		}
		if areSafe(rules, m, whereSeedsMayBe(m, cell)) {
			saved, found = cell, true
		}
	}
	return saved, found
}

func lifts(m engine.Move, cell engine.Cell) bool {
	return slices.ContainsFunc(m.Events, func(e engine.Event) bool { return isLift(e) && e.Cell == cell })
}

func isLift(e engine.Event) bool { return e.Kind == engine.Lift || e.Kind == engine.Relay }

// whereSeedsMayBe lists every cell that could hold one of a pit's seeds after a move.
func whereSeedsMayBe(m engine.Move, pit engine.Cell) []engine.Cell {
	cells, inHand := []engine.Cell{pit}, false
	for _, e := range m.Events {
		if isLift(e) {
			inHand = slices.Contains(cells, e.Cell)
		} else if e.Kind == engine.Drop && inHand {
			cells = append(cells, e.Cell)
		}
	}
	return cells
}

func keepsAMove(rules engine.Rules, m engine.Move) bool {
	var row []engine.Cell
	for pit := 1; pit <= engine.Pits; pit++ {
		row = append(row, m.Mover().Pit(pit))
	}
	return m.Banked() == 0 && occupied(m.After, m.Mover()) >= occupied(m.Before, m.Mover()) && areSafe(rules, m, row)
}

// A relay turn can branch almost without end. Past this many moves, nothing is promised.
const mostRepliesTried = 300

// areSafe reports whether some cells are all the mover's, and no turn in reply can take from them.
func areSafe(rules engine.Rules, m engine.Move, cells []engine.Cell) bool {
	givenAway := slices.ContainsFunc(cells, func(c engine.Cell) bool { return c.Owner() != m.Mover() })
	budget := mostRepliesTried
	return !givenAway && !mayTake(rules, m.After, cells, &budget)
}

// mayTake reports whether the side to move might capture or lift one of the cells this turn, or end the game at its owner's loss.
func mayTake(rules engine.Rules, p engine.Position, cells []engine.Cell, budget *int) bool {
	takes := func(e engine.Event) bool {
		return (e.Kind == engine.Capture || isLift(e) || losesLeftovers(e)) && slices.Contains(cells, e.Cell)
	}
	return slices.ContainsFunc(rules.Moves(p), func(m engine.Move) bool {
		*budget--
		return *budget < 0 || slices.ContainsFunc(m.Events, takes) || m.After.Turn() == p.Turn() && mayTake(rules, m.After, cells, budget)
	})
}

func occupied(p engine.Position, side engine.Side) (pits int) {
	for pit := 1; pit <= engine.Pits; pit++ {
		pits += min(1, p.Seeds(side.Pit(pit)))
	}
	return pits
}
