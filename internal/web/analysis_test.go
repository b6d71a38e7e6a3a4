package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/enginetest"
)

// listedMoves returns the moves in the free board's list, and how many of them are on the board.
func (p page) listedMoves() (moves, at string) {
	p.Find(".move-list .near, .move-list .far").Each(func(_ int, move *goquery.Selection) {
		words := strings.Fields(move.Text())
		moves += words[len(words)-1]
	})
	return moves, p.Find(`.move-list [aria-current="true"]`).AttrOr("value", "")
}

func (p page) wantKalahLine(t *testing.T, moves string, at int) page {
	t.Helper()
	game, err := engine.NewGame(engine.Kalah, engine.Kalah.Start()).Replay(moves[:at])
	enginetest.Must(t, err)
	if listed, current := p.listedMoves(); listed != moves || current != fmt.Sprint(at) || p.board("position") != game.Position().String() {
		t.Errorf("the board is at move %s of %s, showing %s; want move %d of %s", current, listed, p.board("position"), at, moves)
	}
	return p
}

func TestTheFreeBoardKeepsLaterMovesUntilAnotherPitIsPlayed(t *testing.T) {
	visitor := newSite(t).browser()
	board := visitor.get("/board?rules=kalah&values=off&moves=36215").wantKalahLine(t, "36215", 5)
	board.click("#back").click("#back").wantKalahLine(t, "36215", 3).click("#next").wantKalahLine(t, "36215", 4)
	start := board.click("#at-0").wantKalahLine(t, "36215", 0)
	start.click("#at-end").wantKalahLine(t, "36215", 5)
	start.click("#cell-2").wantKalahLine(t, "36215", 1).click("#cell-0").wantKalahLine(t, "31", 2)
	address := visitor.with("HX-Request", "true").get("/board?rules=kalah&values=off&moves=36215&at=1&pit=6").header.Get("HX-Push-Url")
	if again := visitor.get(address).wantKalahLine(t, "36215", 2); again.has("[data-autoplay]") || again.header.Get("Set-Cookie") != "" {
		t.Errorf("%s plays its move again, or stores something", address)
	}
}

func TestAPastedGameOpensOrNamesItsBadMove(t *testing.T) {
	visitor := newSite(t).browser()
	form := visitor.get("/board?rules=kalah&values=off").click("#paste")
	form.click("button.primary", "moves", "1. 3, 6  2. 2 1").wantKalahLine(t, "3621", 4)
	if got := form.click("button.primary", "moves", "1", "house-seeds", "1").board("position"); got != "0,2,1,1,1,1,0,1,1,1,1,1,1,0:N" {
		t.Errorf("with one seed a pit, the move leads to %s", got)
	}
	for typed, says := range map[string]string{
		"3 6 <b>":                "Move 3 is “b”",
		"3, 6, 2, 2":             "Move 4 is “2”, but that pit of North’s is empty",
		strings.Repeat("1", 501): "up to 500 moves",
	} {
		refused := visitor.get("/board?rules=kalah&moves="+url.QueryEscape(typed)).want(http.StatusBadRequest, says)
		if kept := refused.Find("textarea").Text(); kept != typed {
			t.Errorf("%q came back as %q", typed, kept)
		}
	}
	visitor.get("/board?rules=kalah&values=off&moves=3622").click("#good-moves").wantKalahLine(t, "362", 3)
}

func TestTheBestLineIsPlayedOutToItsValue(t *testing.T) {
	line := withProofs(t).browser().get("/board?rules=marble,seeds=2").click("#best-line")
	line.want(http.StatusOK, "That was best play by both, from move 1")
	end := enginetest.Position(t, line.board("position"))
	if moves, _ := line.listedMoves(); !end.Over() || end.Margin(engine.South) != 10 || moves[0] != '5' || !line.has("[data-autoplay]") {
		t.Errorf("%s ends at %s", moves, end)
	}
}

