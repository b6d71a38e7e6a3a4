package web

import (
	"errors"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

// guestsOnly keeps a pupil's name and progress in their teacher's hands.
func guestsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visit(c).Pupil {
			return seeOther(c, "/")
		}
		return next(c)
	}
}

func (s *server) profiles(c echo.Context) error {
	profiles, err := s.DB.Profiles(ctxOf(c), cookie(c, sessionCookie))
	if err != nil {
		return err
	}
	return show(c, views.Profiles(profiles))
}

func readProfile(c echo.Context) (db.Learner, error) {
	name, err := classroom.Name(c.FormValue("name"))
	return db.Learner{Name: name, Avatar: classroom.Avatar(int(max(0, idIn(c.FormValue("avatar"))) % classroom.AvatarsOffered))}, err
}

func (s *server) addProfile(c echo.Context) error {
	profile, err := readProfile(c)
	if err != nil {
		return err
	}
	return then(c, s.createGuest(c, profile), "/")
}

func (s *server) useProfile(c echo.Context) error {
	return then(c, s.DB.UseProfile(ctxOf(c), cookie(c, sessionCookie), idIn(c.Param("id"))), "/")
}

// isAbout refuses a form from a tab that was opened for another profile.
func isAbout(c echo.Context, guestID int64) error {
	if guestID == 0 || idIn(c.FormValue("guest")) != guestID {
		return errNotFound
	}
	return nil
}

func (s *server) editProfile(c echo.Context) error {
	profile, err := readProfile(c)
	if err := errors.Join(isAbout(c, learnerID(c)), err); err != nil {
		return err
	}
	profile.ID = learnerID(c)
	return then(c, s.DB.SaveLearner(ctxOf(c), profile), "/profiles?done=saved")
}

func (s *server) eraseProfile(c echo.Context) error {
	if err := isAbout(c, learnerID(c)); err != nil {
		return err
	}
	return then(c, s.DB.EraseLearner(ctxOf(c), learnerID(c)), "/profiles?done=erased")
}

func (s *server) offerTransfer(c echo.Context) error {
	if learnerID(c) == 0 {
		return errNotFound
	}
	code, err := s.school.OfferTransfer(ctxOf(c), learnerID(c))
	if err != nil {
		return err
	}
	return show(c, views.TransferCode(code))
}

// claimable returns the device's guest if a pupil should be asked about them, or else nobody.
func (s *server) claimable(c echo.Context, pupilID int64) (db.Learner, error) {
	guest, err := s.deviceGuest(c)
	if err != nil || guest.ID == 0 || guest.ID == pupilID {
		return db.Learner{}, err
	}
	if ask, err := s.DB.Claimable(ctxOf(c), guest.ID, pupilID); !ask {
		return db.Learner{}, err
	}
	return guest, nil
}

func (s *server) askClaim(c echo.Context) error {
	guest, err := s.claimable(c, learnerID(c))
	if err != nil || guest.ID == 0 {
		return then(c, err, "/")
	}
	journey, noJourney := s.lessons.Journey(ctxOf(c), guest.ID)
	tally, noTally := s.DB.Tally(ctxOf(c), guest.ID)
	finished, noFinished := s.lessons.FinishedWork(ctxOf(c), guest.ID)
	if err := errors.Join(noJourney, noTally, noFinished); err != nil {
		return err
	}
	journey.Finished = finished
	return show(c, views.Claim(guest, journey, tally))
}

func (s *server) claim(c echo.Context) error {
	guest, err := s.claimable(c, learnerID(c))
	if err == nil && isAbout(c, guest.ID) == nil {
		decide := s.DB.Disclaim
		if c.FormValue("mine") == "yes" {
			decide = s.school.Claim
		}
		err = decide(ctxOf(c), guest.ID, learnerID(c))
	}
	if err != nil {
		return err
	}
	return s.resume(c)
}
