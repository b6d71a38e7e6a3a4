package engine

import "slices"

// Move is a played move and all that happened in it.
type Move struct {
	Pit    int
	Before Position
	After  Position
	Events []Event
}

// Mover returns the side that made the move.
func (m Move) Mover() Side { return m.Before.turn }

// Count returns how many events of a kind the move has.
func (m Move) Count(kind EventKind) int {
	n := 0
	for _, e := range m.Events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// Seeds returns how many seeds the events of a kind moved in all.
func (m Move) Seeds(kind EventKind) int {
	seeds := 0
	for _, e := range m.Events {
		if e.Kind == kind {
			seeds += e.Count
		}
	}
	return seeds
}

// Path returns the cells that seeds were dropped into, in order.
func (m Move) Path() []Cell {
	var path []Cell
	for _, e := range m.Events {
		if e.Kind == Drop {
			path = append(path, e.Cell)
		}
	}
	return path
}

// FirstHandful returns the part of Path that comes before any relay.
func (m Move) FirstHandful() []Cell { return m.Path()[:m.Seeds(Lift)] }

// Landing returns where the very last seed fell.
func (m Move) Landing() Cell {
	path := m.Path()
	return path[len(path)-1]
}

// Banked returns how many seeds the mover's store gained.
func (m Move) Banked() int { return m.After.Score(m.Mover()) - m.Before.Score(m.Mover()) }

// Steals reports whether the move captures from the other row. A capture can also be of the mover's last seed alone.
func (m Move) Steals() bool {
	return slices.ContainsFunc(m.Events, func(e Event) bool { return e.Kind == Capture && e.Cell.Owner() != m.Mover() })
}

// Feeds reports whether the other row was empty, so that the move had to reach it.
func (m Move) Feeds() bool { return m.Before.board.Row(m.Mover().Other()) == 0 }
