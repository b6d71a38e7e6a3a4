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

// Misfits is a script's function that lists whatever breaks the promise that a stage fits the window.
const Misfits = `(() => {
	dispatchEvent(new Event("resize"));
	const page = document.documentElement, faults = [];
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it needs " + page.scrollWidth + "x" + page.scrollHeight);
	const pit = document.querySelector(".pit").getBoundingClientRect();
	if (Math.min(pit.width, pit.height) < 43.99) faults.push("a pit is " + pit.width + " by " + pit.height);
	const words = document.querySelector(".after .words");
	if (words.scrollHeight > words.clientHeight || words.scrollWidth > words.clientWidth) faults.push("the words scroll");
	for (const name of document.querySelectorAll(".whole-name")) {
		const [inner, outer] = [name.getBoundingClientRect(), name.parentElement.getBoundingClientRect()];
		if (name.scrollWidth > name.clientWidth || inner.height > outer.height) faults.push(name.textContent + " is cut");
	}
	const banners = [...document.querySelectorAll("#notice .notice, #call .notice")].map(banner => banner.getBoundingClientRect());
	for (const control of document.querySelectorAll("#stage :is(a, button, summary, input)")) {
		// A list of moves scrolls within its own box.
		const box = (control.closest(".move-list") ?? control).getBoundingClientRect();
		if (!control.checkVisibility({visibilityProperty: true})) continue;
		if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth) faults.push(control.id + " is out of view");
		if (banners.some(b => b.left < box.right && box.left < b.right && b.top < box.bottom && box.top < b.bottom)) faults.push("a banner covers " + control.id);
	}
	return faults;
})`

const wrongSeeds = `[...document.querySelectorAll(".cell")]
	.filter(cell => cell.querySelector(".seeds").childElementCount !== Number(document.querySelector(".board").dataset.position.split(/[,:]/)[cell.id.slice(5)]))
	.map(cell => cell.id + " shows the wrong seeds")`

// MustFit checks that the stage fits the screen, and shows its position.
func (b *Tab) MustFit() {
	b.T.Helper()
	if faults := Eval[[]string](b, Misfits+"().concat("+wrongSeeds+")"); len(faults) > 0 {
		b.T.Errorf("%s at %s: %q", b.Path(), Eval[string](b, `innerWidth + "x" + innerHeight`), faults)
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
