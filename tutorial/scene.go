package tutorial

import (
	"slices"

	"mancala/engine"
)

// Scene is what a learner sees of a step at one moment.
type Scene struct {
	// State is what to pass along with the learner's next action.
	State State
	Table engine.Table
	Turn  engine.Side
	// Clips are played before the table is shown.
	Clips []Clip
	Marks []Mark

	Input Input
	// Choices are the answers on offer, for InputNumber and InputSide.
	Choices []int
	// Frame is the part of a watched move that leads to frame State.At.
	Frame *Clip
	// Previews says whether showing a move's path would give nothing away.
	Previews bool
	// Help is the next hint, from 1 to ShowMe, or 0 if there is none.
	Help                int
	CanRestart, CanPass bool
	// Ended is set once the step is solved, or its one try is used.
	Ended bool

	// Ask, if set, takes the place of the step's own prompt, which speaks of the board as it began.
	Ask Phrase
	// Feedback replies to the latest action, and Details follow it with facts about this board.
	Feedback Phrase
	Details  []Sentence
	// TapsAhead is set where the learner makes several taps in a row, and need not wait between them.
	TapsAhead bool
	// Attempt is the answer that led here, if it was judged.
	Attempt *Attempt
}

// Input is the way that a scene is answered.
type Input int

// The ways of answering. A side is an engine.Side, with Nobody for a draw.
const (
	InputNone Input = iota
	InputPit
	InputCell
	InputNumber
	InputSide
	InputFrames
)

// Clip is a move, or a part of one, to be animated.
type Clip struct {
	From   engine.Table
	Mover  engine.Side
	Events []engine.Event
	// Dropped counts the seeds of the handful that fell before it.
	Dropped int
	// Move is set when the clip is the whole of it.
	Move *engine.Move
}

// ClipsOf returns a clip for each move.
func ClipsOf(moves ...engine.Move) []Clip {
	clips := make([]Clip, len(moves))
	for i, m := range moves {
		clips[i] = Clip{From: engine.Table{Board: m.Before.Board()}, Mover: m.Mover(), Events: m.Events, Move: &m}
	}
	return clips
}

// partOf returns a clip of a move's events from begin up to end.
func partOf(m engine.Move, begin, end int) Clip {
	clip := Clip{From: engine.Table{Board: m.Before.Board()}.Apply(m.Events[:begin]...), Mover: m.Mover(), Events: m.Events[begin:end]}
	for _, e := range m.Events[:begin] {
		switch e.Kind {
		case engine.Drop:
			clip.Dropped++
		case engine.Relay:
			clip.Dropped = 0
		}
	}
	return clip
}

// To returns the table that the clip ends on.
func (c Clip) To() engine.Table { return c.From.Apply(c.Events...) }

// Phrase is a message from the catalogs, and the number in it, if any.
type Phrase struct {
	Key string
	N   int
}

func phrase(key string) Phrase { return Phrase{Key: key} }

// Sentence is a message from the catalogs, with its arguments as names and values in turn.
type Sentence struct {
	Key  string
	Args []any
}

func sentence(key string, args ...any) Sentence { return Sentence{key, args} }

// Mark draws the eye to a cell.
type Mark struct {
	Cell engine.Cell
	Kind MarkKind
	// N is the number shown by a Count.
	N int
}

// MarkKind is how a cell is marked.
type MarkKind string

// The kinds of mark. Point is a hand, which means "tap here" and nothing else.
// Glow is the cell that the words call glowing, and Ring is any other to look at.
const (
	Point MarkKind = "point"
	Ring  MarkKind = "ring"
	Glow  MarkKind = "glow"
	Cross MarkKind = "cross"
	Count MarkKind = "count"
)

func marked(kind MarkKind, cells ...engine.Cell) []Mark {
	marks := make([]Mark, len(cells))
	for i, c := range cells {
		marks[i] = Mark{Cell: c, Kind: kind}
	}
	return marks
}

// countAlong numbers the cells that a move's seeds fall into. A cell that is
// reached twice keeps the later number.
func countAlong(m engine.Move) []Mark { return numbered(m.Path()) }

func numbered(path []engine.Cell) []Mark {
	var numbers [engine.Cells]int
	for i, c := range path {
		numbers[c] = i + 1
	}
	var marks []Mark
	for i, c := range path {
		if numbers[c] == i+1 {
			marks = append(marks, Mark{c, Count, i + 1})
		}
	}
	return marks
}

// cellsOf returns where a move's events of one kind happen.
func cellsOf(m engine.Move, kind engine.EventKind) []engine.Cell {
	var cells []engine.Cell
	for _, e := range m.Events {
		if e.Kind == kind {
			cells = append(cells, e.Cell)
		}
	}
	return cells
}

func hasMark(marks []Mark, kind MarkKind) bool {
	return slices.ContainsFunc(marks, func(m Mark) bool { return m.Kind == kind })
}

// markMove makes a move's pit glow, unless the step's words mean another by "glowing".
func (s *Step) markMove(m engine.Move) []Mark {
	if hasMark(s.marks, Glow) {
		return append(marked(Ring, origin(m)), s.marks...)
	}
	return append(marked(Glow, origin(m)), s.marks...)
}

func origin(m engine.Move) engine.Cell { return m.Mover().Pit(m.Pit) }

func (s *Scene) showPosition(p engine.Position) {
	s.Table, s.Turn = engine.Table{Board: p.Board()}, p.Turn()
}
