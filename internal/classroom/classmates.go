package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
	"mancala/internal/play"
)

// Classmates returns the others in a pupil's class, and the ids of those who are present.
func (s *School) Classmates(ctx context.Context, p db.Pupil) (others []db.Pupil, present []int64, err error) {
	pupils, err := s.Pupils(ctx, p.ClassID)
	if err != nil {
		return nil, nil, err
	}
	others = slices.DeleteFunc(pupils, func(other db.Pupil) bool { return other.ID == p.ID })
	here, err := s.attendanceOf(ctx, p.ClassID, others)
	return others, here.Present, err
}

// Challenge starts a game with a classmate. One who shares the device first shows who they are, as at
// sign-in: until they have, there is no game, and the pictures that they have tapped so far are returned.
func (s *School) Challenge(ctx context.Context, p, rival db.Pupil, setup play.Setup, pictures []string) (*play.Game, []string, error) {
	asksForPictures, err := s.DB.AsksForPictures(ctx, p.ClassID)
	if err != nil {
		return nil, nil, err
	}
	if setup.Opponent == play.Shared && asksForPictures {
		tapped, complete, err := s.TapPictures(rival, pictures)
		if err != nil || !complete {
			return nil, tapped, err
		}
	}
	game, err := s.Games.Invite(ctx, p.ID, rival.ID, setup)
	return &game, nil, err
}

// TapPictures takes a pupil's taps so far. Once there are enough, it checks them, and wrong ones start again from none.
func (s *School) TapPictures(p db.Pupil, taps []string) (tapped []string, complete bool, err error) {
	tapped = Tap(nil, taps...)
	if len(tapped) < PicturesToTap {
		return tapped, false, nil
	}
	err = s.CheckPictures(p, tapped)
	if err != nil {
		return nil, false, err
	}
	return tapped, true, nil
}

// AfterGame is where a finished game leads.
type AfterGame struct {
	// StepUp is a harder opponent, after a win that earns one.
	StepUp *play.Setup
	// Following is the id of the next game that the teacher has arranged.
	Following                    string
	InTournament, RematchOffered bool
}

// AfterGame works out where a finished game leads its player, whose class is 0 if they are a guest.
func (s *School) AfterGame(ctx context.Context, game play.Game, classID int64) (after AfterGame, err error) {
	after.RematchOffered, err = s.Games.RematchOffered(ctx, game)
	if err != nil {
		return after, err
	}
	if game.Batch() == 0 || classID == 0 {
		after.StepUp, err = s.Games.StepUpAfter(ctx, game)
		return after, err
	}
	interruption, err := s.Interruption(ctx, classID, game.Player(game.Seat).ID)
	if err != nil {
		return after, err
	}
	if interruption.Game != nil && interruption.Game.Batch() > 0 {
		after.Following = interruption.Game.ID()
	}
	tournament, err := s.DB.Tournament(ctx, classID)
	if errors.Is(err, db.ErrNotFound) {
		return after, nil
	}
	after.InTournament = game.Batch() >= tournament.FirstBatch && game.Batch() <= tournament.LastBatch
	return after, err
}
