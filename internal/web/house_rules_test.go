package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
)

const houseGame = "kalah,sweep=none,again=capture,clockwise=on"

func TestWhoeverOpensALinkSeesItsRulesBeforeJoining(t *testing.T) {
	s := newSite(t)
	host := s.browser().post("/games", "opponent=live&rules=kalah&sweep=none&again=capture&clockwise=on&touch=on")
	rules := s.browser().get(host.path).want(http.StatusOK, "Friend wants to play", "Kalah (nobody takes the leftovers; go again after a capture; clockwise)",
		"Count with your eyes only", "on your left", "count for nobody", "After a capture, you go again").lacks("on your right", "your turn is over", `name="pit"`)
	if pictures := rules.Find(".picture .board[data-clockwise]").Length(); pictures != 5 {
		t.Errorf("%d pictures are mirrored", pictures)
	}
	if game := rules.click(".primary"); game.board("rules") != houseGame || !game.has(".table .board[data-clockwise]") {
		t.Errorf("joining leads to %s", game.body)
	}
}

func TestAChallengeShowsItsHouseRulesFirstAndGoesWhenWithdrawn(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana", "Bo")
	children := class.seated(2)
	waiting := children[0].get("/play").click(".sticky", "opponent", "live", "sweep", "out").click(".face")
	rules := called(children[1]).want(http.StatusOK, "Ana wants to play")
	if first := rules.Find(".columns .card").First().Text(); !strings.Contains(first, "House rule") || !strings.Contains(first, "Whoever has run out") {
		t.Errorf("the first card says %q", first)
	}
	rules.news("#rules-first").want(http.StatusNoContent)
	waiting.click(posting("/withdraw"))
	if to := rules.news("#rules-first").header.Get("HX-Redirect"); to != "/play?done=declined" {
		t.Errorf("the reader is led to %q", to)
	}
}

func TestAPairedPupilSeesTheRulesUntilTheyHaveMoved(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana")
	child := class.seated(1)[0]
	class.get(class.path+"/room").click("[value=random]", "rules", houseGame).want(http.StatusOK, "nobody takes the leftovers")
	rules := child.get("/").click("[data-call]").want(http.StatusOK, "on your left").lacks(`name="pit"`, "data-call")
	rules.click(".primary").click("#cell-0").click(".house-rules-menu a").want(http.StatusOK, "on your left")
	if !child.get("/").click("[data-call]").has("[name=pit]") {
		t.Error("the rules came again")
	}
}

func TestTheEditorSetsHouseRulesAndKeepsThemWhenItRefuses(t *testing.T) {
	b := newSite(t).browser()
	form := "/board/edit?rules=kalah&turn=S&house-seeds=&house-sweep=none&house-again=capture&house-clockwise=on"
	if got := b.get(form + strings.Repeat("&seeds=1", 14)).board("rules"); got != houseGame {
		t.Errorf("the board's rules are %s", got)
	}
	refused := b.get(form + strings.Repeat("&seeds=9", 14)).want(http.StatusUnprocessableEntity)
	if !refused.has(".editor[data-clockwise]") || refused.Find(".house-rules [selected]").Length() != 3 || !refused.has("[value=kalah][checked]") {
		t.Errorf("the refused form is %s", refused.body)
	}
	b.get("/board/edit?house-sweep=half").want(http.StatusBadRequest)
}

func TestTheFormSaysEachGamesOwnValues(t *testing.T) {
	newSite(t).browser().get("/play").want(http.StatusOK, "Usual in The Marble Game: 3", "Usual in Bao: Only the ones across", "Usual: Counterclockwise")
}

func TestPaperFollowsTheHouseRules(t *testing.T) {
	b := newSite(t).browser()
	sheet := b.get("/print/rules?rules="+url.QueryEscape("bao,relay=off,sweep=out,clockwise=on")).
		want(http.StatusOK, "on your left", "There is no relay", "Whoever has run out", "Then your turn is over").lacks("sweeps them")
	storeAt := func(board page) string { return board.Find(".playmat text").Last().AttrOr("x", "") }
	if mirrored, usual := storeAt(sheet.click(`[href^="/print/board"]`)), storeAt(b.get("/print/board")); mirrored != "-"+usual {
		t.Errorf("the store is at %s, and usually at %s", mirrored, usual)
	}
}

func TestAComputerThatCouldCaptureItsWayToAWinIsNotLetStartUnasked(t *testing.T) {
	b := newSite(t).browser()
	b.post("/games", "rules=marble,seeds=1,again=capture&opponent=2&first=them").want(http.StatusOK, "When a capture earns another turn, Juno can win")
	b.post("/games", "rules=kalah,again=capture&opponent=2&first=them").want(http.StatusOK, "Your turn")
}
