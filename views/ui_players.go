package views

import (
	"cmp"
	"context"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/narrate"
	"mancala/internal/play"
)

// player is someone at the board.
type player struct{ name, avatar string }

const guestAvatar = "guest-0"

func me(ctx context.Context) player { return playerFor(visit(ctx).Me, t(ctx, "player.you")) }

func playerFor(l db.Learner, nameless string) player {
	return player{cmp.Or(l.Name, nameless), cmp.Or(l.Avatar, guestAvatar)}
}

func guest(ctx context.Context, l db.Learner) player { return playerFor(l, t(ctx, "who.guest")) }

var opponentAvatars = map[play.Opponent]string{"1": "chick-2", "2": "fox-3", "3": "owl-4", "4": "tortoise-3", "5": "dragon-2",
	play.Friend: "rabbit-1", play.Shared: "rabbit-1", play.Live: "bear-2"}

func opponent(ctx context.Context, o play.Opponent) player {
	if o.Level() == 0 {
		return player{t(ctx, "player.friend"), opponentAvatars[o]}
	}
	return player{t(ctx, "player.level"+string(o)), opponentAvatars[o]}
}

func pupilPlayer(p db.Pupil) player { return player{classroom.ShortName(p), p.Avatar} }

func rivalOf(ctx context.Context, g play.Game) player {
	rival, anyone := g.Rival(), opponent(ctx, g.Opponent)
	if rival.Name == "" {
		return player{anyone.name, cmp.Or(rival.Avatar, anyone.avatar)}
	}
	return pupilPlayer(rival)
}

// seating says who sits where. The near side is drawn nearest the reader.
type seating struct {
	near    engine.Side
	players [2]player
	// spectator has both players spoken of by name, and neither as "you".
	spectator bool
}

func newSeating(near engine.Side, nearPlayer, farPlayer player) seating {
	s := seating{near: near}
	s.players[near], s.players[near.Other()] = nearPlayer, farPlayer
	return s
}

func lessonSeating(ctx context.Context) seating {
	return newSeating(engine.South, me(ctx), opponent(ctx, "1"))
}

func pupilSeating(ctx context.Context, p db.Pupil, g play.Game) seating {
	seats := newSeating(g.Seat, pupilPlayer(p), rivalOf(ctx, g))
	seats.spectator = true
	return seats
}

func (s seating) voice(ctx context.Context) narrate.Voice {
	voice := narrate.Voice{Printer: visit(ctx).Printer, You: s.near, Names: [2]string{s.players[0].name, s.players[1].name}}
	if s.spectator {
		voice.You = engine.Nobody
	}
	return voice
}

// edge is "near" or "far": where a side is in the drawing of the board.
func (s seating) edge(side engine.Side) string {
	switch side {
	case s.near:
		return "near"
	case engine.Nobody:
		return ""
	}
	return "far"
}
