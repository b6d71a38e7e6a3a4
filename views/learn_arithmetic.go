package views

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mancala/internal/locale"
	"mancala/tutorial"
)

// sumFigure is a number puzzle's picture and number sentence.
type sumFigure struct {
	tutorial.Arithmetic
	// counted numbers the dots or hops, as help. answered also fills in the sentence.
	counted, answered bool
}

// countingHint is the hint that shows where to look.
const countingHint = tutorial.ShowMe - 1

// figureOf returns nil for a step that is no number puzzle.
func figureOf(step *tutorial.Step, counted, answered bool) *sumFigure {
	arithmetic, isSum := step.Arithmetic()
	if !isSum {
		return nil
	}
	return &sumFigure{arithmetic, counted || answered, answered}
}

func figureIn(step *tutorial.Step, scene tutorial.Scene) *sumFigure {
	return figureOf(step, scene.State.Misses > 0 || scene.State.Help >= countingHint, scene.Ended)
}

// sumQuestion words the question. Hole is the message that names the marked pit.
func sumQuestion(ctx context.Context, a tutorial.Arithmetic, hole string) string {
	return t(ctx, a.Ask.Key, slices.Concat(a.Ask.Args, []any{"hole", t(ctx, hole)})...)
}

func sumWorking(ctx context.Context, a tutorial.Arithmetic) string {
	return t(ctx, a.Working.Key, a.Working.Args...)
}

func (f sumFigure) hides(term tutorial.Term) bool {
	return !f.answered && (term.Asked || term.Withheld)
}

func (f sumFigure) withholdsANumber() bool {
	return !f.answered && slices.ContainsFunc(f.Terms, func(term tutorial.Term) bool { return term.Withheld })
}

var signNames = map[string]string{"+": "number.say.plus", "−": "number.say.minus", "×": "number.say.times", "=": "number.say.equals"}

// description tells a screen reader what the figure shows, and no more.
func (f sumFigure) description(ctx context.Context) string {
	words := make([]string, len(f.Terms))
	for i, term := range f.Terms {
		switch {
		case f.hides(term) && term.Asked:
			words[i] = t(ctx, "number.say.asked")
		case f.hides(term):
			words[i] = t(ctx, "number.say.withheld")
		case signNames[term.Text] != "":
			words[i] = t(ctx, signNames[term.Text])
		default:
			words[i] = numerals(ctx, term.Text)
		}
	}
	return locale.Join(f.pictureInWords(ctx), f.countingInWords(ctx), t(ctx, "number.say.sentence", "terms", strings.Join(words, " ")))
}

func (f sumFigure) pictureInWords(ctx context.Context) string {
	frame, line := f.Frame, f.Line
	switch {
	case line.Lap > 0:
		return t(ctx, "number.say.laps", "to", line.To, "lap", line.Lap)
	case line.To > 0 && f.withholdsANumber():
		return t(ctx, "number.say.line-to-store", "from", line.From)
	case line.To > 0:
		return t(ctx, "number.say.line", "from", line.From, "to", line.To)
	case frame.Missing > 0:
		return t(ctx, "number.say.missing", "filled", frame.Filled, "whole", frame.Filled+frame.Missing)
	case frame.Removed > 0:
		return t(ctx, "number.say.removed", "filled", frame.Filled)
	case !f.withholdsANumber():
		return t(ctx, "number.say.added", "filled", frame.Filled, "added", frame.Added)
	}
	// The dots are the question, so they are there to be counted by ear.
	dots := frame.Filled + frame.Added
	rows := slices.Concat(slices.Repeat([]string{t(ctx, "number.say.full-row")}, dots/dotsARow), slices.Repeat([]string{t(ctx, "number.say.dot")}, dots%dotsARow))
	return t(ctx, "number.say.rows", "rows", strings.Join(rows, t(ctx, "format.comma")))
}

// countingInWords reads out the numbers that help has put on the dots or hops.
func (f sumFigure) countingInWords(ctx context.Context) string {
	if !f.counted || f.answered {
		return ""
	}
	var numbers []string
	for _, frame := range f.frames() {
		for _, dot := range frame {
			numbers = append(numbers, dot.label)
		}
	}
	for _, hop := range f.line().hops {
		numbers = append(numbers, hop.label)
	}
	numbers = slices.DeleteFunc(numbers, func(label string) bool { return label == "" })
	return t(ctx, "number.say.counting", "numbers", strings.Join(numbers, ", "))
}

const dotsARow, dotsAFrame, dotSpacing = 5, 10, 20

// frameDot is a dot in a ten-frame. Its kind is a CSS class.
type frameDot struct {
	x, y        int
	kind, label string
}

