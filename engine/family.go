package engine

// family is the rules that a group of games share. Each family has a file of
// its own, named family_*.go. It must be comparable, since Rules is.
type family interface {
	// fixes reports whether the game leaves no choice about a house rule.
	fixes(houseRule string) bool
	// checkPosition refuses a board at which an unfinished game cannot stand.
	checkPosition(board Board, turn Side) error
	// forbiddenPits returns the pits of an unfinished position that may not be played even with seeds in them, and why.
	forbiddenPits(p Position) (cellSet, error)
	// play makes a legal move, and ends the game if that is due.
	// The sowing is passed by value, which keeps it off the heap.
	play(s sowing, pit int) (Position, []Event)
	// onRepetition may change a move that has brought its Game back to an earlier position.
	onRepetition(m Move) Move
}

// family returns the rules' family. The zero Rules have Kalah's.
func (r Rules) family() family {
	if r.gameFamily == nil {
		return kalahFamily{}
	}
	return r.gameFamily
}
