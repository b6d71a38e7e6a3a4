package web

import (
	"cmp"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/live"
	"mancala/internal/play"
)

const (
	// A page asks for news at least every 20 seconds, so after this long it has lost its network.
	seatLife = 45 * time.Second
	// seatGrace lets a player reload without seeming to leave.
	seatGrace = 3 * time.Second
	// roomLife keeps a pupil present while their tablet dozes through an explanation.
	roomLife = 5 * time.Minute
)

// A topic's part is the data-live value of what a page should fetch again.
func gameTopic(id string) live.Topic { return live.Topic{Name: "game " + id, Part: "page"} }
func teachersTopic(id int64) live.Topic {
	return live.Topic{Name: fmt.Sprint("teachers ", id), Part: "page"}
}
func classTopic(id int64) live.Topic { return live.Topic{Name: fmt.Sprint("class ", id), Part: "all"} }
func pupilTopic(id int64) live.Topic { return live.Topic{Name: fmt.Sprint("pupil ", id), Part: "call"} }
func seatTopic(id string, side engine.Side) live.Topic {
	return live.Topic{Name: "seat " + id + side.String()}
}

func classID(c echo.Context) int64 {
	pupil, _ := c.Get("signedIn").(db.Pupil)
	return pupil.ClassID
}

func (s *server) learnerStream(c echo.Context, ended func(), topics ...live.Topic) error {
	if visit(c).Pupil {
		topics = append(topics, classTopic(classID(c)), pupilTopic(learnerID(c)))
	}
	return s.stream(c, cmp.Or(cookie(c, pupilCookie), cookie(c, sessionCookie)), ended, topics...)
}

func (s *server) pupilStream(c echo.Context) error { return s.learnerStream(c, func() {}) }

func (s *server) teacherStream(c echo.Context) error {
	return s.stream(c, cookie(c, teacherCookie), func() {}, teachersTopic(classOf(c).ID))
}

func (s *server) gameStream(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	id, seat := game.ID(), seatTopic(game.ID(), game.Seat)
	return s.learnerStream(c, func() {
		if !s.hub.Listening(seat) {
			s.presence.Keep(seat.Name, s.DB.Now(), seatGrace)
			time.AfterFunc(seatGrace, func() { s.hub.Poke(gameTopic(id)) })
		}
	}, gameTopic(id), seat)
}

// sit notes that a player is at the board, and reports whether the other is away.
func (s *server) sit(game play.Game) (away bool) {
	if game.Opponent != play.Live {
		return false
	}
	if s.presence.Keep(seatTopic(game.ID(), game.Seat).Name, s.DB.Now(), seatLife) {
		s.hub.Poke(gameTopic(game.ID()))
	}
	return !s.presence.Here(seatTopic(game.ID(), game.Seat.Other()).Name, s.DB.Now())
}

// announce pokes all who may be looking at a game, or be called to it.
func (s *server) announce(game play.Game) {
	s.hub.Poke(gameTopic(game.ID()))
	for _, side := range []engine.Side{engine.South, engine.North} {
		player := game.Player(side)
		if s.hub.Poke(teachersTopic(player.ClassID)); game.Over() || len(game.History.Moves()) == 0 {
			s.hub.Poke(pupilTopic(player.ID))
		}
	}
}

// tellClass pokes the pupils and teachers of the class that a teacher has open.
func (s *server) tellClass(c echo.Context) {
	s.hub.Poke(classTopic(classOf(c).ID), teachersTopic(classOf(c).ID))
}

// unchanged reports whether a page that asks for news already has this version.
func unchanged(c echo.Context, version string) bool { return c.QueryParam("have") == version }
