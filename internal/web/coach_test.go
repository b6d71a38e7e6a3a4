package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func withProofs(t *testing.T) *site {
	s := newSite(t)
	s.Coach = patientCoach
	return s.serve("")
}

// With two marbles a hole South wins by 10, with hole 5 and no other.
const smallGame = "rules=marble&seeds=2&opponent=5"

func TestAHintComesInStepsAndChangesNothing(t *testing.T) {
	game := withProofs(t).browser().post("/games", smallGame)
	idea := game.click("#hint").want(http.StatusOK, "earns an extra turn", "With best play, you win by 10")
	pit := idea.click("#hint")
	line := pit.click("#hint")
	if idea.has(".pointer") || !pit.has("#cell-4 .pointer") || pit.has("[data-clips]") || !line.has("[data-clips][data-autoplay]") {
		t.Error("the steps are not the idea, the pit and the line")
	}
	if line.board("position") != game.board("position") || line.board("rev") != game.board("rev") {
		t.Errorf("the hint left %s at %s", line.board("position"), line.board("rev"))
	}
}

func TestAnEstimateIsWordedAsAGuess(t *testing.T) {
	child := newSite(t).browser()
	game := child.post("/games", "rules=kalah&seeds=6&opponent=friend")
	game.click("#hint").want(http.StatusOK, "My guess").lacks("With best play")
	game.click("#cell-0").click("#resign").click("#review").want(http.StatusOK, "My guess at who was winning").lacks("could have won")
	child.get("/board?rules=kalah,seeds=6").want(http.StatusOK, "marks a guess")
}

func TestTheTouchRuleHasNoHintOrWarning(t *testing.T) {
	game := withProofs(t).browser().post("/games", smallGame+"&touch=on&coach=on")
	game.from.post(game.path+"/hint", "").want(http.StatusConflict, "no hints")
	if game.has("#hint") || game.from.get(game.path+"?hint=2").has(".pointer") || game.click("#cell-0").has("#sure") {
		t.Error("the coach spoke")
	}
}

func TestAHintFromAPageThatMissedTheEndShowsTheEnd(t *testing.T) {
	game := withProofs(t).browser().post("/games", smallGame).click("#cell-0")
	ended := game.click("#resign")
	if caughtUp := game.click("#hint").want(http.StatusOK); caughtUp.board("rev") != ended.board("rev") || !caughtUp.has("#review") {
		t.Errorf("the page is at revision %s", caughtUp.board("rev"))
	}
}

func TestTheCoachAsksBeforeAWinIsThrownAway(t *testing.T) {
	game := withProofs(t).browser().post("/games", smallGame+"&coach=on")
	doubt := game.click("#cell-0").want(http.StatusOK, "Think again?", "You can still win")
	if !strings.Contains(doubt.board("clips"), "Ember sows") || doubt.click("#next").board("rev") != game.board("rev") {
		t.Errorf("the warning showed %s", doubt.board("clips"))
	}
	if played := doubt.click("#sure").click("#undo").click("#cell-4"); played.has("#sure") || played.board("rev") != "4" {
		t.Errorf("the best move led to revision %s", played.board("rev"))
	}
}

func TestATeacherSeesThePupilsReviewAndAnyMoveAsGoodMendsIt(t *testing.T) {
	s := withProofs(t)
	lee := s.teacher("ms lee")
	ana := lee.class("2B", "Ana").pupils()[0]
	game := s.withCard(ana).post("/games", smallGame).click("#cell-0")
	if game.from.get(game.path + "/review").has(".chart") {
		t.Error("a game in play was reviewed")
	}
	own := game.click("#resign").click("#review").want(http.StatusOK, "You could have won from here")
	theirs := lee.get(fmt.Sprint("/teach/pupils/", ana.ID)).click(`a[href$="/review"]`).want(http.StatusOK, "Ana could have won from here")
	for _, review := range []page{own, theirs} {
		retry := review.click(".retry")
		retry.click("#cell-0").want(http.StatusOK, "the move that was played")
		retry.click("#hint").click(".cell:has(.pointer)").want(http.StatusOK, "Yes! No move is better").click("#next").want(http.StatusOK, "Who was winning")
	}
	game.from.get(game.path + "/review/2").want(http.StatusNotFound)
}

func TestTheFreeBoardGivesEachPitsValueAndCanBeEdited(t *testing.T) {
	board := withProofs(t).browser().get("/board?rules=marble&position=1,1,2,0,0,0,10,3,2,7,0,0,2,8:S")
	if got := strings.Join(board.Find(".value b").Map(func(_ int, b *goquery.Selection) string { return b.AttrOr("data-n", "") }), ""); got != "+2−14+6" || !board.has("#cell-2 .best") || board.click("#values").has(".value") {
		t.Errorf("values %s", got)
	}
	editor := board.click("#edit")
	editor.Find(".at0").SetAttr("value", "")
	if got := editor.click("button.primary", "turn", "N").board("position"); got != "0,1,2,0,0,0,10,3,2,7,0,0,2,8:N" {
		t.Errorf("edited to %s", got)
	}
	editor.Find(".at0").SetAttr("value", "70")
	if refused := editor.click("button.primary").want(http.StatusUnprocessableEntity, "72 or less"); !refused.has(`.at0[value="70"]`) {
		t.Error("what was typed is lost")
	}
}

func TestAHintForTheFriendNeverTellsTheLoserThatTheyWin(t *testing.T) {
	game := withProofs(t).browser().post("/games", "rules=marble&opponent=friend").click("#cell-4")
	game.click("#hint").want(http.StatusOK, "Friend loses by 2").lacks("you win")
}
