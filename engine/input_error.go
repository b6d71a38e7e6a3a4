package engine

import "fmt"

// InputError says why a position or some rules were refused, in a form that can be put into other words.
type InputError struct {
	Cause Cause
	// Found is the number or text that is at fault, where the cause has one.
	Found any
	text  string
}

func (e InputError) Error() string { return e.text }

// Cause is a reason to refuse a position or some rules.
type Cause string

// The causes. A comment says what Found holds.
const (
	WrongCellCount      Cause = "cell-count"  // how many counts there were
	NotACount           Cause = "not-a-count" // which count, from 1
	NoSideToMove        Cause = "side-to-move"
	TooManySeeds        Cause = "too-many-seeds"
	SeedsLeftAtEnd      Cause = "seeds-left"
	RowIsEmpty          Cause = "row-empty"
	StoreHasMajority    Cause = "majority"
	MoverHasNoSeeds     Cause = "mover-empty"
	RowCannotBeFed      Cause = "cannot-feed"
	UnknownGame         Cause = "unknown-game"       // the name
	UnknownHouseRule    Cause = "unknown-house-rule" // the choice, as name=value
	SeedsAPitOutOfRange Cause = "seeds-a-pit"
)

func refuse(cause Cause, found any, format string, args ...any) error {
	return InputError{cause, found, fmt.Sprintf(format, args...)}
}
