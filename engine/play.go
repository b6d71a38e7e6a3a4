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
	if p.Over() {
		return pits
	}
	forbidden, _ := r.family().forbiddenPits(p) // the reason matters only to a refused move
	for pit := 1; pit <= Pits; pit++ {
		if cell := p.turn.Pit(pit); p.board[cell] > 0 && !forbidden[cell] {
			pits = append(pits, pit)
		}
	}
	return pits
}

// Play makes a move from one of the mover's pits, numbered from 1.
// It sees no history, so only a Game can apply a rule about repetition.
func (r Rules) Play(p Position, pit int) (Move, error) { return r.play(p, pit, Misreading{}) }

func (r Rules) play(p Position, pit int, misreading Misreading) (Move, error) {
	if err := r.check(p, pit); err != nil {
		return Move{}, err
	}
	s := sowing{Table: Table{Board: p.board}, rules: r, misreading: misreading, mover: p.turn}
	s.events = make([]Event, 0, p.board[p.turn.Pit(pit)]+4)
	after, events := r.family().play(s, pit)
	return Move{Pit: pit, Before: p, After: after, Events: events}, nil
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
	after, _ := r.family().play(s, pit)
	return after, nil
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
	forbidden, reason := r.family().forbiddenPits(p)
	if forbidden[p.turn.Pit(pit)] {
		return reason
	}
	return nil
}
