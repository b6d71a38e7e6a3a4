package views

import (
	"context"
	"fmt"

	"mancala/engine"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/tutorial"
)

func gameURL(g play.Game) string { return paths.Game.Of(g.ID()) }

func gameSeating(ctx context.Context, g play.Game) seating {
	return newSeating(g.Seat, me(ctx), rivalOf(ctx, g))
}

func gameStatus(ctx context.Context, g play.Game, seats seating) string {
	if g.Stopped() && g.Batch() == 0 {
		return t(ctx, "status.left")
	}
	if g.Stopped() {
		return t(ctx, "status.stopped")
	}
	if quitter := g.Resigned(); quitter != engine.Nobody {
		return seats.voice(ctx).About(quitter, "status.resigned")
	}
	return seats.voice(ctx).Status(g.History.Position())
}

func gameStage(ctx context.Context, g play.Game) stage {
	s := stage{board: boardAt(g.Rules, g.History.Position(), gameSeating(ctx, g)),
		title: gameName(ctx, g.Rules), exit: paths.Play, exitIcon: "back", exitLabel: t(ctx, "play.leave"), action: paths.GameMoves.Of(g.ID())}
	s.rev, s.clips, s.touch, s.previews = fmt.Sprint(g.Rev()), tutorial.ClipsOf(g.Latest()...), g.Touch, true
	s.fields = [][2]string{{"rev", s.rev}}
	// A page that is merely reopened does not play the last move again.
	s.autoplay = visit(ctx).Acted || g.Rev() == 1 && !visit(ctx).Partial
	if !g.Over() {
		s.rulesPage = gameRulesURL(g.ID())
	}
	if g.CanMove() {
		s.input = tutorial.InputPit
	}
	if g.Opponent == play.Live {
		s.fields = append(s.fields, [2]string{"shown", fmt.Sprint(len(g.History.Moves()))})
	}
	s.subscribe(g, s.rev)
	return s
}

// subscribe makes the stage refresh itself when another player or a teacher changes the game.
// Version is that of the page being drawn.
func (s *stage) subscribe(g play.Game, version string) {
	hasSeat := g.Player(g.Seat).ID != 0
	if hasSeat && (g.Opponent == play.Live || g.Batch() > 0) {
		s.refreshURL = paths.WithQuery(paths.GameLive.Of(g.ID()), "have", version, "shown", fmt.Sprint(len(g.History.Moves())))
		s.eventsURL = paths.GameEvents.Of(g.ID())
	}
}

// GamePage is a game in play, or just finished.
type GamePage struct {
	play.Game
	// Away and RematchOffered are about the other player in a live game, and Link invites one.
	Away, RematchOffered bool
	Link                 string
	// StepUp is a harder game that the learner is ready for, and Following the id of the teacher's next one.
	StepUp       *play.Setup
	Following    string
	InTournament bool
	// FinishesTask is true of the last game that an assignment needed.
	FinishesTask bool

	catchingUp bool
	unseen     []engine.Move
}

// Version changes whenever the page would.
func (p GamePage) Version() string {
	return fmt.Sprintf("%d-%t-%t-%s", p.Rev(), p.Away && !p.Over(), p.RematchOffered, p.Following)
}

// CatchUp makes the page animate the moves that the browser has missed, given how many it has shown.
func (p *GamePage) CatchUp(shown int) {
	const mostPlayed = 12
	moves := p.History.Moves()
	p.catchingUp, p.unseen = true, moves[min(len(moves), max(0, shown, len(moves)-mostPlayed)):]
}

func (p GamePage) stage(ctx context.Context) stage {
	s := gameStage(ctx, p.Game)
	if p.catchingUp {
		s.autoplay = len(p.unseen) > 0
		if s.autoplay {
			s.clips = tutorial.ClipsOf(p.unseen...)
		}
	}
	s.react(p.Game)
	s.subscribe(p.Game, p.Version())
	s.away = p.Away && !p.Over()
	return s
}

// opponentNews is a sentence about the other player, or "". It is shown instead of the recap of the last move.
func (p GamePage) opponentNews(ctx context.Context) string {
	name := rivalOf(ctx, p.Game).name
	switch {
	case p.RematchOffered:
		return t(ctx, "live.again", "name", name)
	case p.Away && !p.Over():
		return t(ctx, "live.away", "name", name)
	case p.AsksUndo() == p.Seat && !p.Over():
		return t(ctx, "live.asked-undo")
	case p.StepUp != nil:
		return t(ctx, "play.ready", "name", opponent(ctx, p.StepUp.Opponent).name)
	}
	return ""
}
