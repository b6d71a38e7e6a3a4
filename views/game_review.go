package views

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"mancala/db"
	"mancala/engine/solver"
	"mancala/internal/coach"
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Played is a game to look back at. Pupil is set when it is their teacher who looks.
type Played struct {
	play.Game
	Pupil *db.Pupil
	// Progress is how far the proofs of its review have come.
	Progress coach.Progress
}

func (g Played) url() string {
	if g.Pupil != nil {
		return paths.PupilGame.Of(g.Pupil.ID, g.ID())
	}
	return gameURL(g.Game)
}

func (g Played) reviewURL() string {
	if g.Pupil != nil {
		return paths.PupilGameReview.Of(g.Pupil.ID, g.ID())
	}
	return paths.GameReview.Of(g.ID())
}

// proofsURL brings a step of the review again or, with no move, its summary.
func (g Played) proofsURL(move string) string {
	path := paths.GameReviewLive.Of(g.ID())
	if g.Pupil != nil {
		path = paths.PupilGameReviewLive.Of(g.Pupil.ID, g.ID())
	}
	return paths.WithQuery(path, "move", move)
}

func (g Played) stepURL(at int, forward bool) string {
	return paths.WithQuery(g.url(), "move", fmt.Sprint(at)) + when(forward, "&forward=1")
}

func (g Played) retryURL(at int) string {
	if g.Pupil != nil {
		return paths.PupilGameRetry.Of(g.Pupil.ID, g.ID(), at+1)
	}
	return paths.GameRetry.Of(g.ID(), at+1)
}

func (g Played) seats(ctx context.Context) seating {
	if g.Pupil != nil {
		return pupilSeating(ctx, *g.Pupil, g.Game)
	}
	return gameSeating(ctx, g.Game)
}

// stageAt shows the game after some of its moves.
func (g Played) stageAt(ctx context.Context, at int) stage {
	return stage{board: boardAt(g.Rules, g.History.Rewind(at).Position(), g.seats(ctx)), title: t(ctx, "review.title"),
		exit: g.reviewURL(), exitIcon: "back", exitLabel: t(ctx, "action.go-back"), action: g.url(), get: true}
}

func (g Played) before(ctx context.Context, at int, kind tutorial.MarkKind) board {
	b := g.stageAt(ctx, at).board
	b.marks = []tutorial.Mark{markPit(b.turn, g.History.Moves()[at].Pit, kind)}
	return b
}

// turningText says what a move cost and, where it is plain, why.
func (g Played) turningText(ctx context.Context, at int, cost coach.Cost) string {
	if cost.Seeds() == 0 {
		return ""
	}
	text := g.lossText(ctx, at, cost)
	if slip, found := coach.SlipOf(g.History.Rewind(at), cost); found {
		return locale.Join(t(ctx, "slip."+string(slip.Kind), "n", slip.Seeds), text)
	}
	return text
}

func (g Played) lossText(ctx context.Context, at int, cost coach.Cost) string {
	voice, mover := g.seats(ctx).voice(ctx), g.History.Moves()[at].Mover()
	switch {
	case !cost.Best.Proved:
		return t(ctx, "turning.guess")
	case !cost.WorsensResult():
		return costText(ctx, "turning.seeds", g.Rules, cost)
	case cost.Best.Value > 0:
		return voice.About(mover, "turning.win")
	}
	return voice.About(mover, "turning.draw")
}

// settledMoves are the learner's moves that no proof under way can change. Praise for any other might have to be taken back.
func (g Played) settledMoves(review coach.Review) []int {
	return slices.DeleteFunc(g.OwnMoves(), func(i int) bool { return g.Progress.Proving && !review[i].Best.Proved })
}

func praiseText(ctx context.Context, p coach.Praise, cost coach.Cost) string {
	verdict := t(ctx, "praise.guess")
	if cost.Best.Proved {
		verdict = t(ctx, "praise.proved")
	}
	if p.Idea == coach.NoSimpleIdea {
		return verdict
	}
	return locale.Join(reasonText(ctx, "praise.", p.Reason), verdict)
}

// The chart's width and the height of its tallest bar, in SVG units.
const chartWidth, tallestBar = 360.0, 52.0

// bar is one move on the chart. It rises when the learner is winning.
type bar struct {
	x, y, width, height float64
	class               string
}

func (g Played) bars(review coach.Review) []bar {
	leads, tallest := make([]int, len(review)), 8
	for i, cost := range review {
		leads[i] = cost.Played.Value
		if g.History.Moves()[i].Mover() != g.Seat {
			leads[i] = -leads[i]
		}
		tallest = max(tallest, leads[i], -leads[i])
	}
	bars, pitch := make([]bar, len(review)), chartWidth/float64(max(12, len(review)))
	for i, lead := range leads {
		b := bar{x: (float64(i) + .1) * pitch, width: .8 * pitch, height: max(1.5, tallestBar*float64(max(lead, -lead))/float64(tallest))}
		switch {
		case lead > 0:
			b.y, b.class = -b.height, "ahead"
		case lead < 0:
			b.class = "behind"
		default:
			b.y = -b.height / 2
		}
		b.class += when(!review[i].Played.Proved, " guess")
		bars[i] = b
	}
	return bars
}

// mostOutlinedBars is the most bars that are wide enough for an outline.
const mostOutlinedBars = 60

// chartPin points out a move on the chart. Its head is at x, which may be to one side of its bar.
type chartPin struct {
	bar
	x            float64
	label, class string
}

// pinWidth is a pin's head and a little room, in SVG units.
const pinWidth = 20.0

// chartPins marks the turning points and any praised move. In a long game their heads would overlap, so they are moved apart.
func chartPins(bars []bar, turns []int, best int, praised bool) (pins []chartPin) {
	pinAt := func(at int, label, class string) chartPin {
		return chartPin{bars[at], bars[at].middle(), label, class}
	}
	if praised {
		pins = append(pins, pinAt(best, "★", "best"))
	}
	for i, at := range turns {
		pins = append(pins, pinAt(at, fmt.Sprint(i+1), ""))
	}
	slices.SortFunc(pins, func(a, b chartPin) int { return cmp.Compare(a.x, b.x) })
	for i := 1; i < len(pins); i++ {
		pins[i].x = max(pins[i].x, pins[i-1].x+pinWidth)
	}
	edge := chartWidth
	for i := range slices.Backward(pins) {
		pins[i].x = min(pins[i].x, edge)
		edge = pins[i].x - pinWidth
	}
	return pins
}

func (b bar) middle() float64 { return b.x + b.width/2 }

// stem is the line from a pin's head down to its bar.
func (p chartPin) stem() string {
	return fmt.Sprintf("M0 9L%s 13V%s", svgNumber(p.middle()-p.x), svgNumber(65+min(p.y, 0)))
}

// chartText says what the bars are, and which of them are guesses.
func chartText(ctx context.Context, review coach.Review) string {
	isProved := func(c coach.Cost) bool { return c.Played.Proved }
	isGuess := func(c coach.Cost) bool { return !c.Played.Proved }
	switch {
	case !slices.ContainsFunc(review, isGuess):
		return t(ctx, "review.chart-says")
	case slices.ContainsFunc(review, isProved):
		return locale.Join(t(ctx, "review.chart-says"), t(ctx, "review.chart-guess"))
	}
	return t(ctx, "review.chart-all-guessed")
}

func svgNumber(n float64) string { return fmt.Sprintf("%.1f", n) }

func anyGuess(choices ...solver.Choice) bool {
	return slices.ContainsFunc(choices, func(c solver.Choice) bool { return !c.Proved })
}
