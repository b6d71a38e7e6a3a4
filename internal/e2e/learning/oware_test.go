//go:build long

package learning_test

import (
	"strings"
	"testing"

	"mancala/internal/browsertest"
)

func TestAShortGameOfOwareIsPlayedToItsEnd(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Phone).Still()
	child.StartGame("oware", "1")
	child.MustFitEveryScreen()
	child.Open("/play?opponent=1&rules=oware,seeds=1")
	child.Tap(".sticky")
	for !strings.HasSuffix(child.Board("position"), ":-") {
		child.Tap("button[name=pit]:not(.barred)")
	}
	child.See("so the game is over")
	child.MustFitEveryScreen()
}

func TestABarredHouseSaysWhyAndSendsNothing(t *testing.T) {
	const position = "2,0,1,0,3,0,20,0,0,0,0,0,0,22:S"
	child := browsertest.NewSite(t).Device(browsertest.Phone)
	child.Open("/play?opponent=friend&rules=oware&position=" + position)
	child.Follow(".sticky")
	child.Pause()
	child.Click("#cell-0")
	child.See("you must feed it")
	child.MustBeAt(position, "1")
	child.Tap("#cell-4")
	child.MustBeAt("2,0,1,0,0,1,20,1,1,0,0,0,0,22:N", "2")
}

func TestEachOfOwaresMomentsGetsItsBanner(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.Laptop)
	child.OnEveryPage(`window.banners = [];
		new MutationObserver(changes => changes.forEach(c => c.target.matches(".moment:not([hidden])") && banners.push(c.target.dataset.kind)))
			.observe(document, {subtree: true, attributeFilter: ["hidden"]})`)
	for _, c := range []struct{ banner, board, cell string }{
		{"chain", "0,0,0,1,0,2,6,1,2,0,0,0,1,8:S", "#cell-5"},
		{"grand-slam", "1,0,0,0,0,1,9,1,0,0,0,0,0,9:S", "#cell-5"},
		{"feed", "1,0,0,0,0,1,9,0,0,0,0,0,0,9:S", "#cell-5"},
		{"cannot-feed", "0,0,0,0,0,1,9,0,1,0,0,0,0,9:S", "#cell-5"},
		{"jump", "1,0,12,1,0,2,10,3,0,4,3,0,3,9:S", "#cell-2"},
	} {
		child.Open("/board?values=off&rules=oware&position=" + c.board)
		child.Pause()
		child.Click(c.cell)
		child.Until(`banners.includes(%s)`, c.banner)
	}
}

func TestTwentyFourSeedsInAHouseHideNoOtherAndStayInside(t *testing.T) {
	site := browsertest.NewSite(t)
	for _, screen := range []browsertest.Size{browsertest.Laptop, browsertest.Phone} {
		child := site.Device(screen)
		child.Open("/board?values=off&rules=oware&position=24,20,14,0,0,1,0,13,0,0,0,0,0,0:S")
		faults := browsertest.Eval[[]string](child, `[...document.querySelectorAll(".pit")].flatMap(pit => {
			const house = pit.getBoundingClientRect(), seeds = [...pit.querySelectorAll("i")].map(i => i.getBoundingClientRect());
			const outside = seeds.some(s => s.left < house.left || s.right > house.right || s.top < house.top || s.bottom > house.bottom);
			const hidden = seeds.some((a, i) => seeds.slice(i + 1).some(b => Math.hypot(a.x - b.x, a.y - b.y) < a.width * .9));
			return outside || hidden ? [pit.id] : [];
		})`)
		if len(faults) > 0 {
			t.Errorf("%v: the seeds of %v cannot be counted", screen, faults)
		}
	}
}