func TestEstimatesMarkNoPitAsBestAndSayWhereTheProofsWillBe(t *testing.T) {
	s := newSite(t)
	s.Coach = coach.New()
	visitor := s.serve("").browser()
	board := visitor.get("/board?rules=kalah,seeds=6").want(http.StatusOK, "still working")
	if board.has(".value.best") || !board.has(`#cell-0[aria-label*="worth about"]`) || !board.has("#check-again") {
		t.Error("an estimate is shown as a fact")
	}
	visitor.get(board.Find("#proofs").AttrOr("data-news", "")).want(http.StatusNoContent)
	s.Coach = patientCoach
	proved := s.serve("").browser().get("/board/live?rules=marble,seeds=2&have=" + coach.Progress{Proving: true}.Version())
	if !proved.has(`#cell-4[aria-label*="worth +10"] .best`) || !proved.has("#proofs") || proved.has("#proofs[data-news]") {
		t.Errorf("the news is %s", proved.words())
	}
}

func TestAGameOpensOnTheFreeBoardUnlessThatWouldBeCheating(t *testing.T) {
	s := withProofs(t)
	child := s.browser()
	game := child.post("/games", "rules=marble&seeds=2&opponent=friend").click("#cell-4").click("#cell-0")
	if game.has("#analyse") || game.click("#hint").click("#analyse").board("position") != game.board("position") {
		t.Error("a game in play opens without a hint being counted, or at another position")
	}
	review := game.click("#resign").click("#review")
	if moves, at := review.click("#analyse").listedMoves(); moves != "51" || at != "0" {
		t.Errorf("the review opens at move %s of %s", at, moves)
	}
	child.get(review.path+"/live?have=0-true").want(http.StatusOK, "Who was winning")
	child.get(review.path+"/live?have=0-true&move=1").want(http.StatusOK, "With best play")
	touch := child.post("/games", smallGame+"&touch=on")
	if child.get(touch.path+"?hint=2").has("#analyse") || child.get(touch.path+"/review/live").has(".chart") {
		t.Error("a game under the touch rule can be analysed")
	}
}

func TestAGamePlayedOnFromTheBoardIsRealButWinsNothing(t *testing.T) {
	const oneMoveFromAWin = "0,0,0,0,1,0,2,0,0,0,0,0,1,30:N"
	s := newSite(t)
	ana := s.teacher("ms lee").class("2B", "Ana").pupils()[0]
	child := s.withCard(ana)
	for range 3 {
		game := child.get("/board?position="+oneMoveFromAWin).click("#play-on").click("button.primary", "opponent", "4")
		if game.board("position") != oneMoveFromAWin {
			t.Fatalf("the game starts at %s", game.board("position"))
		}
		if won := game.click("#cell-12").want(http.StatusOK, "You win"); won.has("#step-up") {
			t.Error("a harder opponent is offered")
		}
	}
	tally, err := s.DB.Tally(t.Context(), ana.ID)
	enginetest.Must(t, err)
	badges, err := s.DB.Badges(t.Context(), ana.ID)
	enginetest.Must(t, err)
	if tally.Played != 0 || len(badges) != 0 {
		t.Errorf("it counts: %+v, %v", tally, badges)
	}
	child.get("/progress").want(http.StatusOK, "From a board that was set up")
	if child.get("/play").has("[name=position]") {
		t.Error("the next game would start from it too")
	}
	child.post("/games", "position=0,0,0,0,0,0,20,0,0,0,0,0,0,16:-").want(http.StatusConflict)
}

func TestWhoeverIsInvitedToASetUpBoardSeesItFirst(t *testing.T) {
	const position = "1,1,2,0,0,0,10,3,2,7,0,0,2,8:N"
	s := newSite(t)
	game := s.browser().post("/games", "opponent=live&position="+position)
	invitation := s.browser().get(game.path).want(http.StatusOK, "From a board that was set up").lacks("Put 3 marbles")
	if joined := invitation.click("#next"); invitation.board("position") != position || joined.board("position") != position || joined.has("button.cell") {
		t.Errorf("the invitation shows %s, and the game %s with the guest to wait", invitation.board("position"), joined.board("position"))
	}
}
