package web

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestARepeatedOrStaleMoveChangesNothing(t *testing.T) {
	start := newSite(t).browser().post("/games", "rules=marble&opponent=friend")
	moved := start.click("#cell-3")
	if stale := start.click("#cell-0"); stale.board("position") != "3,3,3,0,4,4,1,3,3,3,3,3,3,0:S" || stale.board("rev") != moved.board("rev") {
		t.Errorf("the stale tab sees %s at %s", stale.board("position"), stale.board("rev"))
	}
	// Undo brings the position back, but never its revision.
	undone := moved.click("#undo")
	if stale := start.click("#cell-0"); stale.board("position") != start.board("position") || undone.board("rev") != "3" {
		t.Errorf("after undo: %s at %s", stale.board("position"), undone.board("rev"))
	}
}

func TestBadInputGetsAClearMessageAndChangesNothing(t *testing.T) {
	s := newSite(t)
	child := s.browser()
	game := child.post("/games", "rules=marble&opponent=friend").click("#cell-3")
	over := child.post("/games", "rules=bao&opponent=1").click("#resign")
	other := s.browser()
	other.post("/games", "opponent=1")
	moves, big := game.path+"/moves", "rev=2&pit=1&x="+strings.Repeat("x", largestForm)

	child.post(moves, "rev=2&pit=4").want(http.StatusUnprocessableEntity, "That hole is empty")
	child.post(moves, "rev=2&pit=9").want(http.StatusUnprocessableEntity, "whose turn it is")
	child.post(moves, "rev=2&pit=one").want(http.StatusBadRequest, "pit must be a whole number")
	child.post(moves, "pit=1").want(http.StatusBadRequest, "rev must be a whole number")
	child.post(moves, "rev=2&pit=%zz").want(http.StatusBadRequest)
	child.post(moves, big).want(http.StatusRequestEntityTooLarge, "too much")
	child.send(http.MethodPost, moves, io.MultiReader(strings.NewReader(big))).want(http.StatusRequestEntityTooLarge)
	child.with("Origin", "http://elsewhere.test").post(moves, "rev=2&pit=1").want(http.StatusForbidden, "another site")
	child.post(over.path+"/moves", "rev=2&pit=1").want(http.StatusConflict, "This game is over")
	child.post("/games", "opponent=99").want(http.StatusBadRequest, "opponent")
	child.post("/games", "rules=bao&seeds=7").want(http.StatusBadRequest, "seeds must be from 1 to 6")
	child.get("/games/none").want(http.StatusNotFound)
	child.get("/learn/board/none").want(http.StatusNotFound)
	child.get("/rules/chess").want(http.StatusNotFound, "The games are marble")
	child.get("/board?position=1,2,3:S").want(http.StatusBadRequest, "14 counts")
	child.get(moves).want(http.StatusMethodNotAllowed)
	for _, stranger := range []*browser{other, s.browser()} {
		stranger.get(game.path).want(http.StatusForbidden, "someone else’s game")
		stranger.post(moves, "rev=2&pit=1").want(http.StatusForbidden)
	}
	if now := child.get(game.path); now.board("rev") != "2" || now.board("position") != game.board("position") {
		t.Errorf("the game changed to %s", now.board("position"))
	}
}

func TestHtmxGetsAStageOrANoticeAndHistoryAWholePage(t *testing.T) {
	child := newSite(t).browser()
	game, htmx := child.post("/games", "opponent=friend"), child.with("HX-Request", "true")
	if moved := htmx.post(game.path+"/moves", "rev=1&pit=4"); strings.Contains(moved.body, "<html") || !moved.has("#stage [data-autoplay]") {
		t.Errorf("not a stage: %.80s", moved.body)
	}
	if refused := htmx.post(game.path+"/moves", "rev=2&pit=4"); refused.header.Get("HX-Retarget") != "#notice" || refused.has("#stage") {
		t.Errorf("not a notice: %.80s", refused.body)
	}
	restored := htmx.with("HX-History-Restore-Request", "true").get(game.path)
	if !strings.Contains(restored.body, "<html") || restored.header.Get("Cache-Control") != "no-store" ||
		!strings.Contains(strings.Join(restored.header.Values("Vary"), ","), "HX-Request") {
		t.Errorf("headers %v, body %.80s", restored.header, restored.body)
	}
}

func TestARematchSwapsTheFirstMoveAndKeepsTheRules(t *testing.T) {
	first := newSite(t).browser().get("/play").click(".sticky", "seeds", "5", "opponent", "friend", "touch", "on")
	if first.board("position") != "5,5,5,5,5,5,0,5,5,5,5,5,5,0:S" || first.has("[data-path], #undo") || !first.has(".board.touch") {
		t.Errorf("the touch rule with five seeds gave %s", first.board("position"))
	}
	second := first.click("#resign").want(http.StatusOK, "You gave up").click("#next").want(http.StatusOK, "Friend’s turn")
	if second.board("position") != first.board("position") || !second.has("#cell-7.near") || !second.has(".board.touch") {
		t.Errorf("the rematch is at %s", second.board("position"))
	}
}

func TestTheStrongestOpponentStartsARelayGameOnlyAfterAWarning(t *testing.T) {
	warning := newSite(t).browser().post("/games", "rules=bao&opponent=5&first=them").want(http.StatusOK, "can win before you get a turn")
	warning.click("button.primary").want(http.StatusOK, "Your turn")
	if !warning.click("[name=sure]").has("[data-autoplay]") {
		t.Error("the computer's opening is not played")
	}
}

func TestAFinishedGameCanBeSteppedThrough(t *testing.T) {
	game := newSite(t).browser().post("/games", "opponent=friend")
	moved := game.click("#cell-3")
	review := moved.click("#cell-0").click("#resign").click("#review").click(`a[href$="move=0"]`).want(http.StatusOK, "Move 0 of 2")
	if next := review.click("#next"); next.board("position") != moved.board("position") || next.click("#back").board("position") != game.board("position") {
		t.Errorf("move 1 is %s", next.board("position"))
	}
}

func TestTheFreeBoardPlaysOnFromALink(t *testing.T) {
	p := newSite(t).browser().get("/board?rules=bao&values=off&position=1,0,0,0,0,3,0,4,4,4,4,5,4,0:S").click("#cell-0")
	if p.want(http.StatusOK, "South captures 5 beads").board("position") != "0,1,0,0,0,3,5,4,4,4,4,0,4,0:N" {
		t.Errorf("at %s", p.board("position"))
	}
}

func TestFilesAreCachedForGoodAndPagesAllowNoOtherSource(t *testing.T) {
	visitor := newSite(t).browser()
	home := visitor.get("/")
	style := visitor.get(home.Find("link[rel=stylesheet]").AttrOr("href", "")).want(http.StatusOK)
	if !strings.Contains(style.header.Get("Cache-Control"), "immutable") || !strings.Contains(style.body, ".board") {
		t.Errorf("the stylesheet came with %v", style.header)
	}
	if policy := home.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") {
		t.Errorf("policy %q", policy)
	}
}
