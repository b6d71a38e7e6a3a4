package views

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/locale"
	"mancala/internal/narrate"
	"mancala/internal/paths"
	"mancala/tutorial"
)

// board is everything that the one board component draws.
type board struct {
	seating
	rules engine.Rules
	table engine.Table
	turn  engine.Side
	marks []tutorial.Mark
	touch bool
	// values are shown on the mover's pits.
	values []solver.Choice
	// poured shows the two stores side by side, at the end of a game.
	poured bool
	// still marks an illustration, of which a page can have many.
	still bool

	// input is InputPit or InputCell for a board that can be tapped.
	input    tutorial.Input
	previews bool
	// rev is the revision of the stored game or step. It is empty if the board is not stored.
	rev string

	clips    []tutorial.Clip
	autoplay bool
	// tapsAhead queues a tap that comes before the last move has finished. Without it the tap is ignored.
	tapsAhead bool
}

func boardAt(rules engine.Rules, p engine.Position, seats seating) board {
	return board{seating: seats, rules: rules, table: engine.Table{Board: p.Board()}, turn: p.Turn()}
}

// look is the learner's own, except on paper.
func (b board) look(ctx context.Context) db.Look {
	if strings.HasPrefix(visit(ctx).Path, paths.Paper) {
		return db.Look{}
	}
	return visit(ctx).Me.Look
}

// position is the notation of what is shown; in mid-move it leaves out the hand.
func (b board) position() string { return b.table.Board.String() + ":" + b.turn.String() }

// cells lists the near side first, which is the order that a keyboard meets them in.
func (b board) cells() []engine.Cell {
	cells := make([]engine.Cell, engine.Cells)
	for i := range cells {
		cells[i] = (b.near.Pit(1) + engine.Cell(i)) % engine.Cells
	}
	return cells
}

func (b board) cellClasses(c engine.Cell) []string {
	classes := []string{"spot cell", b.edge(c.Owner()), "store"}
	if !c.IsStore() {
		classes[2] = fmt.Sprint("pit n", c.Pit())
	}
	if b.isBarred(c) {
		classes = append(classes, "barred")
	}
	for _, mark := range b.marksOn(c) {
		switch mark.Kind {
		case tutorial.Glow:
			classes = append(classes, "glow")
		case tutorial.Point, tutorial.Ring:
			classes = append(classes, "point")
		case tutorial.Covered, tutorial.Unnumbered:
			classes = append(classes, string(mark.Kind))
		}
	}
	return classes
}

