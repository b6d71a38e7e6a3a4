// Package play runs a learner's games and lessons against the database: seats,
// undo, the computer's turn, and the record of every answer.
package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
)

// The reasons, beside the engine's, that an action in a game is refused.
var (
	ErrNotYours   = errors.New("this is someone else's game")
	ErrNoUndo     = errors.New("no move can be taken back")
	ErrNoHint     = errors.New("this game has no hints")
	ErrNoOpponent = errors.New("no such opponent")
)

// Opponent is Friend, or the number of a computer level.
type Opponent string

// Friend shares the learner's device.
const Friend Opponent = "friend"

// Computer returns the opponent that plays at a level.
func Computer(level solver.Level) Opponent { return Opponent(strconv.Itoa(int(level))) }

// Opponents lists the computer's levels, then Friend.
func Opponents() []Opponent {
	var opponents []Opponent
	for _, level := range solver.Levels() {
		opponents = append(opponents, Computer(level))
	}
	return append(opponents, Friend)
}

// Level returns the computer's level, or 0 for a person.
func (o Opponent) Level() solver.Level {
	n, _ := strconv.Atoi(string(o))
	return solver.Level(n)
}

// Setup is what a learner chooses before a game.
type Setup struct {
	Rules    engine.Rules
	Opponent Opponent
	// Seat is the learner's side. South starts.
	Seat  engine.Side
	Touch bool
	// Coached asks for a warning before a move that throws the game away.
	Coached bool
}

// Lopsided reports whether the computer might win before the learner has moved.
func (s Setup) Lopsided() bool {
	return s.Rules.Relay() && s.Seat == engine.North && s.Opponent.Level().PlansChains()
}

// Rematch swaps who starts, since starting is an advantage.
func (s Setup) Rematch() Setup {
	s.Seat = s.Seat.Other()
	return s
}

// Game is a stored game, as one of its players sees it.
type Game struct {
	Setup
	History engine.Game
	row     db.Game
}

// Seated replays a stored game for a learner who has a seat in it.
func Seated(row db.Game, learnerID int64) (Game, error) {
	seat := slices.Index(row.Seats[:], learnerID)
	if seat < 0 || learnerID == 0 {
		return Game{}, ErrNotYours
	}
	rules, badRules := engine.ParseRules(row.Rules)
	start, badStart := engine.ParsePosition(row.Start)
	history, badMoves := engine.NewGame(rules, start).Replay(row.Moves)
	if err := errors.Join(badRules, badStart, badMoves); err != nil {
		// Not wrapped: it must not pass for a refusal of the learner's move.
		return Game{}, fmt.Errorf("a stored game is damaged: %s", err.Error())
	}
	return Game{Setup{rules, Opponent(row.Opponent), engine.Side(seat), row.Touch, row.Coached}, history, row}, nil
}

// ID names the game in links.
func (g Game) ID() string { return g.row.ID }

// Rev rises with every change.
func (g Game) Rev() int64 { return g.row.Rev }

// PlayedAt is the time of the latest change.
func (g Game) PlayedAt() time.Time { return time.Unix(g.row.UpdatedAt, 0) }

// Over reports whether the game was played out or resigned.
func (g Game) Over() bool { return g.row.Resigned || g.History.Position().Over() }

// Resigned returns who gave up, or Nobody. One resigns on one's own turn.
func (g Game) Resigned() engine.Side {
	if g.row.Resigned {
		return g.History.Position().Turn()
	}
	return engine.Nobody
}

// Winner returns who won a game that is over, or Nobody for a draw.
func (g Game) Winner() engine.Side {
	if g.row.Resigned {
		return g.Resigned().Other()
	}
	return g.History.Position().Board().Leader()
}

// Latest returns the moves that the latest change added.
func (g Game) Latest() []engine.Move { return g.History.Moves()[g.row.Seen:] }

// CanUndo reports whether a move can be taken back.
func (g Game) CanUndo() bool { return !g.Touch && !g.Over() && len(g.OwnMoves()) > 0 }

// CanHint reports whether the coach may advise now.
func (g Game) CanHint() bool { return !g.Touch && !g.Over() }

// Unaided reports whether the game had no hint, warning or undo.
func (g Game) Unaided() bool { return g.row.Hints == 0 && g.row.Undos == 0 }

// OwnMoves numbers, from 0, the moves made on the learner's device by a person.
func (g Game) OwnMoves() (moves []int) {
	for i, move := range g.History.Moves() {
		if g.Opponent == Friend || move.Mover() == g.Seat {
			moves = append(moves, i)
		}
	}
	return moves
}
