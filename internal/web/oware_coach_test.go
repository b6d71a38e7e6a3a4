package web

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"mancala/internal/coach"
	"mancala/internal/locale"
)

// owareGame starts a game between friends from a position.
func owareGame(child *browser, position string) page {
	return child.post("/games", "rules=oware&opponent=friend&position="+position)
}

func TestAnOwareHintNamesItsChainAndIsWordedAsAGuess(t *testing.T) {
	// House 6 makes four threes, and leaves North the rest of its row.
	game := owareGame(newSite(t).browser(), "4,4,4,4,0,4,6,2,2,2,2,4,4,6:S")
	idea := game.click("#hint").want(http.StatusOK, "a chain that captures 4 houses, with 12 seeds in all", "My guess").lacks("With best play")
	if !idea.click("#hint").want(http.StatusOK, "This house captures a chain of 4 houses: 12 seeds").has("#cell-5 .pointer") {
		t.Error("the hand does not point at house 6")
	}
	review := game.click("#cell-0").click("#resign").click("#review").want(http.StatusOK, "Another move captures 12 seeds. I think that")
	review.click(".retry").click("#cell-5").want(http.StatusOK, "Yes! I think that no move is better")
}

func TestTheCoachSeesARepetitionComingInAGameAndOnTheFreeBoard(t *testing.T) {
	// Two lone seeds chase each other. After these moves, South's next brings the first position back.
	const chase, moves = "1,0,0,0,0,0,24,1,0,0,0,0,0,22:N", "11223344556"
	child := withProofs(t).browser()
	game := owareGame(child, chase)
	for _, house := range moves {
		game = child.post(game.path+"/moves", "rev="+game.board("rev")+"&pit="+string(house))
	}
	game.click("#hint").want(http.StatusOK, "You can win the game with one move", "With best play, Friend wins by 2")
	told := child.get("/board?rules=oware&position=" + chase + "&moves=" + moves)
	bare := child.get("/board?rules=oware&position=" + told.board("position"))
	if !told.has(`#cell-5[aria-label*="worth +2"]`) || !bare.has(`#cell-5[aria-label*="worth +4"]`) {
		t.Error("the board's values do not follow its history")
	}
	review := game.click("#cell-5").click("#review").want(http.StatusOK, "who would win with best play").lacks("guess")
	tried := child.get(review.path+"/"+strconv.Itoa(len(moves)+1)+"?pit=6").want(http.StatusOK, "No move is better", "Friend wins by 2")
	if tried.board("position") != "0,0,0,0,0,0,25,0,0,0,0,0,0,23:-" {
		t.Errorf("the move tried again leads to %s", tried.board("position"))
	}
}

func TestEveryOwareReasonAndSlipHasItsWords(t *testing.T) {
	var keys []string
	for _, idea := range []coach.Idea{coach.Wins, coach.CapturesChain, coach.Captures, coach.Feeds, coach.UsesGrandSlam,
		coach.SavesHouses, coach.AvoidsGrandSlam, coach.SetsUpCapture, coach.StaysSafe} {
		keys = append(keys, "idea."+string(idea), "reason."+string(idea), "praise."+string(idea))
	}
	for _, slip := range []coach.SlipKind{coach.MissesWin, coach.MissesCapture, coach.AllowsCapture} {
		keys = append(keys, "slip."+string(slip))
	}
	for _, language := range locale.Languages() {
		for _, key := range keys {
			if text := locale.For(language).In("oware").T(key, "n", 5, "houses", 2); strings.Contains(text, locale.Missing) {
				t.Errorf("%s: %s", language, text)
			}
		}
	}
}
