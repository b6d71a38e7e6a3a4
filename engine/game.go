package engine

import (
	"fmt"
	"slices"
)

// Game is a position together with how it came about. Play a whole game
// through it, since only it can tell that a position has come round again.
// It is an immutable value.
type Game struct {
	rules Rules
	start Position
	moves []Move
}

// NewGame starts a game from any position.
func NewGame(rules Rules, start Position) Game { return Game{rules: rules, start: start} }

// Rules returns the rules that the game is played by.
func (g Game) Rules() Rules { return g.rules }

// Moves returns the moves so far. The caller must not change them.
func (g Game) Moves() []Move { return slices.Clip(g.moves) }

// Position returns where the game stands.
func (g Game) Position() Position {
	if len(g.moves) == 0 {
		return g.start
	}
	return g.moves[len(g.moves)-1].After
}

// Play returns the game after one more move.
func (g Game) Play(pit int) (Game, error) {
	move, err := g.nextMove(pit)
	if err != nil {
		return g, err
	}
	g.moves = append(slices.Clip(g.moves), move)
	return g, nil
}

// nextMove plays a pit in the light of the game's history.
func (g Game) nextMove(pit int) (Move, error) {
	move, err := g.rules.Play(g.Position(), pit)
	if err != nil {
		return Move{}, err
	}
	if g.hasBeenAt(move.After) {
		return g.rules.family().onRepetition(move), nil
	}
	return move, nil
}

func (g Game) hasBeenAt(p Position) bool {
	for i := len(g.moves) - 1; i >= 0; i-- {
		earlier := &g.moves[i].Before
		if *earlier == p {
			return true
		}
		// A store never shrinks, so no position before this one can match.
		if earlier.Score(South) != p.Score(South) || earlier.Score(North) != p.Score(North) {
			break
		}
	}
	return false
}

// longGame caps the room that Replay reserves, since its digits may come from anyone.
const longGame = 100

// Replay returns the game after moves written as digits, such as "41".
func (g Game) Replay(digits string) (Game, error) {
	played := g
	played.moves = slices.Grow(slices.Clip(g.moves), min(len(digits), longGame))
	for i, digit := range []rune(digits) {
		move, err := played.nextMove(int(digit - '0'))
		if err != nil {
			return g, fmt.Errorf("move %d (%q): %w", i+1, digit, err)
		}
		played.moves = append(played.moves, move)
	}
	return played, nil
}

// Rewind returns the game as it stood after its first n moves.
func (g Game) Rewind(n int) Game {
	g.moves = g.moves[:max(0, min(n, len(g.moves)))]
	return g
}

// Digits returns the moves in the form that Replay reads.
func (g Game) Digits() string {
	digits := make([]rune, len(g.moves))
	for i, move := range g.moves {
		digits[i] = '0' + rune(move.Pit)
	}
	return string(digits)
}
