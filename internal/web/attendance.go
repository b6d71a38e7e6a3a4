package web

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
)

func (s *server) attendance(c echo.Context, classID int64, pupils []db.Pupil) (classroom.Attendance, error) {
	return s.school.Attendance(ctxOf(c), classID, pupils, func(id int64) bool { return s.presence.Here(pupilTopic(id).Name, s.DB.Now()) })
}

// classAttendance is the attendance of the class that a teacher has open.
func (s *server) classAttendance(c echo.Context) (classroom.Attendance, error) {
	pupils, err := s.school.Pupils(ctxOf(c), classOf(c).ID)
	if err != nil {
		return classroom.Attendance{}, err
	}
	return s.attendance(c, classOf(c).ID, pupils)
}

// seen notes that the request's pupil is at a device.
func (s *server) seen(c echo.Context) {
	if arrived := s.presence.Keep(pupilTopic(learnerID(c)).Name, s.DB.Now(), roomLife); arrived {
		s.hub.Poke(teachersTopic(classID(c)))
	}
}

func (s *server) signedOut(c echo.Context, pupil db.Pupil) error {
	s.presence.Keep(pupilTopic(pupil.ID).Name, s.DB.Now(), 0)
	err := s.DB.MarkGoneIfSignedOut(ctxOf(c), pupil.ID)
	s.hub.Poke(teachersTopic(pupil.ClassID))
	return err
}

// markAttendance takes a pupil's id in the field "here" or "gone".
func (s *server) markAttendance(c echo.Context) error {
	id, here := idIn(c.FormValue("gone")), false
	if id == 0 {
		id, here = idIn(c.FormValue("here")), true
	}
	if id == 0 {
		return errBadRequest
	}
	if err := s.DB.MarkAttendance(ctxOf(c), classOf(c).ID, id, here); err != nil {
		return err
	}
	s.hub.Poke(teachersTopic(classOf(c).ID))
	return s.liveRoom(c)
}
