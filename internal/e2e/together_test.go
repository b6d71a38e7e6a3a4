package e2e_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/views"
)

func (s *site) pupil(p db.Pupil, screen size) *tab {
	child := s.device(screen)
	child.open(views.CardURL(p.Card))
	child.follow("main .primary")
	return child
}

// connection sets a tab's latency in milliseconds, or cuts it off.
func (b *tab) connection(offline bool, latency float64) {
	_, off := chromedp.Call(b.ctx, network.Enable, network.EnableParams{})
	_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, Latency: latency, DownloadThroughput: -1, UploadThroughput: -1}}})
	enginetest.Must(b.t, errors.Join(off, err))
}

func (b *tab) reach(rev string) {
	b.t.Helper()
	b.until(`document.querySelector(".board")?.dataset.rev === %s`, rev)
	b.skip()
}

func (b *tab) mustFitEveryScreen() {
	b.t.Helper()
	for _, screen := range slices.Backward(sizes) {
		b.resize(screen)
		b.mustFit()
	}
}

func TestClassmatesPlayLive(t *testing.T) {
	s := newSite(t)
	teacher, _, pupils := s.firstClass("Ana\nBo")
	teacher.open("/teach/classes/1/room")
	ana, bo := s.pupil(pupils[0], phone), s.pupil(pupils[1], laptop)
	ana.open("/play")
	ana.click("[name=opponent][value=live]")
	ana.follow(".sticky")
	ana.follow(".face")
	bo.follow("[data-call]")
	bo.follow(".actions .primary")
	ana.see("Your turn")

	moves := 0
	for ; ana.has("[name=pit]") || bo.has("[name=pit]"); moves++ {
		mover, other := ana, bo
		if bo.has("[name=pit]") {
			mover, other = bo, ana
		}
		switch moves {
		case 3:
			other.connection(true, 0)
			mover.tap(".near[name=pit]")
			other.connection(false, 0)
		case 5:
			mover.connection(true, 0)
			mover.click(".near[name=pit]")
			mover.waitFor("[data-do=retry]")
			mover.connection(false, 0)
			mover.tap("[data-do=retry]")
		case 7:
			s.restart(0)
			fallthrough
		default:
			mover.tap(".near[name=pit]")
		}
		if moves == 0 {
			other.waitFor(".playing")
			teacher.waitFor(fmt.Sprintf(`[data-position="%s"]`, mover.board("position")))
		}
		other.reach(mover.board("rev"))
		if moves == 1 {
			game := other.path()
			other.open("/learn")
			mover.see("is away")
			other.open(game)
		}
	}
	games, err := s.DB.Games(t.Context(), pupils[0].ID, 1, 0)
	if err != nil || moves < 9 || len(games[0].Moves) != moves || games[0].Winner == "" || ana.board("position") != bo.board("position") {
		t.Fatalf("after %d taps: %+v, %v", moves, games, err)
	}
	ana.follow("#next")
	bo.see("Ana wants to play again")
	bo.mustFitEveryScreen()
}

func TestTeacherAsksTheClass(t *testing.T) {
	s := newSite(t)
	teacher, _, pupils := s.firstClass("Ana\nBo\nCy")
	var children []*tab
	for _, p := range pupils {
		children = append(children, s.pupil(p, phone))
		children[len(children)-1].open("/learn/sowing")
	}
	teacher.open("/teach/classes/1/room")
	teacher.follow(`[action$="/pause"] button`)
	children[0].see("look at your teacher")
	teacher.follow(`a[href$="/projector"]`)
	teacher.follow(`form[action$="/show"] .primary`)
	teacher.follow("#ask")
	for i, child := range children {
		child.see("Which hole would you play?")
		child.until(`!document.querySelector(".tools[hidden]")`)
		child.follow([]string{"#cell-3", "#cell-0", "#cell-3"}[i])
		child.mustFit()
	}
	teacher.see("Answers: 3 of 3")
	if counts := eval[string](teacher, `[...document.querySelectorAll(".votes")].map(e => e.parentNode.id + "=" + e.textContent).join()`); counts != "cell-0=1,cell-3=2" {
		t.Errorf("the pits show %s", counts)
	}
	if strings.Contains(eval[string](teacher, `document.body.innerText`), "Ana") {
		t.Error("the projector names a pupil")
	}
	teacher.follow("#next")
	teacher.waitFor(".playing")
	teacher.skip()
	if teacher.mustFit(); teacher.board("position") != afterPitFour {
		t.Errorf("the class's move led to %s", teacher.board("position"))
	}
	children[0].see("look at your teacher")
	teacher.open("/teach/classes/1/room")
	teacher.follow(`[action$="/pause"] button`)
	children[0].waitFor(".board")
	teacher.follow("[value=random]")
	children[0].until(`location.pathname.startsWith("/games/")`)
}

func TestSevenLiveTabsAllLoadAndMovesStillPost(t *testing.T) {
	s := newSite(t)
	_, _, pupils := s.firstClass("Ana")
	first := s.pupil(pupils[0], laptop)
	first.startGame("marble", "1")
	var last *tab
	for range 7 {
		last = first.another()
		last.open(first.path())
	}
	for _, path := range []string{"/", "/learn", "/puzzles", "/play", "/progress", "/learn/board", first.path()} {
		last.open(path)
	}
	last.tap("#cell-3")
	last.mustBeAt(afterPitFour, "2")
}

func TestAnInvitationFitsEveryScreen(t *testing.T) {
	host := newSite(t).device(phone)
	host.startGame("marble", "live")
	if host.mustFitEveryScreen(); eval[string](host, `document.getElementById("link").value`) != host.url+host.path() {
		t.Error("the link is not the game's")
	}
}
