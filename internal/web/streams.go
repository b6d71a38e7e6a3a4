package web

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/live"
	"mancala/internal/play"
)

const (
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat = 25 * time.Second
	// slowestReader is how long one poke may take to send.
	slowestReader = 10 * time.Second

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

// stream sends pokes until the page, or the hub, lets go.
func (s *server) stream(c echo.Context, device string, topics ...live.Topic) error {
	stream, err := s.hub.Open(device, topics...)
	if err != nil {
		return c.NoContent(http.StatusServiceUnavailable)
	}
	defer stream.Close()
	c.Response().Header().Set("Content-Type", "text/event-stream")
	c.Response().Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(c.Response())
	send := func(text string) bool {
		// This takes the place of the server's deadline for a whole response.
		_ = control.SetWriteDeadline(time.Now().Add(slowestReader))
		_, err := io.WriteString(c.Response(), text)
		return err == nil && control.Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for text := "retry: 2000\n\n"; send(text) && c.Request().Method != http.MethodHead; {
		select {
		case <-ctxOf(c).Done():
			return nil
		case <-stream.Done:
			send("event: end\ndata:\n\n")
			return nil
		case <-beat.C:
			text = ":\n\n"
		case <-stream.Ready:
			text = ""
			for _, part := range stream.Take() {
				text += "data: " + part + "\n\n"
			}
		}
	}
	return nil
}

func (s *server) learnerStream(c echo.Context, topics ...live.Topic) error {
	if visit(c).Pupil {
		topics = append(topics, classTopic(classID(c)), pupilTopic(learnerID(c)))
	}
	return s.stream(c, cmp.Or(cookie(c, pupilCookie), cookie(c, sessionCookie)), topics...)
}

func (s *server) pupilStream(c echo.Context) error { return s.learnerStream(c) }

func (s *server) teacherStream(c echo.Context) error {
	return s.stream(c, cookie(c, teacherCookie), teachersTopic(classOf(c).ID))
}

func (s *server) gameStream(c echo.Context) error {
	game, err := s.game(c)
	if err != nil {
		return err
	}
	id, seat := game.ID(), seatTopic(game.ID(), game.Seat)
	err = s.learnerStream(c, gameTopic(id), seat)
	if !s.hub.Listening(seat) {
		s.presence.Keep(seat.Name, s.DB.Now(), seatGrace)
		time.AfterFunc(seatGrace, func() { s.hub.Poke(gameTopic(id)) })
	}
	return err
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

// unchanged reports whether a page that asks for news already has this version.
func unchanged(c echo.Context, version string) bool { return c.QueryParam("have") == version }
