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
	"mancala/internal/live"
)

// Games starts and changes learners' games.
type Games struct {
	DB    *db.DB
	Coach *coach.Coach
	// Notifier may be nil.
	Notifier *live.Notifier
}

// Check refuses a setup that cannot be played.
func (s Setup) Check() error {
	if !slices.Contains(Opponents(), s.Opponent) {
		return ErrNoOpponent
	}
	if s.Start().Over() {
		return engine.ErrGameOver
	}
	return nil
}

// Start stores a new game, with the computer's first moves if it starts.
func (s Games) Start(ctx context.Context, learnerID int64, setup Setup) (Game, error) {
	if err := setup.Check(); err != nil {
		return Game{}, err
	}
	if setup.Opponent == Live {
		return s.Invite(ctx, learnerID, 0, setup)
	}
	row, err := s.Arrange(ctx, learnerID, 0, setup)
	if err == nil {
		err = s.DB.CreateGame(ctx, row)
	}
	if err != nil {
		return Game{}, err
	}
	return s.loadAndPublish(ctx, learnerID, row.ID)
}

const idLength = 16

func newID() string { return strings.ToLower(cryptorand.Text()[:idLength]) }

// Arrange returns a new game to store. The rival is 0 unless they are a learner too.
func (s Games) Arrange(ctx context.Context, learnerID, rivalID int64, setup Setup) (db.Game, error) {
	start := setup.Start()
	g := Game{setup, engine.NewGame(setup.Rules, start), db.Game{ID: newID(), Opponent: string(setup.Opponent), Rules: setup.Rules.String(),
		Start: start.String(), Touch: setup.Touch, Coached: setup.Coached && !setup.Touch, NoHints: setup.NoHints}}
	g.row.Seats[setup.Seat], g.row.Seats[setup.Seat.Other()] = learnerID, rivalID
	err := s.settle(ctx, &g)
	return g.row, err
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
		if !g.CanMove() {
			return ErrNotYourTurn
		}
		g.row.AsksUndo = ""
		g.History, err = g.History.Play(pit)
		return err
	}
}

// Undo takes back a person's last move, and the reply to it. In a live game it asks the other player.
func Undo(g *Game) error {
	switch {
	case !g.CanUndo():
		return ErrNoUndo
	case g.Opponent == Live:
		g.row.AsksUndo = g.Seat.String()
	default:
		g.takeBack(g.OwnMoves())
	}
	return nil
}

func (g *Game) takeBack(moves []int) {
	g.row.Seen = slices.Max(moves)
	g.row.Undos++
	g.History = g.History.Rewind(g.row.Seen)
}

// Resign gives the game up for the learner or, on a shared device, for the side to move.
func Resign(g *Game) error {
	quitter := g.Seat
	if g.Opponent.SharesDevice() {
		quitter = g.History.Position().Turn()
	}
	g.row.Ending, g.row.Winner, g.row.AsksUndo = resigned, quitter.Other().String(), ""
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
	case g.Awaits() != engine.Nobody:
		return Game{}, ErrNotYourTurn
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
	s.publish(g)
	return g, err
}

// settle lets the computer take its turn, and makes the row the next revision.
func (s Games) settle(ctx context.Context, g *Game) (err error) {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if g.Opponent.Level() > 0 && g.History.Position().Turn() == g.Seat.Other() {
		if g.History, err = s.Coach.PlayTurn(ctx, g.Opponent.Level(), g.History, random); err != nil {
			return err
		}
	}
	g.row.Rev++
	g.row.Moves = g.History.Digits()
	if g.Over() {
		g.row.Winner = g.Winner().String()
	}
	return nil
}

// publish tells all who may be looking at a game, or be called to it.
func (s Games) publish(g Game) {
	s.Notifier.Publish(live.GameTopic(g.ID()))
	for _, side := range []engine.Side{engine.South, engine.North} {
		player := g.Player(side)
		s.Notifier.Publish(live.TeachersTopic(player.ClassID))
		if g.Over() || len(g.History.Moves()) == 0 {
			s.Notifier.Publish(live.PupilTopic(player.ID))
		}
	}
}

func (s Games) loadAndPublish(ctx context.Context, learnerID int64, id string) (Game, error) {
	game, err := s.Load(ctx, learnerID, id)
	if err != nil {
		return Game{}, err
	}
	s.publish(game)
	return game, nil
}
