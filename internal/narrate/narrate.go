// Package narrate puts a move's events into words.
package narrate

import (
	"strconv"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
)

// Voice speaks to the player on side You, or to an onlooker if that is Nobody.
type Voice struct {
	locale.Printer
	You   engine.Side
	Names [2]string
}

// About words a message about one player, as "you" or by name.
func (v Voice) About(side engine.Side, key string, args ...any) string {
	if side == v.You {
		return v.T(key+".you", args...)
	}
	return v.T(key+".named", append(args, "name", v.Names[side])...)
}

// Move sums up a whole move, however long its relay. It names pits by number,
// for a reader who has no picture of the board. Captions are for one who has.
func (v Voice) Move(m engine.Move) string {
	relays := ""
	if n := m.Count(engine.Relay); n > 0 {
		relays = v.T("move.relays", "n", n)
	}
	sown := v.About(m.Mover(), "move.sow", "n", m.Seeds(engine.Lift), "from", m.Pit)
	return locale.Join(sown, relays, Text(v.owareSowing(m)), v.numberedLanding(m.Landing()), v.Results(m.Mover(), m.Events))
}

// Part is Move for some of a move's events, which leave the table as given.
func (v Voice) Part(mover engine.Side, events []engine.Event, after engine.Table) string {
	return Text(v.partCaptions(mover, events, after, v.numberedLanding))
}

// Results tells of any capture, grand slam, extra turn, ending or sweep among the events.
func (v Voice) Results(mover engine.Side, events []engine.Event) string {
	return Text(v.resultCaptions(mover, events))
}

// Status says whose turn it is, or how the game ended.
func (v Voice) Status(p engine.Position) string {
	winner := p.Board().Leader()
	switch {
	case !p.Over():
		return v.About(p.Turn(), "status.turn")
	case winner == engine.Nobody:
		return v.T("status.draw", "each", p.Score(engine.South))
	default:
		return v.About(winner, "status.wins", "more", p.Score(winner), "fewer", p.Score(winner.Other()))
	}
}

// Cell names a pit or store and what it holds.
func (v Voice) Cell(c engine.Cell, seeds int) string {
	if c.IsStore() {
		return v.About(c.Owner(), "cell.store", "n", seeds)
	}
	return v.About(c.Owner(), "cell.pit", "at", c.Pit(), "n", seeds)
}

// Board tells what every pit and store holds, starting with one side.
func (v Voice) Board(board engine.Board, first engine.Side) string {
	var sides []string
	for _, side := range []engine.Side{first, first.Other()} {
		counts := make([]string, engine.Pits)
		for i := range counts {
			counts[i] = strconv.Itoa(board[side.Pit(i+1)])
		}
		sides = append(sides, v.About(side, "board.side", "counts", strings.Join(counts, ", "), "score", board[side.Store()]))
	}
	return locale.Join(sides...)
}

func (v Voice) numberedLanding(c engine.Cell) string {
	if c.IsStore() {
		return v.About(c.Owner(), "move.lands-store")
	}
	return v.About(c.Owner(), "move.lands-pit", "at", c.Pit())
}
