package views

import (
	"context"
	"fmt"
	"slices"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/tutorial"
)

func gameURL(g play.Game) string { return "/games/" + g.ID() }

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
	s.autoplay = visit(ctx).Acted || g.Rev() == 1 && !visit(ctx).Partial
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
