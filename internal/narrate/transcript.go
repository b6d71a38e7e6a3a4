package narrate

import (
	"fmt"
	"slices"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
)

// Transcript draws and tells a whole game in plain text.
func Transcript(printer locale.Printer, game engine.Game) string {
	voice := Voice{printer.In(game.Rules().Name()), engine.Nobody, [2]string{printer.T("player.south"), printer.T("player.north")}}
	parts := []string{draw(game.Rules(), game.Rewind(0).Position())}
	for i, move := range game.Moves() {
		parts = append(parts, fmt.Sprintf("%d. %s\n%s", i+1, voice.Move(move), draw(game.Rules(), move.After)))
	}
	return strings.Join(append(parts, voice.Status(game.Position())), "\n\n")
}

// draw shows the board as South sees it.
func draw(rules engine.Rules, p engine.Position) string {
	// South's row and the stores at its ends, from left to right.
	cells := []engine.Cell{engine.North.Store()}
	for pit := 1; pit <= engine.Pits; pit++ {
		cells = append(cells, engine.South.Pit(pit))
	}
	cells = append(cells, engine.South.Store())
	if rules.Clockwise() {
		slices.Reverse(cells)
	}
	left, row, right := cells[0], cells[1:1+engine.Pits], cells[1+engine.Pits]
	var far, near strings.Builder
	for _, cell := range row {
		fmt.Fprintf(&far, "%3d", p.Seeds(cell.Opposite()))
		fmt.Fprintf(&near, "%3d", p.Seeds(cell))
	}
	return fmt.Sprintf("   %s\n%3d%22d\n   %s", &far, p.Seeds(left), p.Seeds(right), &near)
}
