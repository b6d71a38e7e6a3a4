package web

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/views"
)

// pair starts games or a tournament. If that would stop anything, it first shows the teacher what.
func (s *server) pair(c echo.Context, p classroom.Pairing) error {
	var members []int64
	for _, id := range c.Request().Form["pupil"] {
		members = append(members, idIn(id))
	}
	p.Present = slices.DeleteFunc(p.Present, func(id int64) bool { return len(members) > 0 && !slices.Contains(members, id) })
	// A post with no key cannot be asked, and its batch number is all that tells it from its own repeat.
	if c.FormValue(views.KeyField) != "" {
		room, noRoom := s.DB.Room(ctxOf(c), p.ClassID)
		inTheWay, noGames := s.school.InTheWay(ctxOf(c), p.ClassID, p.Present)
		if err := errors.Join(noRoom, noGames); err != nil {
			return err
		}
		p.After = room.Batch
		if ticked(c, "free") && inTheWay.Tournament == 0 {
			p.Present = slices.DeleteFunc(p.Present, inTheWay.Busy)
		} else if !agreedTo(c, inTheWay) {
			someoneFree := slices.ContainsFunc(p.Present, func(id int64) bool { return !inTheWay.Busy(id) })
			return show(c, classOf(c).ConfirmStop(inTheWay, c.Request().PostForm, someoneFree))
		}
	}
	if c.FormValue("by") == "tournament" {
		return s.school.StartTournament(ctxOf(c), p, members, ticked(c, "hidden"))
	}
	return s.school.Pair(ctxOf(c), p, c.FormValue("by") == "strength")
}

// agreedTo reports whether the teacher has been shown all that would be stopped.
func agreedTo(c echo.Context, inTheWay classroom.Stoppage) bool {
	unseenGame := slices.ContainsFunc(inTheWay.Games, func(g play.Game) bool { return !slices.Contains(c.Request().Form["stop"], g.ID()) })
	unseenTournament := inTheWay.Tournament != 0 && inTheWay.Tournament != idIn(c.FormValue("end"))
	return !unseenGame && !unseenTournament
}