func (b board) marksOn(c engine.Cell) []tutorial.Mark {
	var marks []tutorial.Mark
	for _, mark := range b.marks {
		// The hand means "tap here", so it is never drawn where a tap does nothing.
		if mark.Cell == c && mark.Kind == tutorial.Point && !b.canTap(c) {
			mark.Kind = tutorial.Ring
		}
		if mark.Cell == c && !slices.Contains(marks, mark) {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (b board) canTap(c engine.Cell) bool {
	_, playable := b.move(c)
	return !b.still && (playable || b.input == tutorial.InputCell)
}

func (b board) valueOn(c engine.Cell) (solver.Choice, bool) {
	for _, value := range b.values {
		if b.turn.Pit(value.Pit) == c {
			return value, true
		}
	}
	return solver.Choice{}, false
}

// isProvedBest is false while any pit is an estimate, since that one may turn out better.
func (b board) isProvedBest(value solver.Choice) bool {
	return !anyGuess(b.values...) && value.Value == solver.Best(b.values)[0].Value
}

func (b board) move(c engine.Cell) (engine.Move, bool) {
	p, err := b.rules.NewPosition(b.table.Board, b.turn)
	if err != nil || b.input != tutorial.InputPit || c.Owner() != b.turn {
		return engine.Move{}, false
	}
	move, err := b.rules.Play(p, c.Pit())
	return move, err == nil
}

// cellLabel tells a screen reader of a cell's seeds and marks.
func (b board) cellLabel(ctx context.Context, c engine.Cell) string {
	label, marks := b.voice(ctx).Cell(c, b.table.Board[c]), b.marksOn(c)
	if mark, hides := hidingMark(marks); hides {
		label = hiddenCellLabel(ctx, mark)
	} else if count := numeral(ctx, b.table.Board[c]); !strings.Contains(label, count) {
		// A language may say "two seeds" in one word, but someone who steers by voice says the numeral that they see.
		label = t(ctx, "format.labelled", "label", label, "value", count)
	}
	for _, mark := range marks {
		label = t(ctx, "mark."+string(mark.Kind), "cell", label, "number", mark.N)
	}
	return label
}

// cellAttributes returns a cell's attributes, and whether it is a button.
// A cell keeps its id either way, and with it the focus.
func (b board) cellAttributes(ctx context.Context, c engine.Cell) (templ.Attributes, bool) {
	if b.still {
		return nil, false
	}
	label := b.cellLabel(ctx, c)
	if value, shown := b.valueOn(c); shown {
		label = t(ctx, "mark.value"+when(!value.Proved, "-guess"), "cell", label, "value", signed(value.Value))
	}
	attributes := templ.Attributes{"id": fmt.Sprintf("cell-%d", c), "aria-label": label}
	if c.Owner() == b.turn && !c.IsStore() && (b.input == tutorial.InputPit || b.input == tutorial.InputCell) {
		attributes["data-key"] = c.Pit()
	}
	if b.input == tutorial.InputCell {
		attributes["name"], attributes["value"] = "cell", int(c)
		return attributes, true
	}
	if b.isBarred(c) {
		// It stays a button, so that a keyboard finds it, and without scripts the server says why it is refused.
		attributes["name"], attributes["value"] = "pit", c.Pit()
		attributes["aria-label"] = t(ctx, "mark.barred", "cell", label)
		attributes["aria-disabled"], attributes["data-refusal"] = "true", "must-feed"
		return attributes, true
	}
	if move, playable := b.move(c); playable {
		attributes["name"], attributes["value"] = "pit", c.Pit()
		if b.previews && !b.touch {
			attributes["data-path"] = strings.Trim(fmt.Sprint(move.FirstHandful()), "[]")
		}
		return attributes, true
	}
	attributes["role"], attributes["tabindex"] = "img", -1
	if b.input == tutorial.InputPit {
		attributes["data-refusal"] = "wrong-side"
		if c.Owner() == b.turn && !c.IsStore() {
			attributes["data-refusal"] = "empty-pit"
		}
	}
	return attributes, false
}

// seedClass is the CSS class that colours a seed. The browser's script must colour the seeds that it adds in the same way.
func seedClass(place, i int) string { return fmt.Sprint("c", (place*3+i)%5) }

// captions are the words that go with a clip on screen.
func (b board) captions(ctx context.Context, clip tutorial.Clip) []narrate.Caption {
	if clip.Move != nil {
		return b.voice(ctx).Captions(*clip.Move)
	}
	return b.voice(ctx).PartCaptions(clip.Mover, clip.Events, clip.To())
}

func (b board) captionText(ctx context.Context, clip tutorial.Clip) string {
	return narrate.Text(b.captions(ctx, clip))
}

// announce tells a clip to a screen reader, which knows each pit by its number.
func (b board) announce(ctx context.Context, clip tutorial.Clip) string {
	if clip.Move != nil {
		return b.voice(ctx).Move(*clip.Move)
	}
	return b.voice(ctx).Part(clip.Mover, clip.Events, clip.To())
}

// script returns the clips as static/js/show.js reads them.
func (b board) script(ctx context.Context) string {
	type scripted struct {
		From    []int   `json:"from"`
		Turn    string  `json:"turn"`
		Say     string  `json:"say"`
		Dropped int     `json:"dropped"`
		Beats   [][]any `json:"beats"`
		// Captions are by the index of their beat.
		Captions map[int]string `json:"captions"`
		// Moments name the beats whose banner is not that of their kind.
		Moments map[int]string `json:"moments,omitempty"`
	}
	clips := make([]scripted, len(b.clips))
	for i, clip := range b.clips {
		clips[i] = scripted{From: append(clip.From.Board[:], clip.From.Hand), Turn: b.edge(clip.Mover), Say: b.announce(ctx, clip),
			Dropped: clip.Dropped, Captions: map[int]string{}, Moments: narrate.Moments(clip.Mover, clip.From.Board, clip.Events)}
		for _, caption := range b.captions(ctx, clip) {
			clips[i].Captions[caption.Event] = caption.Text
		}
		for _, e := range clip.Events {
			beat := []any{e.Kind, e.Cell}
			if e.Kind == engine.Capture || e.Kind == engine.Sweep {
				beat = append(beat, e.To)
			}
			clips[i].Beats = append(clips[i].Beats, beat)
		}
	}
	text, _ := json.Marshal(clips) // only numbers and strings
	return string(text)
}

// banner is the name of a moment in a move, and its icon.
type banner struct {
	kind engine.EventKind
	icon string
}

// kalahBanners are those of every game but Oware.
var kalahBanners = []banner{{engine.Relay, "relay"}, {engine.Capture, "capture"}, {engine.ExtraTurn, "again"}, {engine.Sweep, "sweep"}, {engine.Discard, "cross"}, {engine.End, "trophy"}}

// arrowsPath draws a chevron between each two cells, pointing the way of sowing.
var arrowsPath = chevrons(engine.Pits)

// chevrons draws one after each of the first few pits of both rows.
func chevrons(pits int) string {
	var path strings.Builder
	for gap := range pits {
		x := float64(gap-2) * 11.4
		fmt.Fprintf(&path, "M%.1f 1.5l1.3 1.2-1.3 1.2M%.1f-1.5l-1.3-1.2 1.3-1.2", x-.8, .8-x)
	}
	return path.String()
}

// recap tells the last move in full, after whatever was notable in those before it.
func (b board) recap(ctx context.Context) string {
	if len(b.clips) == 0 {
		return ""
	}
	last := b.clips[len(b.clips)-1]
	if b.poured {
		// The result is the news. Of the move, only one sentence is needed, to say how the game ended.
		captions := b.captions(ctx, last)
		return cmp.Or(b.voice(ctx).WhyItEnded(last.Events), captions[len(captions)-1].Text)
	}
	told := b.captionText(ctx, last)
	for _, clip := range slices.Backward(b.clips) {
		results := b.voice(ctx).Results(clip.Mover, clip.Events)
		if clip.Mover != last.Mover && len(told+results) < 130 {
			return locale.Join(results, told)
		}
	}
	return told
}

func markPit(side engine.Side, pit int, kind tutorial.MarkKind) tutorial.Mark {
	return tutorial.Mark{Cell: side.Pit(pit), Kind: kind}
}

// signed writes a margin with a real minus sign.
func signed(margin int) string {
	if margin == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", margin), "-", "−", 1)
}
