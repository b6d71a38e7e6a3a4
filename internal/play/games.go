package play

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/coach"
)

// Games starts and changes learners' games.
type Games struct {
	DB    *db.DB
	Coach *coach.Coach
}

// Check refuses a setup that cannot be played.
func (s Setup) Check() error {
	if !slices.Contains(Opponents(), s.Opponent) {
		return ErrNoOpponent
	}
	return nil
}

// Start stores a new game, with the computer's first moves if it starts.
func (s Games) Start(ctx context.Context, learnerID int64, setup Setup) (Game, error) {
	if err := setup.Check(); err != nil {
		return Game{}, err
	}
	setup.Coached = setup.Coached && !setup.Touch
	start := setup.Rules.Start()
	g := Game{setup, engine.NewGame(setup.Rules, start), db.Game{ID: strings.ToLower(cryptorand.Text()[:16]),
		Opponent: string(setup.Opponent), Rules: setup.Rules.String(), Start: start.String(), Touch: setup.Touch, Coached: setup.Coached}}
	g.row.Seats[setup.Seat] = learnerID
	if err := s.settle(ctx, &g); err != nil {
		return Game{}, err
	}
	return g, s.DB.CreateGame(ctx, g.row)
}

// Load returns one of a learner's games.
func (s Games) Load(ctx context.Context, learnerID int64, id string) (Game, error) {
	row, err := s.DB.Game(ctx, id)
	if err != nil {
		return Game{}, err
	}
	return Seated(row, learnerID)
}

// Recent returns some of a learner's games, the latest played first.
func (s Games) Recent(ctx context.Context, learnerID int64, limit, offset int) ([]Game, error) {
	rows, err := s.DB.Games(ctx, learnerID, limit, offset)
	games := make([]Game, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		games[i], err = Seated(rows[i], learnerID)
	}
	return games, err
}

// Change is something that a player does to a game in play.
type Change func(*Game) error

// Move plays a pit for the side to move.
func Move(pit int) Change {
	return func(g *Game) (err error) {
		g.History, err = g.History.Play(pit)
		return err
	}
}

// Undo takes back a person's last move, and the computer's reply to it.
func Undo(g *Game) error {
	if !g.CanUndo() {
		return ErrNoUndo
	}
	g.row.Seen = slices.Max(g.OwnMoves())
	g.row.Undos++
	g.History = g.History.Rewind(g.row.Seen)
	return nil
}

// Resign gives the game up for the side to move.
func Resign(g *Game) error {
	g.row.Resigned = true
	return nil
}

// Apply makes a change to revision rev of a game, and returns the game as it
// then stands. From any other revision it changes nothing, so a retry is safe.
func (s Games) Apply(ctx context.Context, g Game, rev int64, change Change) (Game, error) {
	switch {
	case rev != g.Rev():
		return g, nil
	case g.Over():
		return Game{}, engine.ErrGameOver
	}
	g.row.Seen = len(g.History.Moves())
	if err := change(&g); err != nil {
		return Game{}, err
	}
	if err := s.settle(ctx, &g); err != nil {
		return Game{}, err
	}
	err := s.DB.SaveGame(ctx, g.row, g.row.Seats[g.Seat], g.badges()...)
	if errors.Is(err, db.ErrStale) {
		return s.Load(ctx, g.row.Seats[g.Seat], g.ID())
	}
	return g, err
}

// settle lets the computer take its turn, and makes the row the next revision.
func (s Games) settle(ctx context.Context, g *Game) (err error) {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if g.Opponent != Friend && g.History.Position().Turn() == g.Seat.Other() {
		if g.History, err = s.Coach.PlayTurn(ctx, g.Opponent.Level(), g.History, random); err != nil {
			return err
		}
	}
	g.row.Rev++
	if g.row.Moves = g.History.Digits(); g.Over() {
		g.row.Winner = g.Winner().String()
	}
	return nil
}
