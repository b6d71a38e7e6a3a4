package engine

// EventKind names something that happens during a move.
type EventKind string

const (
	// Lift takes Count seeds from Cell into the hand.
	Lift EventKind = "lift"
	// Drop puts one seed from the hand into Cell.
	Drop EventKind = "drop"
	// Skip passes over Cell: the other store or, in Oware, the house that was emptied.
	Skip EventKind = "skip"
	// Relay takes Count seeds from Cell, where the last seed fell, into the hand.
	Relay EventKind = "relay"
	// Capture moves Count seeds from Cell to the store To. A capture that
	// empties two pits is two events, the opposite pit first. A chain in Oware is one for each house, going backwards.
	Capture EventKind = "capture"
	// ExtraTurn gives the mover another move, for a last seed in Cell: the store or, by a house rule, a pit that captured.
	ExtraTurn EventKind = "extra-turn"
	// Sweep moves Count seeds from Cell to the store To: its owner's, unless a house rule says otherwise.
	Sweep EventKind = "sweep"
	// Discard takes Count seeds from Cell off the board, where the leftovers count for nobody.
	Discard EventKind = "discard"
	// GrandSlam leaves where they are the Count seeds that a last seed in Cell would capture, since they are the whole row.
	GrandSlam EventKind = "grand-slam"
	// Majority ends a game of Oware, because the store at Cell holds more than half of the seeds. The sweep follows.
	Majority EventKind = "majority"
	// CannotFeed ends it because the side to move, whose store is Cell, cannot reach the empty row.
	CannotFeed EventKind = "cannot-feed"
	// Repetition ends it because the position has come round again.
	Repetition EventKind = "repetition"
	// End closes the game.
	End EventKind = "end"
)

// Event is one step of a move. Its kind says which fields matter.
type Event struct {
	Kind  EventKind
	Cell  Cell
	To    Cell
	Count int
}

// Table is a board in the middle of a move, with seeds in the mover's hand.
type Table struct {
	Board Board
	Hand  int
}

// Apply returns the table after the events. It needs no rules.
func (t Table) Apply(events ...Event) Table {
	for _, e := range events {
		t.apply(e)
	}
	return t
}

func (t *Table) apply(e Event) {
	switch e.Kind {
	case Lift, Relay:
		t.Board[e.Cell] -= e.Count
		t.Hand += e.Count
	case Drop:
		t.Board[e.Cell]++
		t.Hand--
	case Capture, Sweep:
		t.Board[e.Cell] -= e.Count
		t.Board[e.To] += e.Count
	case Discard:
		t.Board[e.Cell] -= e.Count
	case Skip, ExtraTurn, GrandSlam, Majority, CannotFeed, Repetition, End:
	}
}
