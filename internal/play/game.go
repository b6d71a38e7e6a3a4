// Package play runs a learner's games and lessons against the database: seats,
// undo, the computer's turn, and the record of every answer.
package play

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
)

// The reasons, beside the engine's, that an action in a game is refused.
var (
	ErrNotYours    = errors.New("this is someone else's game")
	ErrNoUndo      = errors.New("no move can be taken back")
	ErrNoHint      = errors.New("this game has no hints")
	ErrNotYourTurn = errors.New("it is the other player's turn")
	ErrNoOpponent  = errors.New("no such opponent")
)

// Opponent is the number of a computer level, or one of the ways to play a person.
type Opponent string

const (
	// Friend shares the learner's device.
	Friend Opponent = "friend"
	// Shared is a classmate who does, and for whom the game counts too.
	Shared Opponent = "shared"
	// Live is a learner on another device.
	Live Opponent = "live"
)

// SharesDevice reports whether both players are at one device.
func (o Opponent) SharesDevice() bool { return o == Friend || o == Shared }

// The ways that a game can end without being played out.
const resigned, stopped = "resigned", "stopped"

// Computer returns the opponent that plays at a level.
func Computer(level solver.Level) Opponent { return Opponent(strconv.Itoa(int(level))) }

// Opponents lists the computer's levels, then Friend and Live.
func Opponents() []Opponent {
	var opponents []Opponent
	for _, level := range solver.Levels() {
		opponents = append(opponents, Computer(level))
	}
	return append(opponents, Friend, Live)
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
	// Seat is the learner's side. South starts, except on a board that was set up.
	Seat  engine.Side
	Touch bool
	// Coached asks for a warning before a move that throws the game away.
	Coached bool
	NoHints bool
	// From is the first position of a game that is played on from the free board. Otherwise it is the zero value.
	From engine.Position
}

// StartingAt returns the setup with another first position.
func (s Setup) StartingAt(p engine.Position) Setup {
	s.From = p
	if p == s.Rules.Start() {
		s.From = engine.Position{}
	}
	return s
}

// FromSetUpBoard reports whether the game has a start of its own. That may be as good as won, so its result counts for nothing.
func (s Setup) FromSetUpBoard() bool { return s.From != engine.Position{} }

// Start returns the game's first position.
func (s Setup) Start() engine.Position {
	if s.FromSetUpBoard() {
		return s.From
	}
	return s.Rules.Start()
}

// MovesFirst reports whether the learner has the first move.
func (s Setup) MovesFirst() bool { return s.Seat == s.Start().Turn() }

// Lopsided reports whether the computer might win before the learner has moved.
func (s Setup) Lopsided() bool {
	if s.FromSetUpBoard() {
		return false // the learner has just seen the board
	}
	switch {
	case s.Seat != engine.North || s.Opponent.Level() == 0:
		return false
	case s.Rules.Relay():
		return s.Opponent.Level().PlansChains()
	}
	return s.Rules.AgainOnCapture() && canWinThisTurn(s.Rules, s.Rules.Start())
}

// canWinThisTurn reports whether the side to move can get too far ahead to be caught. It tries every chain
// of extra turns, so it is for games without a relay, where they are few.
func canWinThisTurn(rules engine.Rules, p engine.Position) bool {
	return slices.ContainsFunc(rules.Moves(p), func(m engine.Move) bool {
		return m.After.Board().Majority() == p.Turn() || m.After.Turn() == p.Turn() && canWinThisTurn(rules, m.After)
	})
}

// Rematch swaps who starts, since starting is an advantage.
func (s Setup) Rematch() Setup {
	s.Seat = s.Seat.Other()
	return s
}

// Unnamed turns a game with a classmate at the same device into one with anybody.
func (s Setup) Unnamed() Setup {
	if s.Opponent == Shared {
		s.Opponent = Friend
	}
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
	return SeenFrom(row, engine.Side(seat))
}

// SeenFrom replays a stored game for one of its seats.
func SeenFrom(row db.Game, seat engine.Side) (Game, error) {
	history, err := replayed(row.Rules, row.Start, row.Moves)
	if err != nil {
		return Game{}, err
	}
	setup := Setup{Rules: history.Rules(), Opponent: Opponent(row.Opponent), Seat: seat, Touch: row.Touch, Coached: row.Coached, NoHints: row.NoHints}
	return Game{setup.StartingAt(history.Rewind(0).Position()), history, row}, nil
}

// ID names the game in links.
func (g Game) ID() string { return g.row.ID }

// Rev rises with every change.
func (g Game) Rev() int64 { return g.row.Rev }

// PlayedAt is the time of the latest change.
func (g Game) PlayedAt() time.Time { return time.Unix(g.row.UpdatedAt, 0) }

// Over reports whether the game was played out, resigned or stopped.
func (g Game) Over() bool { return g.row.Ending != "" || g.History.Position().Over() }

// Stopped reports whether a teacher ended the game, or a player was erased or removed from it.
func (g Game) Stopped() bool { return g.row.Ending == stopped }

// Begun reports whether both sides have moved.
func (g Game) Begun() bool {
	moves := g.History.Moves()
	return slices.ContainsFunc(moves, func(m engine.Move) bool { return m.Mover() != moves[0].Mover() })
}

// Void reports whether the game was stopped before it had begun, with no winner. It counts for nothing.
func (g Game) Void() bool { return g.Stopped() && g.Winner() == engine.Nobody && !g.Begun() }

// Resigned returns who gave up, or Nobody.
func (g Game) Resigned() engine.Side {
	if g.row.Ending == resigned {
		return g.Winner().Other()
	}
	return engine.Nobody
}

// Winner returns who won a game that is over, or Nobody for a draw.
func (g Game) Winner() engine.Side {
	if g.row.Ending != "" {
		return sideNamed(g.row.Winner)
	}
	return g.History.Position().Board().Leader()
}

// CanMove reports whether a pit can be played on the learner's device now.
func (g Game) CanMove() bool {
	return !g.Over() && g.Awaits() == engine.Nobody && (g.Opponent != Live || g.History.Position().Turn() == g.Seat)
}

// Latest returns the moves that the latest change added.
func (g Game) Latest() []engine.Move { return g.History.Moves()[g.row.Seen:] }

// HasUndo reports whether the game lets a move be taken back at all. With no hints, only a person can allow it.
func (g Game) HasUndo() bool { return !g.Touch && (!g.NoHints || g.Opponent == Live) }

// CanUndo reports whether a move can be taken back or, from another person, asked back.
func (g Game) CanUndo() bool {
	return g.HasUndo() && !g.Over() && len(g.OwnMoves()) > 0 && g.AsksUndo() == engine.Nobody
}

// CanHint reports whether the coach may advise now.
func (g Game) CanHint() bool { return !g.Touch && !g.NoHints && g.CanMove() }

// CanAnalyse reports whether a game in play may be opened on the free board: only where hints are allowed, and never against another device.
func (g Game) CanAnalyse() bool { return g.CanHint() && g.Opponent != Live }

// Unaided reports whether the game had no hint, warning or undo.
func (g Game) Unaided() bool { return g.row.Hints == 0 && g.row.Undos == 0 }

// OwnMoves numbers, from 0, the moves made on the learner's device by a person.
func (g Game) OwnMoves() []int { return g.movesOf(g.Seat) }

func (g Game) movesOf(side engine.Side) (moves []int) {
	for i, move := range g.History.Moves() {
		if g.Opponent.SharesDevice() || move.Mover() == side {
			moves = append(moves, i)
		}
	}
	return moves
}
