package views

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/coach"
	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Analysis is the free board: a line of moves, on which anyone can walk and play both sides. All of it is in its link.
type Analysis struct {
	// Line has every move, and the board shows the first At of them.
	Line engine.Game
	At   int
	// Near is the side at the bottom.
	Near engine.Side
	// Plain leaves the values out.
	Plain bool

	// Played is how many of the moves up to At have just been played, and are animated.
	Played int
	// BestLine says that the coach chose them, and BestLineProved that none was a guess.
	BestLine, BestLineProved bool

	Values   []solver.Choice
	Progress coach.Progress
	// Origin is the site's address, for the link to copy.
	Origin string
}

// analysisOf opens a game on the free board after some of its moves, seen from the learner's seat.
func analysisOf(g play.Game, at int) Analysis {
	return Analysis{Line: g.History, At: at, Near: g.Seat}
}

// Position is what the board shows.
func (a Analysis) Position() engine.Position { return a.Line.Rewind(a.At).Position() }

func (a Analysis) start() engine.Position { return a.Line.Rewind(0).Position() }

func (a Analysis) atEnd() bool { return a.At == len(a.Line.Moves()) }

// URL links to the board as it stands.
func (a Analysis) URL() string { return a.link(paths.Board) }

// fields are the parameters of the board's link, less those that have their usual value.
func (a Analysis) fields() (fields [][2]string) {
	for _, field := range [][2]string{
		{"rules", a.Line.Rules().String()},
		{"position", when(a.start() != a.Line.Rules().Start(), a.start().String())},
		{"moves", a.Line.Digits()},
		{"at", when(!a.atEnd(), fmt.Sprint(a.At))},
		{"near", when(a.Near == engine.North, a.Near.String())},
		{"values", when(a.Plain, "off")},
	} {
		if field[1] != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

// keepPunctuation leaves a position in a link as it is written, so that the link can be read.
var keepPunctuation = strings.NewReplacer("%2C", ",", "%3A", ":")

func (a Analysis) link(path string) string {
	var pairs []string
	for _, field := range a.fields() {
		pairs = append(pairs, field[0]+"="+keepPunctuation.Replace(url.QueryEscape(field[1])))
	}
	return path + "?" + strings.Join(pairs, "&")
}

func (a Analysis) walkedTo(at int) Analysis {
	a.At = max(0, min(at, len(a.Line.Moves())))
	return a
}

// nextURL plays the next move of the line, so that it is animated.
func (a Analysis) nextURL() string {
	if a.atEnd() {
		return a.URL()
	}
	return a.URL() + "&pit=" + fmt.Sprint(a.Line.Moves()[a.At].Pit)
}

func (a Analysis) emptied() Analysis {
	a.Line, a.At = engine.NewGame(a.Line.Rules(), a.Line.Rules().Start()), 0
	return a
}

func (a Analysis) turnedRound() Analysis {
	a.Near = a.Near.Other()
	return a
}

func (a Analysis) valuesToggled() Analysis {
	a.Plain = !a.Plain
	return a
}

func (a Analysis) stage(ctx context.Context) stage {
	seats := freeSeating(ctx)
	seats.near = a.Near
	s := stage{board: boardAt(a.Line.Rules(), a.Position(), seats), title: gameName(ctx, a.Line.Rules()), class: "analysis",
		exit: paths.Home, exitIcon: "back", exitLabel: t(ctx, "nav.home"), action: paths.Board, get: true, fields: a.fields()}
	// A move that was only walked to can still be replayed.
	shown := a.Line.Moves()[max(0, a.At-max(a.Played, 1)):a.At]
	s.clips, s.autoplay, s.previews, s.values = tutorial.ClipsOf(shown...), a.Played > 0, true, a.Values
	if !a.Position().Over() {
		s.input = tutorial.InputPit
	}
	return s
}

// listForm is the stage as the list of moves sends it: each of its buttons has its own "at".
func (a Analysis) listForm() stage {
	return stage{get: true, fields: a.walkedTo(len(a.Line.Moves())).fields()}
}

func (a Analysis) valuesText(ctx context.Context) string {
	switch {
	case a.Progress.Proving:
		return t(ctx, "analysis.proving")
	case anyGuess(a.Values...):
		return t(ctx, "free.values-guess")
	}
	return t(ctx, "free.values")
}

// mostMovesListed keeps a move's response small. The list of a longer game shows the moves round the current one.
const mostMovesListed = 60

// listed returns the range of moves in the list, numbered from 0.
func (a Analysis) listed() (from, to int) {
	all := len(a.Line.Moves())
	from = max(0, min(a.At-mostMovesListed/2, all-mostMovesListed))
	return from, min(all, from+mostMovesListed)
}
