package engine

// sowing is a move under way, with the steps that every family builds its moves from.
// It changes the table only through events, so the two cannot disagree.
type sowing struct {
	Table
	rules      Rules
	misreading Misreading
	mover      Side
	relays     int
	events     []Event // nil when the caller wants only the position
}

// emit applies an event to the table, and records it.
func (s *sowing) emit(e Event) {
	s.apply(e)
	if s.events != nil {
		s.events = append(s.events, e)
	}
}

// cellSet is true for each cell in it.
type cellSet [Cells]bool

// sow empties a pit round the board, passing over the skipped cells.
// It returns where the last seed fell.
func (s *sowing) sow(lift EventKind, at Cell, skipped cellSet) Cell {
	if lift == Relay {
		s.relays++
	}
	s.emit(Event{Kind: lift, Cell: at, Count: s.Board[at]})
	if s.misreading != (Misreading{}) {
		return s.sowMisread(at, skipped)
	}
	for s.Hand > 0 {
		at = at.Next()
		s.visit(at, skipped[at])
	}
	return at
}

func (s *sowing) visit(c Cell, skip bool) {
	if skip {
		s.emit(Event{Kind: Skip, Cell: c})
	} else {
		s.emit(Event{Kind: Drop, Cell: c, Count: 1})
	}
}

// bank moves all of a pit's seeds to a side's store.
func (s *sowing) bank(kind EventKind, from Cell, side Side) {
	s.emit(Event{Kind: kind, Cell: from, To: side.Store(), Count: s.Board[from]})
}

func (s *sowing) sweepToOwners() {
	for c := range Cell(Cells) {
		if !c.IsStore() && s.Board[c] > 0 {
			s.bank(Sweep, c, c.Owner())
		}
	}
}

// finish gives the turn to a side, or ends the game if that is Nobody.
func (s *sowing) finish(next Side) (Position, []Event) {
	if next == Nobody {
		s.emit(Event{Kind: End})
	}
	return Position{s.Board, next}, s.events
}
