// Package engine holds the rules of two-row mancala games: positions, moves,
// the events of a move, and the notation for all three.
package engine

const (
	// Pits is the number of pits in each row.
	Pits = 6
	// Cells is the number of places that hold seeds: both rows and both stores.
	Cells = 2 * (Pits + 1)
	// MaxSeeds is the most seeds that a position can hold.
	MaxSeeds = 72
)

// Side is one of the two players, or Nobody.
type Side uint8

// South moves first. Nobody has the turn in a finished game, and wins a draw.
const (
	South Side = iota
	North
	Nobody
)

// Other returns the opponent.
func (s Side) Other() Side {
	if s == Nobody {
		return Nobody
	}
	return 1 - s
}

// Pit returns the cell of this side's pit n, from 1 to Pits.
func (s Side) Pit(n int) Cell { return Cell(int(s)*(Pits+1) + n - 1) }

// Store returns the cell of this side's store.
func (s Side) Store() Cell { return s.Pit(Pits + 1) }

// String returns the side's letter in the notation.
func (s Side) String() string { return [...]string{"S", "N", "-"}[s] }

// Cell is a pit or a store, numbered from 0 in sowing order: South's pits,
// South's store, North's pits, North's store.
type Cell int

// Owner returns the side that the cell belongs to.
func (c Cell) Owner() Side {
	if c > Pits {
		return North
	}
	return South
}

// IsStore tells a store from a pit.
func (c Cell) IsStore() bool { return c == c.Owner().Store() }

// Pit returns the number that the owner knows this pit by.
func (c Cell) Pit() int { return int(c)%(Pits+1) + 1 }

// Opposite returns the pit that faces this pit.
func (c Cell) Opposite() Cell { return 2*Pits - c }

// Next returns the neighbouring cell counterclockwise.
func (c Cell) Next() Cell { return (c + 1) % Cells }

// Board is the number of seeds in each cell.
type Board [Cells]int

// Row returns the number of seeds in a side's pits.
func (b Board) Row(s Side) int {
	seeds := 0
	for _, n := range b[s.Pit(1):s.Store()] {
		seeds += n
	}
	return seeds
}

// Majority returns the side whose store holds more than half of the seeds, and so cannot be caught, or Nobody.
func (b Board) Majority() Side {
	leader := b.Leader()
	if leader == Nobody || b[leader.Store()] <= b[leader.Other().Store()]+b.Row(South)+b.Row(North) {
		return Nobody
	}
	return leader
}

// Leader returns the side with the fuller store, or Nobody.
func (b Board) Leader() Side {
	south, north := b[South.Store()], b[North.Store()]
	switch {
	case south > north:
		return South
	case north > south:
		return North
	}
	return Nobody
}
