package views

import (
	"context"

	"github.com/a-h/templ"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/memo"
	"mancala/tutorial"
)

// plainCell is the cache key for the HTML of a cell that is not barred, and has no solver value and at most one mark.
// Everything that drawCell reads must be in it.
type plainCell struct {
	words                          locale.Printer
	ownerName                      string
	cell                           engine.Cell
	seeds                          int
	near, turn                     engine.Side
	input                          tutorial.Input
	spectator, still, showsItsPath bool
	mark                           tutorial.Mark
}

var plainCells = memo.Table[plainCell, templ.Component]{Most: 8192}

// cell draws a pit or a store, from the cache if it can, since cells are most of the cost of a page:
// without the cache, BenchmarkSchool takes 1.16 times the processor time.
func (b board) cell(ctx context.Context, c engine.Cell) templ.Component {
	marks := b.marksOn(c)
	if len(b.values) > 0 || len(marks) > 1 || b.isBarred(c) {
		return b.drawCell(c)
	}
	key := plainCell{visit(ctx).Printer, b.players[c.Owner()].name, c, b.table.Board[c], b.near, b.turn, b.input, b.spectator, b.still, b.previews && !b.touch, tutorial.Mark{}}
	if len(marks) == 1 {
		key.mark = marks[0]
	}
	if c.Owner() == b.near && !b.spectator {
		key.ownerName = "" // they are "you"
	}
	return plainCells.Get(key, func() templ.Component { return renderToHTML(ctx, b.drawCell(c)) })
}
