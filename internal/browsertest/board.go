package browsertest

import (
	"path"
	"slices"

	"mancala/internal/enginetest"
	"mancala/tutorial"
)

// Reach waits for a game's revision.
func (b *Tab) Reach(rev string) {
	b.T.Helper()
	b.Until(`document.querySelector(".board")?.dataset.rev === %s`, rev)
	b.Skip()
}

// MustFitEveryScreen tries each of the Sizes.
func (b *Tab) MustFitEveryScreen() {
	b.T.Helper()
	for _, screen := range slices.Backward(Sizes) {
		b.Resize(screen)
		b.MustFit()
	}
}

// misfit names whatever breaks the promise that a stage fits the screen.
const misfit = `(() => {
	const page = document.documentElement, faults = [];
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it needs " + page.scrollWidth + "x" + page.scrollHeight);
	const pit = document.querySelector(".pit").getBoundingClientRect();
	if (Math.min(pit.width, pit.height) < 43.99) faults.push("a pit is " + pit.width + " px");
	for (const cell of document.querySelectorAll(".cell")) {
		if (cell.querySelector(".seeds").childElementCount !== Number(document.querySelector(".board").dataset.position.split(/[,:]/)[cell.id.slice(5)]))
			faults.push(cell.id + " shows the wrong seeds");
	}
	return faults.join("; ");
})()`

// MustFit checks that the stage fits the screen, and shows its position.
func (b *Tab) MustFit() {
	b.T.Helper()
	if fault := Eval[string](b, misfit); fault != "" {
		b.T.Errorf("%s at %s: %s", b.Path(), Eval[string](b, `innerWidth + "x" + innerHeight`), fault)
	}
}

// AfterPitFour is The Marble Game after its one opening move that earns an extra turn.
const AfterPitFour = "3,3,3,0,4,4,1,3,3,3,3,3,3,0:S"

// MustBeAt checks the board.
func (b *Tab) MustBeAt(position, rev string) {
	b.T.Helper()
	if b.Board("position") != position || b.Board("rev") != rev {
		b.T.Errorf("at %s, revision %s; want %s, revision %s", b.Board("position"), b.Board("rev"), position, rev)
	}
}

// Puzzle returns the puzzle on screen.
func (b *Tab) Puzzle() *tutorial.Step {
	puzzle, err := tutorial.ParsePuzzle(path.Base(b.Path()))
	enginetest.Must(b.T, err)
	return puzzle.Step
}
