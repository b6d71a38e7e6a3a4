package views

import (
	"cmp"
	"slices"

	"mancala/engine"
	"mancala/tutorial"
)

// reaction is how a stage tells a child who cannot read what has just happened.
type reaction struct {
	mood mood
	// verdict is "right" or "wrong", and is drawn as a large tick or cross.
	verdict string
	// sound names a tune in static/js/sound.js.
	sound string
}

var (
	toRightAnswer = reaction{cheers, "right", "right"}
	toWrongAnswer = reaction{consoles, "wrong", "wrong"}
	toHint        = reaction{mood: thinks}
	toWin         = reaction{mood: claps, sound: "win"}
	toDraw        = reaction{mood: cheers, sound: "end"}
	toLoss        = reaction{mood: consoles, sound: "end"}
)

// toResult is the reaction to the end of a game, for the player on one side.
func toResult(side, winner engine.Side) reaction {
	switch winner {
	case side:
		return toWin
	case engine.Nobody:
		return toDraw
	}
	return toLoss
}

// pose is the mood of the stage's character, who points whenever the board has somewhere to look.
func (s stage) pose() mood {
	hasMark := func(kind tutorial.MarkKind) bool {
		return slices.ContainsFunc(s.marks, func(m tutorial.Mark) bool { return m.Kind == kind })
	}
	if s.reaction.verdict == "" && hasMark(tutorial.Point) || s.reaction.mood == "" && hasMark(tutorial.Glow) {
		return points
	}
	return cmp.Or(s.reaction.mood, talks)
}

// showWinner puts the trophy on a side's name plate, or an equals sign on both.
func (s *stage) showWinner(winner engine.Side) { s.winner = cmp.Or(s.edge(winner), "draw") }

// pourOut shows a finished game's result by pouring out the two stores.
func (s *stage) pourOut() {
	winner := s.table.Board.Leader()
	s.poured = true
	s.showWinner(winner)
	s.reaction = toResult(s.near, winner)
}
