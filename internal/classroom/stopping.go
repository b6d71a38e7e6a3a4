package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/play"
)

// Stoppage is what would be stopped to make room for new games.
type Stoppage struct {
	Games []play.Game
	// Tournament is the id of one that would end, or 0.
	Tournament int64
}

// Busy reports whether a pupil is in one of the games.
func (s Stoppage) Busy(pupilID int64) bool {
	return slices.ContainsFunc(s.Games, func(g play.Game) bool { return playsIn(g, pupilID) })
}

func playsIn(g play.Game, pupilID int64) bool {
	return pupilID != computer && (g.Player(engine.South).ID == pupilID || g.Player(engine.North).ID == pupilID)
}

// InTheWay returns what must stop before some pupils can be paired: their own arranged games, and any tournament.
func (s *School) InTheWay(ctx context.Context, classID int64, players []int64) (Stoppage, error) {
	return s.underWay(ctx, classID, func(g play.Game) bool {
		return slices.ContainsFunc(players, func(id int64) bool { return playsIn(g, id) })
	})
}

// underWay returns a running tournament with all its games, and the chosen ones among this lesson's other arranged games.
func (s *School) underWay(ctx context.Context, classID int64, chosen func(play.Game) bool) (Stoppage, error) {
	var found Stoppage
	event, err := s.DB.Tournament(ctx, classID)
	if err == nil && !event.Ended {
		found.Tournament = event.ID
	} else if err != nil && !errors.Is(err, db.ErrNotFound) {
		return found, err
	}
	rows, err := s.DB.UnfinishedBatchGames(ctx, classID)
	for _, row := range rows {
		seat := engine.South
		if row.Seats[seat] == computer {
			seat = engine.North
		}
		game, err := play.SeenFrom(row, seat)
		if err != nil {
			return found, err
		}
		inTournament := found.Tournament != 0 && row.Batch >= event.FirstBatch
		if inTournament || s.since(row.UpdatedAt) < lessonLength && chosen(game) {
			found.Games = append(found.Games, game)
		}
	}
	return found, err
}

// StopGames stops the games that the teacher arranged, and ends any tournament.
func (s *School) StopGames(ctx context.Context, p Pairing) error {
	all, err := s.underWay(ctx, p.ClassID, func(play.Game) bool { return true })
	if err != nil {
		return err
	}
	return s.replaceGames(ctx, db.Batch{ClassID: p.ClassID, Number: p.After + 1}, all.Games, p.Gone)
}

func (s *School) replaceGames(ctx context.Context, batch db.Batch, stopped []play.Game, gone []int64) error {
	winners := map[string]string{}
	for _, g := range stopped {
		winners[g.ID()] = winnerIfStopped(g, gone).String()
	}
	defer s.Notifier.ClassChanged(batch.ClassID)
	return instead(s.DB.StartBatchStopping(ctx, batch, winners), db.ErrStale, ErrRoomChanged)
}

// winnerIfStopped gives a game to whoever cannot be caught, or else to the one player who has not gone.
// A tablet that is only asleep forfeits nothing.
func winnerIfStopped(g play.Game, gone []int64) engine.Side {
	if ahead := g.History.Position().Board().Majority(); ahead != engine.Nobody {
		return ahead
	}
	southGone, northGone := slices.Contains(gone, g.Player(engine.South).ID), slices.Contains(gone, g.Player(engine.North).ID)
	switch {
	case southGone == northGone:
		return engine.Nobody
	case southGone:
		return engine.North
	}
	return engine.South
}

func isVoid(row db.Game) bool {
	if row.Ending == "" {
		return false
	}
	game, err := play.SeenFrom(row, engine.South)
	return err == nil && game.Void()
}

// Consent is what a teacher has been shown and has agreed to stop. With OnlyFree they would rather leave busy pupils out.
type Consent struct {
	Games      []string
	Tournament int64
	OnlyFree   bool
}

func (c Consent) covers(stoppage Stoppage) bool {
	unseenGame := slices.ContainsFunc(stoppage.Games, func(g play.Game) bool { return !slices.Contains(c.Games, g.ID()) })
	unseenTournament := stoppage.Tournament != 0 && stoppage.Tournament != c.Tournament
	return !unseenGame && !unseenTournament
}

// CheckConsent fits a pairing to the room as it is now. If it would stop more than the teacher has agreed to, that is returned to ask about.
func (s *School) CheckConsent(ctx context.Context, p Pairing, consent Consent) (_ Pairing, toAsk *Stoppage, _ error) {
	room, roomErr := s.DB.Room(ctx, p.ClassID)
	inTheWay, gamesErr := s.InTheWay(ctx, p.ClassID, p.Present)
	if err := errors.Join(roomErr, gamesErr); err != nil {
		return p, nil, err
	}
	p.After = room.Batch
	if consent.OnlyFree && inTheWay.Tournament == 0 {
		p.Present = slices.DeleteFunc(p.Present, inTheWay.Busy)
	} else if !consent.covers(inTheWay) {
		toAsk = &inTheWay
	}
	return p, toAsk, nil
}

// AnyFree reports whether one of some pupils is in none of the games.
func (s Stoppage) AnyFree(pupilIDs []int64) bool {
	return slices.ContainsFunc(pupilIDs, func(id int64) bool { return !s.Busy(id) })
}
