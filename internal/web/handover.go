package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
)

// vacate ends the session of whoever has the device, pupil or teacher, because someone else is about to use it.
// It keeps a pupil's spent cookie, so that Back and every link lead to the class's names.
func (s *server) vacate(c echo.Context) error {
	if c.Request().Method == http.MethodHead {
		return nil
	}
	return errors.Join(s.endPupilSession(c), s.endTeacherSession(c))
}

// vacateFor leaves a pupil signed in who has only opened their own card again.
func (s *server) vacateFor(c echo.Context, pupil db.Pupil) error {
	if visit(c).Pupil && learnerID(c) == pupil.ID {
		return nil
	}
	return s.vacate(c)
}

func (s *server) endPupilSession(c echo.Context) error {
	token := cookie(c, pupilCookie)
	if token == "" {
		return nil
	}
	pupil, err := s.DB.SessionPupil(ctxOf(c), token)
	if errors.Is(err, db.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	v := visit(c)
	v.Me, v.Pupil, v.Call = db.Learner{}, false, classroom.Call{}
	return errors.Join(s.DB.EndPupilSession(ctxOf(c), token), s.signedOut(c, pupil))
}

func (s *server) endTeacherSession(c echo.Context) error {
	token := cookie(c, teacherCookie)
	if token == "" {
		return nil
	}
	s.clearCookie(c, teacherCookie)
	return s.DB.EndTeacherSession(ctxOf(c), token)
}

// forgetPupil is for a device that passes to someone who is in no class.
func (s *server) forgetPupil(c echo.Context) error {
	s.clearCookie(c, pupilCookie)
	s.clearCookie(c, resumeCookie)
	return s.endPupilSession(c)
}

func (s *server) leave(c echo.Context) error { return then(c, s.vacate(c), s.classDoor(c)) }

func (s *server) becomeGuest(c echo.Context) error {
	return then(c, errors.Join(s.forgetPupil(c), s.endTeacherSession(c)), "/")
}
