package engine

import "errors"

// ErrMustFeed refuses a house of Oware whose seeds would not reach the other row, which is empty.
var ErrMustFeed = errors.New("the other row is empty, so the move must reach it")

// owareFamily is Oware, by the Abapa rules.
type owareFamily struct{}

func (owareFamily) fixes(houseRule string) bool {
	return houseRule != "seeds" && houseRule != "clockwise"
}

func (f owareFamily) checkPosition(board Board, turn Side) error {
	switch {
	case board.Majority() != Nobody:
		return refuse(StoreHasMajority, nil, "a store holds more than half of the seeds, so the game is over")
	case board.Row(turn) == 0:
		return refuse(MoverHasNoSeeds, nil, "the side to move has no seeds, so the game is over")
	case !f.canMove(Position{board, turn}):
		return refuse(RowCannotBeFed, nil, "the empty row cannot be fed, so the game is over")
	}
	return nil
}

// forbiddenPits is the duty to feed.
func (owareFamily) forbiddenPits(p Position) (forbidden cellSet, reason error) {
	if p.board.Row(p.turn.Other()) > 0 {
		return forbidden, nil
	}
	for pit := 1; pit <= Pits; pit++ {
		house := p.turn.Pit(pit)
		forbidden[house] = pit+p.board[house] <= Pits
	}
	return forbidden, ErrMustFeed
}

func (f owareFamily) canMove(p Position) bool {
	forbidden, _ := f.forbiddenPits(p)
	for house := p.turn.Pit(1); house < p.turn.Store(); house++ {
		if p.board[house] > 0 && !forbidden[house] {
			return true
		}
	}
	return false
}

func (f owareFamily) play(s sowing, pit int) (Position, []Event) {
	last := f.sow(&s, s.mover.Pit(pit))
	f.capture(&s, last)
	next := s.mover.Other()
	switch leader := s.Board.Majority(); {
	case leader != Nobody:
		return f.end(s, Event{Kind: Majority, Cell: leader.Store()})
	case !f.canMove(Position{s.Board, next}):
		return f.end(s, Event{Kind: CannotFeed, Cell: next.Store()})
	}
	return s.finish(next)
}

// sow goes round the houses alone, and passes over the one that it emptied. It returns where the last seed fell.
func (owareFamily) sow(s *sowing, emptied Cell) Cell {
	s.emit(Event{Kind: Lift, Cell: emptied, Count: s.Board[emptied]})
	if s.misreading.StartsInLiftedPit {
		s.visit(emptied, false)
	}
	at := emptied
	for s.Hand > 0 {
		at = s.misreading.next(at)
		if !at.IsStore() || s.misreading.SowsOwnStore && at == s.mover.Store() {
			s.visit(at, at == emptied && !s.misreading.SowsEmptiedPit)
		}
	}
	return at
}

// capture takes the twos and threes that end at the last seed, unless they are all of the other row.
func (f owareFamily) capture(s *sowing, last Cell) {
	mayCapture := last.Owner() != s.mover || s.misreading.CapturesInEitherRow
	if !mayCapture || last.IsStore() || !f.isTaken(s.Board[last]) {
		return
	}
	var taken cellSet
	seeds := 0
	for house := last; house >= last.Owner().Pit(1); house-- {
		if f.isTaken(s.Board[house]) {
			taken[house] = true
			seeds += s.Board[house]
		} else if !s.misreading.CapturesPastBreak {
			break
		}
	}
	if last.Owner() != s.mover && seeds == s.Board.Row(last.Owner()) && !s.misreading.TakesGrandSlam {
		s.emit(Event{Kind: GrandSlam, Cell: last, Count: seeds})
		return
	}
	for house := last; house >= 0; house-- {
		if taken[house] {
			s.bank(Capture, house, s.mover)
		}
	}
}

func (owareFamily) isTaken(seeds int) bool { return seeds == 2 || seeds == 3 }

// end names the reason, and gives each side its own row.
func (owareFamily) end(s sowing, reason Event) (Position, []Event) {
	s.emit(reason)
	s.sweepToOwners()
	return s.finish(Nobody)
}

func (f owareFamily) onRepetition(m Move) Move {
	s := sowing{Table: Table{Board: m.After.board}, events: m.Events}
	m.After, m.Events = f.end(s, Event{Kind: Repetition})
	return m
}
