//go:build long

package classroom_test

import (
	"fmt"
	"strings"
	"testing"

	"mancala/internal/browsertest"
)

func TestClassmatesPlayLive(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana\nBo")
	teacher.Open("/teach/classes/1/room")
	ana, bo := s.Pupil(pupils[0], browsertest.Phone), s.Pupil(pupils[1], browsertest.Laptop)
	ana.Open("/play")
	ana.Click("[name=opponent][value=live]")
	ana.Follow(".sticky")
	ana.Follow(".face")
	bo.Follow("[data-call]")
	bo.Follow(".actions .primary")
	ana.See("Your turn")

	moves := 0
	for ; ana.Has("[name=pit]") || bo.Has("[name=pit]"); moves++ {
		mover, other := ana, bo
		if bo.Has("[name=pit]") {
			mover, other = bo, ana
		}
		switch moves {
		case 0:
			// On a busy machine the animation could end between two looks, so the page watches for it.
			browsertest.Eval[bool](other, `new MutationObserver(() => { window.played ||= !!document.querySelector(".playing") })
				.observe(document, {subtree: true, childList: true, attributes: true}), true`)
			mover.Tap(".near[name=pit]")
			other.Until("window.played")
			teacher.WaitFor(fmt.Sprintf(`[data-position="%s"]`, mover.Board("position")))
		case 3:
			other.Connection(true, 0)
			mover.Tap(".near[name=pit]")
			other.Connection(false, 0)
		case 5:
			mover.Connection(true, 0)
			mover.Click(".near[name=pit]")
			mover.WaitFor("[data-do=retry]")
			mover.LeadsOn(func() { mover.Connection(false, 0) })
			mover.Skip()
		case 7:
			s.Restart(0)
			fallthrough
		default:
			mover.Tap(".near[name=pit]")
		}
		other.Reach(mover.Board("rev"))
		if moves == 1 {
			game := other.Path()
			other.Open("/learn")
			mover.See("is away")
			other.Open(game)
		}
	}
	games, err := s.DB.Games(t.Context(), pupils[0].ID, 1, 0)
	if err != nil || moves < 9 || len(games[0].Moves) != moves || games[0].Winner == "" || ana.Board("position") != bo.Board("position") {
		t.Fatalf("after %d taps: %+v, %v", moves, games, err)
	}
	ana.Follow("#next")
	bo.See("Ana wants to play again")
	bo.MustFitEveryScreen()
}

func TestTeacherAsksTheClass(t *testing.T) {
	s := browsertest.NewSite(t)
	teacher, _, pupils := s.FirstClass("Ana\nBo\nCy")
	var children []*browsertest.Tab
	for _, p := range pupils {
		children = append(children, s.Pupil(p, browsertest.Phone))
		children[len(children)-1].Open("/learn/sowing")
	}
	teacher.Open("/teach/classes/1/room")
	teacher.Follow(`[action$="/pause"] button`)
	children[0].See("look at your teacher")
	teacher.Follow(`a[href$="/projector"]`)
	teacher.Follow(`form[action$="/show"] .primary`)
	teacher.Click("#full-screen")
	teacher.Until(`document.fullscreenElement !== null`)
	teacher.Follow("#ask")
	for i, child := range children {
		child.See("Which hole would you play?")
		child.Until(`!document.querySelector(".tools:not(.ready)")`)
		child.Follow([]string{"#cell-3", "#cell-0", "#cell-3"}[i])
		child.MustFit()
	}
	teacher.See("Answers: 3 of 3")
	if counts := browsertest.Eval[string](teacher, `[...document.querySelectorAll(".votes")].map(e => e.parentNode.id + "=" + e.textContent).join()`); counts != "cell-0=1,cell-3=2" {
		t.Errorf("the pits show %s", counts)
	}
	if strings.Contains(browsertest.Eval[string](teacher, `document.body.innerText`), "Ana") {
		t.Error("the projector names a pupil")
	}
	teacher.Follow("#next")
	teacher.WaitFor(".playing")
	teacher.Until(`document.fullscreenElement !== null && location.pathname.endsWith("/show")`)
	teacher.Click("#skip")
	teacher.Until(`!document.querySelector(".playing")`)
	teacher.MustFit()
	if teacher.Board("position") != browsertest.AfterPitFour {
		t.Errorf("the class's move led to %s", teacher.Board("position"))
	}
	children[0].See("look at your teacher")
	teacher.Open("/teach/classes/1/room")
	teacher.Follow(`[action$="/pause"] button`)
	children[0].WaitFor(".board")
	teacher.Follow("[value=random]")
	children[0].Until(`location.pathname.startsWith("/games/")`)
}

func TestSevenLiveTabsAllLoadAndMovesStillPost(t *testing.T) {
	s := browsertest.NewSite(t)
	_, _, pupils := s.FirstClass("Ana")
	first := s.Pupil(pupils[0], browsertest.Laptop)
	first.StartGame("marble", "1")
	var last *browsertest.Tab
	for range 7 {
		last = first.Another()
		last.Open(first.Path())
	}
	for _, path := range []string{"/", "/learn", "/puzzles", "/play", "/progress", "/learn/board", first.Path()} {
		last.Open(path)
	}
	last.Tap("#cell-3")
	last.MustBeAt(browsertest.AfterPitFour, "2")
}

func TestAnInvitationFitsEveryScreen(t *testing.T) {
	host := browsertest.NewSite(t).Device(browsertest.Phone)
	host.StartGame("marble", "live")
	host.MustFitEveryScreen()
	if browsertest.Eval[string](host, `document.getElementById("link").value`) != host.URL+host.Path() {
		t.Error("the link is not the game's")
	}
}
