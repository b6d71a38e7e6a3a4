package play

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"
	"time"

	"mancala/db"
	"mancala/engine"
)

// Invite stores a game for two people. With a rival it is kept for them, and
// with 0 for whoever has its link. A Live game awaits them; a Shared one starts.
func (s Games) Invite(ctx context.Context, learnerID, rivalID int64, setup Setup) (Game, error) {
	return s.invite(ctx, newID(), learnerID, rivalID, setup)
}

func (s Games) invite(ctx context.Context, id string, learnerID, rivalID int64, setup Setup) (Game, error) {
	setup.Coached, setup.NoHints = false, setup.Opponent == Live
	row, err := s.Arrange(ctx, learnerID, rivalID, setup)
	if err != nil {
		return Game{}, err
	}
	row.ID = id
	if setup.Opponent == Live {
		row.Awaits = setup.Seat.Other().String()
		id, err = s.DB.CreateInvitation(ctx, row, s.DB.Now().Add(-invitationLife).Unix())
	} else {
		err = s.DB.CreateGame(ctx, row)
	}
	if err != nil {
		return Game{}, err
	}
	game, err := s.loadAndPublish(ctx, learnerID, id)
	// The rival had asked first. If it was for the same game, both have now said yes.
	if err == nil && game.Awaits() == game.Seat && game.Rules.String() == row.Rules && game.From == setup.From && game.Touch == row.Touch {
		return s.Join(ctx, learnerID, id)
	}
	return game, err
}

// invitationLife is how long a challenge is taken to stand when its rival challenges back.
const invitationLife = 90 * time.Minute

// Invitation returns a game whose free seat anyone with its link may take, as that player would see it.
func (s Games) Invitation(ctx context.Context, id string) (Game, error) {
	row, err := s.DB.Game(ctx, id)
	if err != nil {
		return Game{}, err
	}
	seat := sideNamed(row.Awaits)
	if seat == engine.Nobody || row.Seats[seat] != 0 {
		return Game{}, ErrNotYours
	}
	return SeenFrom(row, seat)
}

// Join seats a learner in a game that awaits them. Joining twice is no fault.
func (s Games) Join(ctx context.Context, learnerID int64, id string) (Game, error) {
	if err := s.DB.JoinGame(ctx, id, learnerID); err != nil && !errors.Is(err, db.ErrTaken) {
		return Game{}, err
	}
	return s.loadAndPublish(ctx, learnerID, id)
}

// Withdraw calls off a game that awaits a player. It reports false if that player has just joined.
func (s Games) Withdraw(ctx context.Context, g Game) (withdrawn bool, err error) {
	err = s.DB.WithdrawGame(ctx, g.ID())
	if err != nil {
		return false, err
	}
	s.publish(g)
	_, err = s.DB.Game(ctx, g.ID())
	if errors.Is(err, db.ErrNotFound) {
		return true, nil
	}
	return false, err
}

// Sit notes that a player is at a live game's board, and reports whether the other is away.
func (s Games) Sit(g Game) (rivalAway bool) {
	if g.Opponent != Live {
		return false
	}
	s.Notifier.PlayerSeen(g.ID(), g.Seat.String())
	return !s.Notifier.AtBoard(g.ID(), g.Seat.Other().String())
}

// RematchOffered reports whether the other player of a live game has asked for another.
func (s Games) RematchOffered(ctx context.Context, g Game) (bool, error) {
	if g.Opponent != Live {
		return false, nil
	}
	offer, err := s.Load(ctx, g.row.Seats[g.Seat], g.RematchID())
	if errors.Is(err, db.ErrNotFound) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return offer.Awaits() == offer.Seat, nil
}

// RematchID follows from the game's own, so that two players who both ask get the same game.
func (g Game) RematchID() string {
	sum := sha256.Sum256([]byte(g.ID()))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

// CanRematch reports whether the game is over, and its other player is a learner who can still play.
func (g Game) CanRematch() bool { return g.Over() && g.Rival().ID != 0 && !g.Rival().Removed }

// Rematch offers the same two people another game with the first move swapped, or accepts that offer.
func (s Games) Rematch(ctx context.Context, g Game) (Game, error) {
	learnerID, rivalID := g.row.Seats[g.Seat], g.Rival().ID
	if !g.CanRematch() {
		return Game{}, ErrNoOpponent
	}
	defer s.publish(g)
	next, err := s.invite(ctx, g.RematchID(), learnerID, rivalID, g.Rematch())
	if errors.Is(err, db.ErrTaken) {
		return s.Join(ctx, learnerID, g.RematchID())
	}
	return next, err
}

// Player returns who has a seat, if it is a learner. They have an ID, a name, an avatar and a class, and no secrets.
func (g Game) Player(side engine.Side) db.Pupil {
	player := g.row.Players[side]
	player.ID = g.row.Seats[side]
	return player
}

// Rival returns the other player. Only a classmate has a name, since a nickname could carry a message.
func (g Game) Rival() db.Pupil {
	rival := g.Player(g.Seat.Other())
	if rival.ClassID == 0 || rival.ClassID != g.Player(g.Seat).ClassID {
		rival.Name = ""
	}
	return rival
}

// Awaits returns the side that has yet to join, or Nobody.
func (g Game) Awaits() engine.Side { return sideNamed(g.row.Awaits) }

// AsksUndo returns the side that wants a move back, or Nobody.
func (g Game) AsksUndo() engine.Side { return sideNamed(g.row.AsksUndo) }

// Batch numbers the time that a teacher arranged the game, or is 0.
func (g Game) Batch() int { return g.row.Batch }

// AnswerUndo grants or refuses the other player's wish to take a move back.
func AnswerUndo(granted bool) Change {
	return func(g *Game) error {
		if g.AsksUndo() != g.Seat.Other() {
			return ErrNoUndo
		}
		g.row.AsksUndo = ""
		if granted {
			g.takeBack(g.movesOf(g.Seat.Other()))
		}
		return nil
	}
}

func sideNamed(name string) engine.Side {
	for _, side := range []engine.Side{engine.South, engine.North} {
		if name == side.String() {
			return side
		}
	}
	return engine.Nobody
}
