package classroom

import (
	"context"
	"errors"

	"mancala/db"
	"mancala/internal/live"
)

// Redeemed is what a long code turned out to be: a pupil's card, or else a guest's code from another device.
type Redeemed struct {
	Pupil db.Pupil
	// DeviceToken is the device's token from now on, if a guest has been added to it.
	DeviceToken string
}

// Redeem takes a card's code or a guest's. Any other is ErrWrongCode.
func (s *School) Redeem(ctx context.Context, deviceToken, code string) (Redeemed, error) {
	pupil, err := s.CardHolder(ctx, code)
	if !errors.Is(err, ErrWrongCode) {
		return Redeemed{Pupil: pupil}, err
	}
	token, err := s.DB.Transfer(ctx, deviceToken, code)
	return Redeemed{DeviceToken: token}, instead(err, db.ErrNotFound, ErrWrongCode)
}

// CardHolder returns whom a card's code signs in.
func (s *School) CardHolder(ctx context.Context, code string) (db.Pupil, error) {
	pupil, err := s.DB.CardHolder(ctx, code)
	return pupil, instead(err, db.ErrNotFound, ErrWrongCode)
}

// SignOut ends a pupil's session, if it still works. With no other, they count as gone.
func (s *School) SignOut(ctx context.Context, token string) error {
	pupil, err := s.DB.SessionPupil(ctx, token)
	if err != nil {
		return instead(err, db.ErrNotFound, nil)
	}
	err = s.DB.EndPupilSession(ctx, token)
	if err != nil {
		return err
	}
	s.Notifier.PupilLeft(pupil.ID)
	defer s.Notifier.Publish(live.TeachersTopic(pupil.ClassID))
	return s.DB.MarkGoneIfSignedOut(ctx, pupil.ID)
}

// SignClassOut signs a class's pupils out of every device.
func (s *School) SignClassOut(ctx context.Context, classID int64) error {
	pupils, err := s.Pupils(ctx, classID)
	if err != nil {
		return err
	}
	defer s.Notifier.ClassChanged(classID)
	err = s.DB.SignClassOut(ctx, classID)
	for _, p := range pupils {
		s.Notifier.PupilLeft(p.ID)
	}
	return err
}

// DeviceGuest returns the guest whom a device's token has in use, or nobody.
func (s *School) DeviceGuest(ctx context.Context, deviceToken string) (db.Learner, error) {
	if deviceToken == "" {
		return db.Learner{}, nil
	}
	guest, err := s.DB.SessionLearner(ctx, deviceToken)
	return guest, instead(err, db.ErrNotFound, nil)
}

// GuestToClaim returns a device's guest if a pupil should be asked whether that work is theirs, or else nobody.
func (s *School) GuestToClaim(ctx context.Context, deviceToken string, pupilID int64) (db.Learner, error) {
	guest, err := s.DeviceGuest(ctx, deviceToken)
	if err != nil || guest.ID == 0 || guest.ID == pupilID {
		return db.Learner{}, err
	}
	ask, err := s.DB.Claimable(ctx, guest.ID, pupilID)
	if !ask {
		return db.Learner{}, err
	}
	return guest, nil
}
