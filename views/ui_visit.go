// Package views turns typed values into HTML. Its exported names serve
// internal/web and take internal types, so they are no public API.
package views

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/narrate"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Visit is what every page knows about its request.
type Visit struct {
	Printer locale.Printer
	Path    string
	// Page is the link to the page on screen, which for an action is where it came from.
	Page string
	// Speech is the teacher's setting for reading aloud. With none, the device's holds.
	Speech string
	// Partial asks for a page's stage alone, to replace the one on screen.
	Partial bool
	// Acted is set when that stage answers an action.
	Acted bool
	// Me is the learner, as other children may see them. A guest may have no name or avatar.
	Me db.Learner
	// Pupil is set for a learner in a class, and HasClass on a device that one has used.
	Pupil, HasClass bool
	// Call is the pause, question or game that awaits a pupil. It is set only for a whole page.
	Call classroom.Call
	// Teacher is set on a teacher's pages only.
	Teacher db.Teacher
	// Done is the key of a message about the action that led here, and Refusal says why one failed.
	Done, Refusal string
	// Refused is the key of a message about an action that led here without being done.
	Refused string
	Demo    bool
	// ChangedHands is set on the page that takes the place of one which was drawn for someone else.
	ChangedHands bool
	// Drawn holds the values that a form showed at first, when it is shown again after a refusal.
	Drawn url.Values
}

// NoPerson is a visitor who has stored nothing yet.
const NoPerson = "0"

// Person names whom a page is drawn for: its teacher, or else its learner.
func (v Visit) Person() string {
	if v.Teacher.ID != 0 {
		return "t" + strconv.FormatInt(v.Teacher.ID, 10)
	}
	return strconv.FormatInt(v.Me.ID, 10)
}

type visitKey struct{}

// Context returns the context to render pages in.
func (v Visit) Context(ctx context.Context) context.Context {
	return context.WithValue(ctx, visitKey{}, &v)
}

func visit(ctx context.Context) *Visit { return ctx.Value(visitKey{}).(*Visit) }

// inGame makes t use a game's own words.
func inGame(ctx context.Context, rules engine.Rules) context.Context {
	v := *visit(ctx)
	v.Printer = v.Printer.In(rules.Name())
	return v.Context(ctx)
}

func t(ctx context.Context, key string, args ...any) string {
	return visit(ctx).Printer.T(key, args...)
}

func language(ctx context.Context) string { return visit(ctx).Printer.Language() }

func translated(ctx context.Context, text tutorial.Text) string { return visit(ctx).Printer.Pick(text) }

func date(ctx context.Context, at time.Time) string {
	return visit(ctx).Printer.Date("format.date", at)
}

func gameName(ctx context.Context, rules engine.Rules) string {
	name := t(inGame(ctx, rules), "game.name")
	if rules.String() != rules.Name() {
		return t(ctx, "game.house", "game", name)
	}
	return name
}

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

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
