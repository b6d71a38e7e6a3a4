package tutorial

import (
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// The questions about how far seeds go: to the store, and round the board.

// roundTheBoard lists the cells that a pit's seeds fall into on one lap, the pit itself last.
func roundTheBoard(rules engine.Rules, pit int) []engine.Cell {
	var board engine.Board
	board[learner.Pit(pit)], board[rival.Pit(1)] = engine.Cells, 1
	position, _ := rules.NewPosition(board, learner) // both rows have seeds
	move, _ := rules.Play(position, pit)             // the pit has seeds
	path := move.FirstHandful()
	return path[:slices.Index(path, learner.Pit(pit))+1]
}

func dealShortOfStore(board *engine.Board, random *rand.Rand) int {
	more := between(random, 1, engine.Pits-1)
	seeds := between(random, 1, engine.Pits-more)
	pit := engine.Pits + 1 - seeds - more
	board[learner.Pit(pit)] = seeds
	return pit
}

func dealPastStore(board *engine.Board, random *rand.Rand) int {
	pit := between(random, 1, engine.Pits)
	board[learner.Pit(pit)] = between(random, engine.Pits+1, mostInAPit)
	return pit
}

// toStore asks how many more seeds would end a pit's move in the store: on the way out, or after one lap.
func toStore(rules engine.Rules, p engine.Position, pit, level int, afterALap bool) sum {
	if pit == 0 {
		return sum{}
	}
	lap := roundTheBoard(rules, pit)
	seeds, stops := p.Seeds(learner.Pit(pit)), slices.Index(lap, learner.Store())+1
	path, ask := lap[:stops], "number.ask.more-to-store"
	if afterALap {
		if seeds <= stops {
			return sum{}
		}
		path, ask = slices.Concat(lap, path), "number.ask.round-to-store"
		stops = len(path)
	}
	more := stops - seeds
	if seeds == 0 || more < 1 || more > mostHops {
		return sum{}
	}
	return sum{
		level: level, answer: more, hint: Phrase{"number.hint.hops", seeds},
		marks: []Mark{{learner.Pit(pit), Glow, 0}, {learner.Store(), Ring, 0}}, counting: numbered(path[seeds:]),
		slips: []slipAnswer{{"all-the-stops", stops}, {"counts-both-ends", more + 1}, {"already-there", seeds}, {"one-too-few", more - 1}},
		Arithmetic: Arithmetic{
			Ask:     sentence(ask, "has", seeds),
			Working: sentence("number.work.to-store", "has", seeds, "more", more, "stops", stops),
			Terms:   []Term{given(seeds), plus, asked(more), equals, given(stops)},
			Line:    NumberLine{From: seeds, To: stops},
		},
	}
}

func readMoreToStore(rules engine.Rules, p engine.Position, pit int) sum {
	return toStore(rules, p, pit, 1, false)
}

// readCountToStore leaves the learner to find how far away the store is.
func readCountToStore(rules engine.Rules, p engine.Position, pit int) sum {
	s := toStore(rules, p, pit, 2, false)
	if s.level > 0 {
		s.Terms[len(s.Terms)-1].Withheld = true
	}
	return s
}

func readRoundToStore(rules engine.Rules, p engine.Position, pit int) sum {
	return toStore(rules, p, pit, Levels, true)
}

// mostForLaps leaves a few of a position's seeds for the other cells.
const mostForLaps = 68

func dealLaps(board *engine.Board, random *rand.Rand) int {
	*board = engine.Board{}
	for range 2 {
		board[learner.Pit(between(random, 1, engine.Pits))]++
		board[rival.Pit(between(random, 1, engine.Pits))]++
	}
	pit := between(random, 1, engine.Pits)
	board[learner.Pit(pit)] = between(random, engine.Cells, mostForLaps)
	return pit
}

// division is a handful shared out in laps, as the engine sows it.
type division struct {
	move             engine.Move
	seeds, lap, laps int
	// leftOver are the cells that are sown after the last whole lap.
	leftOver []engine.Cell
}

// divide reports false unless a pit's seeds make at least one lap, and leave some over.
func divide(rules engine.Rules, p engine.Position, pit int) (division, bool) {
	move, err := rules.Play(p, pit)
	if err != nil {
		return division{}, false
	}
	d := division{move: move, seeds: move.Seeds(engine.Lift), lap: len(roundTheBoard(rules, pit))}
	for _, cell := range move.FirstHandful() {
		d.leftOver = append(d.leftOver, cell)
		if cell == origin(move) {
			d.laps, d.leftOver = d.laps+1, nil
		}
	}
	return d, d.laps > 0 && len(d.leftOver) > 0
}

// question is what both questions about laps share.
func (d division) question(ask string, laps, left Term) sum {
	return sum{
		hint: Phrase{"number.hint.laps", d.lap}, marks: marked(Glow, origin(d.move)), moves: []engine.Move{d.move},
		Arithmetic: Arithmetic{
			Ask:     sentence(ask, "has", d.seeds, "lap", d.lap),
			Working: sentence("number.work.laps", "has", d.seeds, "lap", d.lap, "laps", d.laps, "left", len(d.leftOver)),
			Terms:   []Term{given(d.seeds), equals, laps, times, given(d.lap), plus, left},
			Line:    NumberLine{To: d.seeds, Lap: d.lap},
		},
	}
}

func readWholeLaps(rules engine.Rules, p engine.Position, pit int) sum {
	d, divides := divide(rules, p, pit)
	// Where the two are equal, taking the remainder for the laps would pass as right.
	if !divides || d.laps == len(d.leftOver) {
		return sum{}
	}
	s := d.question("number.ask.whole-laps", asked(d.laps), withheld(len(d.leftOver)))
	s.level, s.answer, s.mustOffer = 2, d.laps, len(d.leftOver)
	s.slips = []slipAnswer{{"counts-part-lap", d.laps + 1}, {"gives-left-over", len(d.leftOver)}, {"stops-a-lap-early", d.laps - 1}}
	return s
}

// readLeftOver is easy after one lap, which is a subtraction. After more, the laps must be found first.
func readLeftOver(rules engine.Rules, p engine.Position, pit int) sum {
	d, divides := divide(rules, p, pit)
	if !divides {
		return sum{}
	}
	left := len(d.leftOver)
	s := d.question("number.ask.left-over", withheld(d.laps), asked(left))
	s.level, s.answer, s.counting = Levels, left, numbered(d.leftOver)
	s.slips = []slipAnswer{{"gives-laps", d.laps}, {"lap-too-short", d.seeds % (d.lap - 1)}, {"to-next-lap", d.lap - left},
		{"lap-left-in", left + d.lap}, {"one-too-few", left - 1}}
	// Several laps would take too long to watch.
	if d.laps == 1 {
		s.level, s.Terms[2], s.shown = 1, given(1), ClipsOf(d.move)
	}
	return s
}