// frames lays the dots out, ten to a frame.
func (f sumFigure) frames() [][]frameDot {
	frame := f.Frame
	dots := make([]frameDot, frame.Filled+frame.Added+frame.Missing)
	for i := range dots {
		dot := frameDot{x: i%dotsARow*dotSpacing + dotSpacing/2, y: i%dotsAFrame/dotsARow*dotSpacing + dotSpacing/2}
		number := i + 1
		switch {
		case i < frame.Filled-frame.Removed:
			dot.kind = "filled"
		case i < frame.Filled:
			dot.kind, number = "removed", 0
		case frame.Missing > 0:
			dot.kind = "wanted"
		default:
			dot.kind = "added"
		}
		// Where a part is missing, only that part is counted.
		if frame.Missing > 0 {
			number -= frame.Filled
		}
		dot.label = when(f.counted && number > 0, fmt.Sprint(number))
		dots[i] = dot
	}
	return slices.Collect(slices.Chunk(dots, dotsAFrame))
}

// A number line is drawn from lineStart to lineEnd, at the height lineY.
const lineStart, lineEnd, lineY = 11, 189, 36

type lineDrawing struct {
	ticks []lineTick
	hops  []lineHop
}

type lineTick struct {
	x     int
	label string
	// isEnd marks a number that the question is about, and isStore one that is drawn as the store.
	isEnd, isStore bool
}

type lineHop struct {
	from, to int
	label    string
	// isUnknown marks a stretch that the learner has yet to work out.
	isUnknown bool
}

func (h lineHop) path() string {
	return fmt.Sprintf("M%d %dQ%d %d %d %d", h.from, lineY-3, (h.from+h.to)/2, lineY-33, h.to, lineY-3)
}

func (f sumFigure) line() (d lineDrawing) {
	line := f.Line
	if line.To == 0 {
		return d
	}
	if line.Lap > 0 {
		return f.lapLine()
	}
	// Beyond ten the line starts further along. Numbers of two digits need more room, so a long stretch names only its ends.
	const mostHops, mostHopsNamed, lead = 10, 7, 2
	first := 0
	if line.To > mostHops {
		first = max(line.To-mostHops, line.From-lead)
	}
	isCrowded := line.To > mostHops && line.To-first > mostHopsNamed
	place := func(n int) int { return lineStart + (n-first)*(lineEnd-lineStart)/(line.To-first) }
	for n := first; n <= line.To; n++ {
		isKnown := n <= line.From || !f.withholdsANumber()
		tick := lineTick{x: place(n), isEnd: n == line.From || n == line.To, isStore: n == line.To && !isKnown}
		tick.label = when(isKnown && (tick.isEnd || !isCrowded), fmt.Sprint(n))
		d.ticks = append(d.ticks, tick)
		if f.counted && n > line.From {
			d.hops = append(d.hops, lineHop{place(n - 1), place(n), fmt.Sprint(n - line.From), false})
		}
	}
	if !f.counted {
		d.hops = []lineHop{{place(line.From), place(line.To), "?", true}}
	}
	return d
}

// lapLine is not to scale: a small remainder would not show, and the first lap's width would tell how many there are.
func (f sumFigure) lapLine() (d lineDrawing) {
	line := f.Line
	laps, rest := 1, lineHop{to: lineEnd, label: "?", isUnknown: true}
	if f.counted {
		laps, rest = line.To/line.Lap, lineHop{to: lineEnd, label: fmt.Sprint(line.To % line.Lap)}
	} else if f.withholdsANumber() {
		rest.label = "…"
	}
	width := (lineEnd - lineStart) * 3 / (3*laps + 2)
	d.ticks = []lineTick{{x: lineStart, label: "0"}}
	for lap := 1; lap <= laps; lap++ {
		rest.from = lineStart + lap*width
		d.ticks = append(d.ticks, lineTick{x: rest.from, label: fmt.Sprint(lap * line.Lap)})
		d.hops = append(d.hops, lineHop{from: rest.from - width, to: rest.from, label: fmt.Sprint(line.Lap)})
	}
	d.ticks = append(d.ticks, lineTick{x: lineEnd, label: fmt.Sprint(line.To), isEnd: true})
	d.hops = append(d.hops, rest)
	return d
}

// hiddenCellLabel names one of the learner's cells without its count.
func hiddenCellLabel(ctx context.Context, mark tutorial.Mark) string {
	if mark.Cell.IsStore() {
		return t(ctx, "number.own-store")
	}
	return t(ctx, "number.own-pit", "number", mark.Cell.Pit())
}

// hidingMark returns the mark that keeps a count back, if there is one among some marks.
func hidingMark(marks []tutorial.Mark) (tutorial.Mark, bool) {
	if i := slices.IndexFunc(marks, tutorial.Mark.Hides); i >= 0 {
		return marks[i], true
	}
	return tutorial.Mark{}, false
}

// inWords tells the whole board. If a count is kept back it goes cell by cell, since only their labels leave that out.
func (b board) inWords(ctx context.Context) string {
	if _, hides := hidingMark(b.marks); !hides {
		return b.voice(ctx).Board(b.table.Board, b.near)
	}
	var labels []string
	for _, c := range b.cells() {
		labels = append(labels, b.cellLabel(ctx, c))
	}
	return strings.Join(labels, "; ")
}
