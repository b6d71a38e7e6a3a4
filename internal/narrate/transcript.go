package narrate

import (
	"fmt"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
)

// Transcript draws and tells a whole game in plain text.
func Transcript(printer locale.Printer, game engine.Game) string {
	voice := Voice{printer.In(game.Rules().Name()), engine.Nobody, [2]string{printer.T("player.south"), printer.T("player.north")}}
	parts := []string{draw(game.Rewind(0).Position())}
	for i, move := range game.Moves() {
		parts = append(parts, fmt.Sprintf("%d. %s\n%s", i+1, voice.Move(move), draw(move.After)))
	}
	return strings.Join(append(parts, voice.Status(game.Position())), "\n\n")
}

// draw shows the board as South sees it.
func draw(p engine.Position) string {
	var far, near strings.Builder
	for pit := 1; pit <= engine.Pits; pit++ {
		cell := engine.South.Pit(pit)
		fmt.Fprintf(&far, "%3d", p.Seeds(cell.Opposite()))
		fmt.Fprintf(&near, "%3d", p.Seeds(cell))
	}
	return fmt.Sprintf("   %s\n%3d%22d\n   %s", &far, p.Score(engine.North), p.Score(engine.South), &near)
}
