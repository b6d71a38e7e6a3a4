// Package movelist reads a game's moves as people type them.
package movelist

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"mancala/engine"
	"mancala/internal/locale"
)

// The limits of one list.
const (
	MostMoves      = 500
	MostCharacters = 4000
)

// Fault is what is wrong with a list.
type Fault string

// The faults. Each but TooLong is about one move.
const (
	TooLong   Fault = "too-long"
	NotAPit   Fault = "not-a-pit"
	EmptyPit  Fault = "empty-pit"
	AfterEnd  Fault = "after-end"
	Forbidden Fault = "forbidden"
)

// Error names the first move of a list that cannot be played.
type Error struct {
	Fault Fault
	// Number counts the moves from 1, and Text is the move as it was typed.
	Number int
	Text   string
	// Before is the game up to that move.
	Before engine.Game
}

func (e *Error) Error() string { return fmt.Sprintf("move %d (%q): %s", e.Number, e.Text, e.Fault) }

// Play returns a game after the moves in a text, or else an *Error. A move is a digit of either kind. Spaces
// and punctuation between moves are skipped, and so are move numbers, as in "1. 4 1 2. 3".
func Play(game engine.Game, text string) (engine.Game, error) {
	if utf8.RuneCountInString(text) > MostCharacters {
		return game, &Error{Fault: TooLong, Before: game}
	}
	moves := split(withoutMoveNumbers(locale.WesternDigits(text)))
	if len(game.Moves())+len(moves) > MostMoves {
		return game, &Error{Fault: TooLong, Before: game}
	}
	played := game
	for i, move := range moves {
		next, err := played.Replay(move)
		if err != nil {
			return game, &Error{Fault: faultOf(move, err), Number: i + 1, Text: fmt.Sprintf("%.20s", move), Before: played}
		}
		played = next
	}
	return played, nil
}

func faultOf(move string, err error) Fault {
	switch {
	case len(move) != 1 || move < "1" || move > "6":
		return NotAPit
	case errors.Is(err, engine.ErrGameOver):
		return AfterEnd
	case errors.Is(err, engine.ErrEmptyPit):
		return EmptyPit
	}
	return Forbidden
}

var (
	moveNumber = regexp.MustCompile(`\d+ ?[.):…]+`)
	digitsOnly = regexp.MustCompile(`^\d+$`)
)

// withoutMoveNumbers tells a numbered list from one like "4. 1. 3": it starts with a number, and has moves after each.
func withoutMoveNumbers(text string) string {
	text = strings.TrimRightFunc(text, isSeparator)
	parts := moveNumber.Split(text, -1)
	if len(parts) == 1 || len(split(parts[0])) > 0 {
		return text
	}
	for _, part := range parts[1:] {
		if len(split(part)) == 0 {
			return text
		}
	}
	// A lone number is the first, so "4.1" is two moves.
	if len(parts) == 2 && strings.TrimFunc(moveNumber.FindString(text), isSeparator) != "1" {
		return text
	}
	return strings.Join(parts, " ")
}

// split makes each digit a move. Any other word stays whole, so that an error can quote it.
func split(text string) (moves []string) {
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		if digitsOnly.MatchString(word) {
			moves = append(moves, strings.Split(word, "")...)
		} else {
			moves = append(moves, word)
		}
	}
	return moves
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
