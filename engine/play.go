package engine

import "errors"

// The reasons that a move is refused.
var (
	ErrGameOver  = errors.New("the game is over")
	ErrNoSuchPit = errors.New("a pit is a number from 1 to 6")
	ErrEmptyPit  = errors.New("that pit is empty")
)

// Legal lists the pits that the side to move can play.
func (r Rules) Legal(p Position) []int {
	pits := make([]int, 0, Pits)
	for pit := 1; pit <= Pits; pit++ {
		if r.check(p, pit) == nil {
			pits = append(pits, pit)
		}
	}
	return pits
}

// Play makes a move from one of the mover's pits, numbered from 1.
func (r Rules) Play(p Position, pit int) (Move, error) {
	if err := r.check(p, pit); err != nil {
		return Move{}, err
	}
	s := sowing{rules: r, mover: p.turn, Table: Table{Board: p.board}, events: make([]Event, 0, p.board[p.turn.Pit(pit)]+4)}
	after := s.play(pit)
	return Move{Pit: pit, Before: p, After: after, Events: s.events}, nil
}

// Moves plays every legal move from a position.
func (r Rules) Moves(p Position) []Move {
	legal := r.Legal(p)
	moves := make([]Move, len(legal))
	for i, pit := range legal {
		moves[i], _ = r.Play(p, pit) // it is legal
	}
	return moves
}

// After is Play without the events, and without allocating.
func (r Rules) After(p Position, pit int) (Position, error) {
	if err := r.check(p, pit); err != nil {
		return Position{}, err
	}
	s := sowing{rules: r, mover: p.turn, Table: Table{Board: p.board}}
	return s.play(pit), nil
}

func (r Rules) check(p Position, pit int) error {
	switch {
	case p.Over():
		return ErrGameOver
	case pit < 1 || pit > Pits:
		return ErrNoSuchPit
	case p.board[p.turn.Pit(pit)] == 0:
		return ErrEmptyPit
	}
	return nil
}

// sowing is a move under way. It changes the table only through events, so
// the two cannot disagree.
type sowing struct {
	Table
	rules  Rules
	mover  Side
	events []Event // nil when nobody is listening
}

func (s *sowing) do(e Event) {
	s.apply(e)
	if s.events != nil {
		s.events = append(s.events, e)
	}
}

func (s *sowing) play(pit int) Position {
	last := s.sow(Lift, s.mover.Pit(pit))
	// Every lap banks a seed, so a relay always ends.
	for s.rules.relay && !last.IsStore() && s.Board[last] > 1 {
		last = s.sow(Relay, last)
	}
	if last.Owner() == s.mover && !last.IsStore() && s.Board[last] == 1 {
		s.capture(last)
	}
	switch {
	case s.Board.Row(South) == 0 || s.Board.Row(North) == 0:
		s.sweep()
		return Position{s.Board, Nobody}
	case last.IsStore():
		s.do(Event{Kind: ExtraTurn, Cell: last})
		return Position{s.Board, s.mover}
	}
	return Position{s.Board, s.mover.Other()}
}

// sow empties a pit round the board and returns where the last seed fell.
func (s *sowing) sow(lift EventKind, at Cell) Cell {
	s.do(Event{Kind: lift, Cell: at, Count: s.Board[at]})
	skipped := s.mover.Other().Store()
	for s.Hand > 0 {
		if at = at.Next(); at == skipped {
			s.do(Event{Kind: Skip, Cell: at})
		} else {
			s.do(Event{Kind: Drop, Cell: at, Count: 1})
		}
	}
	return at
}

func (s *sowing) capture(last Cell) {
	takesOpposite, takesLast := s.rules.Takes(s.Board[last.Opposite()])
	if takesOpposite {
		s.bank(Capture, last.Opposite(), s.mover)
	}
	if takesLast {
		s.bank(Capture, last, s.mover)
	}
}

func (s *sowing) sweep() {
	for c := range Cell(Cells) {
		if !c.IsStore() && s.Board[c] > 0 {
			s.bank(Sweep, c, c.Owner())
		}
	}
	s.do(Event{Kind: End})
}

func (s *sowing) bank(kind EventKind, from Cell, owner Side) {
	s.do(Event{Kind: kind, Cell: from, To: owner.Store(), Count: s.Board[from]})
}
