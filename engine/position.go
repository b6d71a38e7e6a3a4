package engine

// Position is a board between moves, and who moves next. It is an immutable,
// comparable value.
type Position struct {
	board Board
	turn  Side
}

// NewPosition is Kalah.NewPosition, which suits every game that ends when a row is empty.
func NewPosition(board Board, turn Side) (Position, error) { return Kalah.NewPosition(board, turn) }

// NewPosition checks that a game by these rules could stand at this board with
// this side to move, or be over and swept if turn is Nobody.
func (r Rules) NewPosition(board Board, turn Side) (Position, error) {
	total := 0
	for c, n := range board {
		if n < 0 {
			return Position{}, refuse(NotACount, c+1, "a count cannot be negative")
		}
		total += min(n, MaxSeeds+1)
	}
	switch {
	case turn > Nobody:
		return Position{}, refuse(NoSideToMove, nil, "the side to move must be South, North or Nobody")
	case total > MaxSeeds:
		return Position{}, refuse(TooManySeeds, nil, "a position holds at most %d seeds", MaxSeeds)
	case turn == Nobody && board.Row(South)+board.Row(North) > 0:
		return Position{}, refuse(SeedsLeftAtEnd, nil, "a finished game has no seeds left in its pits")
	case turn != Nobody:
		if err := r.family().checkPosition(board, turn); err != nil {
			return Position{}, err
		}
	}
	return Position{board, turn}, nil
}

// Board returns the seeds in every cell.
func (p Position) Board() Board { return p.board }

// Seeds returns the seeds in one cell.
func (p Position) Seeds(c Cell) int { return p.board[c] }

// Turn returns the side to move, or Nobody once the game is over.
func (p Position) Turn() Side { return p.turn }

// Over reports whether the game has ended.
func (p Position) Over() bool { return p.turn == Nobody }

// Score returns the seeds in a side's store.
func (p Position) Score(s Side) int { return p.board[s.Store()] }

// Margin returns by how many seeds a side's store leads the other.
func (p Position) Margin(s Side) int { return p.Score(s) - p.Score(s.Other()) }

// Mirror returns the same position with the players' seats exchanged.
func (p Position) Mirror() Position {
	mirrored := Position{turn: p.turn.Other()}
	for c, n := range p.board {
		mirrored.board[(c+Pits+1)%Cells] = n
	}
	return mirrored
}
