package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/views"
)

// heedRoom gives a pupil's whole pages what they are wanted for.
func (s *server) heedRoom(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		if !visit(c).Pupil {
			return next(c)
		}
		s.seen(c)
		if !partial(c) && c.Request().Method != http.MethodPost {
			if visit(c).Call, err = s.school.Call(ctxOf(c), classID(c), learnerID(c)); err != nil {
				return err
			}
		}
		return next(c)
	}
}

// unlessPaused refuses a pupil's actions while their teacher holds the room.
func (s *server) unlessPaused(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visit(c).Pupil && c.Request().Method == http.MethodPost {
			if room, err := s.DB.Room(ctxOf(c), classID(c)); err != nil {
				return err
			} else if room.Paused {
				return refuse(http.StatusLocked, "call.paused")
			}
		}
		return next(c)
	}
}

func (s *server) liveCall(c echo.Context) (err error) {
	v := visit(c)
	if v.Call, err = s.school.Call(ctxOf(c), classID(c), learnerID(c)); err != nil || !partial(c) {
		return then(c, err, "/")
	}
	v.Page = localPath(c.QueryParam("on"))
	v.Path, _, _ = strings.Cut(v.Page, "?")
	if unchanged(c, views.CallVersion(v.Call)) {
		return c.NoContent(http.StatusNoContent)
	}
	return show(c, views.Call())
}

func (s *server) standings(c echo.Context) error {
	tournament, err := s.school.Tournament(ctxOf(c), classID(c))
	return showUnless(c, err, views.Standings(tournament))
}

func (s *server) roomPage(c echo.Context) (views.Room, error) {
	ctx, id := ctxOf(c), classOf(c).ID
	room, noRoom := s.DB.Room(ctx, id)
	pupils, noPupils := s.school.Pupils(ctx, id)
	boards, noBoards := s.school.Boards(ctx, id)
	tournament, noTournament := s.school.Tournament(ctx, id)
	here, noAttendance := s.attendance(c, id, pupils)
	return views.Room{Class: classOf(c), Room: room, Pupils: pupils, Present: here.Present, Boards: boards, Tournament: tournament},
		errors.Join(noRoom, noPupils, noBoards, noTournament, noAttendance)
}

func (s *server) room(c echo.Context) error {
	page, err := s.roomPage(c)
	return showUnless(c, err, page.Page())
}

func (s *server) liveRoom(c echo.Context) error {
	page, err := s.roomPage(c)
	if err != nil || !partial(c) {
		return then(c, err, classPath(c, "/room"))
	}
	return show(c, page.Live())
}

// runRoom takes one of the teacher's actions, and tells the class.
func (s *server) runRoom(act func(echo.Context, classroom.Pairing) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		here, noAttendance := s.classAttendance(c)
		rules, badRules := parseRules(c.FormValue("rules"))
		if err := errors.Join(noAttendance, badRules); err != nil {
			return err
		}
		err := act(c, classroom.Pairing{ClassID: classOf(c).ID, After: int(idIn(c.FormValue("batch"))), Attendance: here,
			Rules: rules, Hints: ticked(c, "hints")})
		switch {
		case c.Response().Committed:
			return err
		case errors.Is(err, classroom.ErrRoomChanged):
			return seeOther(c, classPath(c, "/room?refused=room-changed"))
		case err != nil:
			page, noPage := s.roomPage(c)
			if noPage != nil {
				return noPage
			}
			return again(c, err, page.Page())
		}
		s.tellClass(c)
		return seeOther(c, classPath(c, "/room"))
	}
}

func (s *server) nextRound(c echo.Context, p classroom.Pairing) error {
	return s.school.NextRound(ctxOf(c), p)
}

func (s *server) stopGames(c echo.Context, p classroom.Pairing) error {
	return s.school.StopGames(ctxOf(c), p)
}

func (s *server) hideStandings(c echo.Context, p classroom.Pairing) error {
	return s.DB.HideStandings(ctxOf(c), p.ClassID, ticked(c, "hidden"))
}

func (s *server) pause(c echo.Context, p classroom.Pairing) error {
	span := classroom.PauseLife
	if !ticked(c, "paused") {
		span = 0
	}
	return s.DB.Pause(ctxOf(c), p.ClassID, span)
}
