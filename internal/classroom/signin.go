package classroom

import (
	"context"
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"
	"time"

	"mancala/db"
)

const (
	// A shared tablet must not still be signed in the next morning.
	pupilSessionLife = 12 * time.Hour
	transferLife     = 7 * 24 * time.Hour
)

// Caller is who is trying a code. Device is a mark that their browser keeps.
type Caller struct{ Address, Device string }

// Vouch lets a code through from an address, however many wrong ones others try there.
func (s *School) Vouch(address, code string) {
	_ = s.guesses.try(knownCodes, address+" "+code, s.DB.Now()) // it has no wait
}

// OpenClass returns the class that a code lets pupils into, and its pupils.
func (s *School) OpenClass(ctx context.Context, from Caller, code string) (db.Class, []db.Pupil, error) {
	if len(code) != ClassCodeLength {
		return db.Class{}, nil, ErrWrongCode
	}
	guessing := s.guesses.count(knownCodes, from.Address+" "+code).wrong == 0
	if guessing {
		if err := s.guesses.try(deviceGuesses, from.Device, s.DB.Now()); err != nil {
			return db.Class{}, nil, err
		}
		if err := s.guesses.try(addressGuesses, from.Address, s.DB.Now()); err != nil {
			return db.Class{}, nil, err
		}
	}
	class, err := s.DB.OpenClass(ctx, code)
	if err != nil {
		return class, nil, instead(err, db.ErrNotFound, ErrWrongCode)
	}
	s.Vouch(from.Address, code)
	if guessing {
		s.guesses.pardon(deviceGuesses, from.Device)
		s.guesses.pardon(addressGuesses, from.Address)
	}
	pupils, err := s.Pupils(ctx, class.ID)
	return class, pupils, err
}

// Tap adds a picture to those tapped so far. One that is unknown, or tapped twice, adds nothing.
func Tap(tapped []string, pictures ...string) []string {
	for _, picture := range pictures {
		if slices.Contains(Pictures, picture) && !slices.Contains(tapped, picture) && len(tapped) < PicturesToTap {
			tapped = append(tapped, picture)
		}
	}
	return tapped
}

// pictureGuesser changes with the pictures, so that new ones end any wait.
func pictureGuesser(p db.Pupil) string { return fmt.Sprint(p.ID, p.Pictures) }

// CheckPictures slows the guesses at one pupil's pictures, and nobody else's.
func (s *School) CheckPictures(p db.Pupil, tapped []string) error {
	if err := s.guesses.try(pictureGuesses, pictureGuesser(p), s.DB.Now()); err != nil {
		return err
	}
	if subtle.ConstantTimeCompare([]byte(strings.Join(tapped, " ")), []byte(p.Pictures)) != 1 {
		return ErrWrongPictures
	}
	s.guesses.forget(pictureGuesses, pictureGuesser(p))
	return nil
}

// SignIn returns the token of a new session for a pupil, and their class's code.
func (s *School) SignIn(ctx context.Context, p db.Pupil) (token, code string, err error) {
	s.guesses.forget(pictureGuesses, pictureGuesser(p))
	return s.DB.CreatePupilSession(ctx, p.ID, pupilSessionLife)
}

// OfferTransfer returns a code that brings a guest's progress to one more device.
func (s *School) OfferTransfer(ctx context.Context, guestID int64) (string, error) {
	code := newCode(longCodeLength)
	return code, s.DB.OfferTransfer(ctx, guestID, code, transferLife)
}
