package views

import (
	"context"
	"fmt"
	"net/url"
	"slices"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
)

func gameURL(g play.Game) string { return "/games/" + g.ID() }

// BoardURL links to the free board at a position.
func BoardURL(rules engine.Rules, p engine.Position) string {
	return "/board?rules=" + url.QueryEscape(rules.String()) + "&position=" + p.String()
}

func gameSeating(ctx context.Context, g play.Game) seating {
	return seated(g.Seat, me(ctx), opponent(ctx, g.Opponent))
}

func gameStatus(ctx context.Context, g play.Game, seats seating) string {
	if quitter := g.Resigned(); quitter != engine.Nobody {
		return seats.voice(ctx).About(quitter, "status.resigned")
	}
	return seats.voice(ctx).Status(g.History.Position())
}

func gameStage(ctx context.Context, g play.Game) stage {
	s := stage{board: boardAt(g.Rules, g.History.Position(), gameSeating(ctx, g)),
		title: gameName(ctx, g.Rules), exit: "/play", exitIcon: "back", exitLabel: t(ctx, "play.leave"), action: gameURL(g) + "/moves"}
	s.rev, s.clips, s.touch, s.previews = fmt.Sprint(g.Rev()), tutorial.ClipsOf(g.Latest()...), g.Touch, true
	s.fields = [][2]string{{"rev", s.rev}}
	// A page that is merely reopened does not play the last move again.
	s.autoplay = visit(ctx).Partial || g.Rev() == 1
	if !g.Over() {
		s.input = tutorial.InputPit
	}
	return s
}

// recap tells the last move in full, after whatever was notable in those before it.
func (b board) recap(ctx context.Context) string {
	if len(b.clips) == 0 {
		return ""
	}
	last := b.clips[len(b.clips)-1]
	told := b.tell(ctx, last)
	for _, clip := range slices.Backward(b.clips) {
		if results := b.voice(ctx).Results(clip.Mover, clip.Events); clip.Mover != last.Mover && len(told+results) < 130 {
			return locale.Join(results, told)
		}
	}
	return told
}

// review is a game as it stood after some of its moves.
type review struct {
	stage
	game play.Game
	at   int
	url  string
}

func newReview(ctx context.Context, g play.Game, at int, seats seating, url, exit string) review {
	at = max(0, min(at, len(g.History.Moves())))
	then := g.History.Rewind(at)
	r := review{game: g, at: at, url: url, stage: stage{board: boardAt(g.Rules, then.Position(), seats),
		title: gameName(ctx, g.Rules), exit: exit, exitIcon: "back", exitLabel: t(ctx, "action.go-back"), action: url, get: true}}
	r.clips = tutorial.ClipsOf(then.Moves()[max(0, at-1):]...)
	return r
}

func freeStage(ctx context.Context, rules engine.Rules, p engine.Position, latest []engine.Move) stage {
	seats := seated(engine.South, player{t(ctx, "player.south"), "bear-0"}, player{t(ctx, "player.north"), "rabbit-1"})
	seats.onlooker = true
	s := stage{board: boardAt(rules, p, seats), title: gameName(ctx, rules), exit: "/", exitIcon: "back", exitLabel: t(ctx, "nav.home"),
		action: "/board", get: true, fields: [][2]string{{"rules", rules.String()}, {"position", p.String()}}}
	s.clips, s.autoplay, s.previews = tutorial.ClipsOf(latest...), true, true
	if !p.Over() {
		s.input = tutorial.InputPit
	}
	return s
}
