package engine

// kalahFamily is the games in which players sow into their own store, and
// which end when a row is empty: Marble, Bao, Kalah and Avalanche.
type kalahFamily struct{}

func (kalahFamily) fixes(string) bool { return false }

func (f kalahFamily) checkPosition(board Board, _ Side) error {
	if f.isOver(&board) {
		return refuse(RowIsEmpty, nil, "a row is empty, so the game is over and nobody can move")
	}
	return nil
}

// forbiddenPits returns none: any pit with seeds can be played.
func (kalahFamily) forbiddenPits(Position) (cellSet, error) { return cellSet{}, nil }

func (f kalahFamily) play(s sowing, pit int) (Position, []Event) {
	var skipped cellSet
	skipped[s.mover.Other().Store()] = true
	last := s.sow(Lift, s.mover.Pit(pit), skipped)
	for s.rules.relay && !last.IsStore() && s.Board[last] > 1 && s.mayRelay() {
		last = s.sow(Relay, last, skipped)
	}
	captured := f.capture(&s, last)
	switch {
	case f.isOver(&s.Board):
		f.sweep(&s)
		return s.finish(Nobody)
	case last == s.mover.Store(), captured && s.rules.again:
		s.emit(Event{Kind: ExtraTurn, Cell: last})
		return s.finish(s.mover)
	}
	return s.finish(s.mover.Other())
}

// capture banks what is due if the last seed fell into an empty pit of the mover's, and reports whether anything was.
func (kalahFamily) capture(s *sowing, last Cell) bool {
	mayCapture := last.Owner() == s.mover || s.misreading.CapturesInEitherRow
	if !mayCapture || last.IsStore() || s.Board[last] != 1 {
		return false
	}
	takesOpposite, takesLast := s.rules.Takes(s.Board[last.Opposite()])
	if takesOpposite {
		s.bank(Capture, last.Opposite(), s.mover)
	}
	if takesLast {
		s.bank(Capture, last, s.mover)
	}
	return takesOpposite || takesLast
}

// sweep clears the one row that may still have seeds.
func (kalahFamily) sweep(s *sowing) {
	if s.rules.sweep == SweepOwner {
		s.sweepToOwners()
		return
	}
	for c := range Cell(Cells) {
		switch {
		case c.IsStore() || s.Board[c] == 0:
		case s.rules.sweep == SweepOut:
			s.bank(Sweep, c, c.Owner().Other())
		default:
			s.emit(Event{Kind: Discard, Cell: c, Count: s.Board[c]})
		}
	}
}

func (kalahFamily) isOver(board *Board) bool { return board.Row(South) == 0 || board.Row(North) == 0 }

// onRepetition is never needed: every move banks a seed or carries seeds nearer their store.
func (kalahFamily) onRepetition(m Move) Move { return m }
