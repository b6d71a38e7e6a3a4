package web

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

// news asks for a page's live part as the script does.
func (p page) news(selector string) page {
	return p.from.with("HX-Request", "true").get(p.Find(selector).AttrOr("data-news", ""))
}

// linked starts a game between two guests.
func (s *site) linked() (host, guest page) {
	host = s.browser().post("/games", "opponent=live").want(http.StatusOK, "Send this link")
	guest = s.browser().get(strings.TrimPrefix(host.Find("#link").AttrOr("value", ""), s.url)).want(http.StatusOK, "wants to play").click(".primary")
	return host.from.get(host.path), guest
}

func TestAPrivateLinkSeatsOneFriendAndEachMovesOnlyInTurn(t *testing.T) {
	s := newSite(t)
	host, guest := s.linked()
	third := s.browser()
	third.get(host.path).want(http.StatusForbidden)
	third.post(host.path+"/join", "").want(http.StatusForbidden)
	third.post(host.path+"/moves", "pit=1&rev=2").want(http.StatusForbidden)
	guest.from.post(host.path+"/moves", "pit=1&rev=2").want(http.StatusConflict, "Wait for the other player")
	host.from.post(host.path+"/hint", "").want(http.StatusConflict)

	guest = guest.from.get(guest.path)
	guest.news("#stage").want(http.StatusNoContent)
	moved := host.click("#cell-3").click("#cell-1")
	host.click("#cell-3")
	caughtUp := guest.news("#stage").want(http.StatusOK, "Your turn")
	if caughtUp.board("position") != moved.board("position") || strings.Count(caughtUp.board("clips"), `"beats"`) != 2 || !caughtUp.has("#cell-7.near") {
		t.Errorf("the guest sees %s", caughtUp.body)
	}
	s.pass(time.Minute)
	caughtUp.news("#stage").want(http.StatusOK, "Friend is away")
}

func TestUndoNeedsConsentAndARematchSwapsTheFirstMove(t *testing.T) {
	host, guest := newSite(t).linked()
	start, again := host.board("position"), func(p page) page { return p.from.get(p.path) }
	asked := host.click("#cell-0").click("#undo").want(http.StatusOK, "You asked")
	host.from.post(host.path+"/undo/answer", "grant=yes&rev="+asked.board("rev")).want(http.StatusConflict)
	if again(guest).click("#refuse").board("position") == start {
		t.Error("a refusal took the move back")
	}
	again(host).click("#undo")
	if again(guest).click("#grant").board("position") != start {
		t.Error("consent did not take the move back")
	}
	again(guest).click("#resign").want(http.StatusOK, "You gave up")
	offer := again(host).want(http.StatusOK, "Friend gave up").click("#next").want(http.StatusOK, "Waiting for")
	if rematch := again(guest).want(http.StatusOK, "wants to play again").click("#next").want(http.StatusOK, "Your turn"); rematch.path != offer.path {
		t.Errorf("two rematches: %s and %s", offer.path, rematch.path)
	}
	host.from.get("/progress").want(http.StatusOK, "1 game won")
}

func TestAPupilChallengesOnlyClassmatesAndNeverSeesAStrangersNickname(t *testing.T) {
	s := newSite(t)
	teacher := s.teacher("ms lee")
	class, other := teacher.class("2B", "Ana Privatename", "Bo Lind"), teacher.class("3C", "Cy")
	ana, bo := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1])
	choice := ana.get("/play").click(".sticky", "opponent", "live").want(http.StatusOK, "Bo L.").lacks("Cy", "Lind")
	waiting := choice.click(".face").want(http.StatusOK, "Waiting for Bo L.")
	s.withCard(other.pupils()[0]).post(waiting.path+"/join", "").want(http.StatusForbidden)
	ana.post("/play/classmates/3", "").want(http.StatusNotFound)
	bo.get("/learn").want(http.StatusOK, "Ana P. wants to play").click("[data-call]").lacks("Privatename").click(`[action$="withdraw"] button`)
	if to := waiting.news("#stage").header.Get("HX-Redirect"); to != "/play?done=declined" {
		t.Errorf("the challenger is led to %q", to)
	}

	link, stranger := choice.click(`[action="/games"] button`), s.browser()
	stranger.post("/profiles", "name=Meet+me&avatar=fox-1")
	stranger.get(link.path).lacks("Ana").click(".primary").want(http.StatusOK, "Meet me").lacks("Ana")
	ana.get(link.path).want(http.StatusOK, "Your turn").lacks("Meet me")
}

func TestAGameOnOneTabletCountsForBothOnceTheSecondShowsTheirPictures(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	bo := class.pupils()[1]
	lock := s.withCard(class.pupils()[0]).get("/play").click(".sticky", "opponent", "friend").click(".face")
	game := lock.tapPictures(backwards(bo.Pictures)).want(http.StatusUnprocessableEntity).tapPictures(bo.Pictures)
	game.click("#cell-0").want(http.StatusOK, "Bo’s turn").click("#cell-7").click("#resign")
	s.withCard(bo).get("/progress").want(http.StatusOK, "1 game played", "1 game won", "with Ana")
}
