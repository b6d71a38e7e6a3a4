package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/tutorial"
)

const (
	// Only South's house 5 reaches the empty row.
	hungryNorth = "2,0,1,0,3,0,20,0,0,0,0,0,0,22:S"
	// These moves, none of which has another choice, bring the two seeds back.
	twoSeedsLeft, roundTheBoard = "0,0,0,0,0,1,23,0,0,0,0,0,1,23:S", "661122334455"
)

func (b *browser) owareWithAFriend(position string) page {
	return b.post("/games", "rules=oware&opponent=friend&position="+position).want(http.StatusOK)
}

func (p page) sow(moves string) page {
	p.from.t.Helper()
	for _, pit := range moves {
		p = p.click(fmt.Sprintf(`button[name=pit][value="%c"]`, pit)).want(http.StatusOK)
	}
	return p
}

func TestAHouseThatDoesNotFeedLooksBarredAndSaysWhy(t *testing.T) {
	b := newSite(t).browser()
	for _, p := range []page{b.owareWithAFriend(hungryNorth), b.get("/board?values=off&rules=oware&position=" + hungryNorth)} {
		barred := p.Find(".barred[aria-disabled=true]")
		if barred.Length() != 2 || !strings.Contains(barred.AttrOr("aria-label", ""), "does not reach the empty side") || p.has("#cell-4.barred") {
			t.Errorf("%s bars %d houses", p.path, barred.Length())
		}
		p.click("#cell-0").want(http.StatusUnprocessableEntity, "you must feed it")
		p.click("#cell-4").want(http.StatusOK, "The other side is empty, so")
	}
	// The same house, with the same seeds, is free once the other row has some.
	if b.owareWithAFriend("2,0,1,0,3,0,20,1,0,0,0,0,0,21:S").has(".barred") {
		t.Error("a house is barred with no row to feed")
	}
	b.get("/board?rules=oware&moves=1&position="+hungryNorth).want(http.StatusBadRequest, "must play a house that reaches it")
}

func TestAGameEndsAndSaysWhyWhenTheOtherRowCannotBeFed(t *testing.T) {
	game := newSite(t).browser().post("/games", "rules=oware&opponent=1&position=0,0,0,0,0,1,23,0,1,0,0,0,0,23:S")
	game.sow("6").want(http.StatusOK, "Pip cannot feed the empty side, so the game is over.", "Pip wins, 25 to 23.")
}

func TestRepetitionIsJudgedOnTheHistoryThroughUndoARestartAndAReplay(t *testing.T) {
	const why = "The same board has come round again"
	s := newSite(t)
	b := s.browser()
	// A position that was taken back has not been seen.
	game := b.owareWithAFriend(twoSeedsLeft).sow(roundTheBoard[:11]).click("#undo").click("#undo").sow(roundTheBoard[9:11]).lacks(why)
	restarted := &browser{s.serve(""), b.client, b.header}
	restarted.get(game.path).sow(roundTheBoard[11:]).want(http.StatusOK, why, "It is a draw, 24 each.")
	if end := b.get(game.path).want(http.StatusOK, why); end.board("position") != "0,0,0,0,0,0,24,0,0,0,0,0,0,24:-" {
		t.Errorf("the stored game ends at %s", end.board("position"))
	}
	free := "/board?values=off&rules=oware&position=" + twoSeedsLeft + "&moves=" + roundTheBoard
	b.get(free+"&at=11").lacks(why).sow("5").want(http.StatusOK, why)
	b.get(free+"6").want(http.StatusBadRequest, "13")
}

func TestTheProjectorShowsOwareSeedBySeedToItsEnd(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana")
	show := func(position, moves string) page {
		return class.get(class.path+"/projector").click("form.start button", "rules", "oware", "position", position, "moves", moves).want(http.StatusOK)
	}
	show(twoSeedsLeft, roundTheBoard).want(http.StatusOK, "come round again", "It is a draw")
	told := ""
	for p, i := show("1,0,12,1,0,2,10,3,0,4,3,0,3,9:S", "").sow("3"), 0; i < 12; i++ {
		p = p.click("#next").want(http.StatusOK)
		told += p.words()
	}
	if !strings.Contains(told, "Jump over the house") || strings.Contains(told, "Jump over your store") {
		t.Errorf("the class is told %s", told)
	}
}

func TestSenselessHouseRulesAreRefusedAndTheFormIsKept(t *testing.T) {
	const why = "Oware has only two house rules"
	s := newSite(t)
	b := s.browser()
	form := b.get("/play").click(".sticky", "rules", "oware", "opponent", "friend", "seeds", "3", "relay", "on", "touch", "on").want(http.StatusBadRequest, why)
	if game := form.click(".sticky"); game.board("rules") != "oware,seeds=3" || !game.has(".board.touch") {
		t.Errorf("the mended form starts %q", game.board("rules"))
	}
	editor := b.get("/board/edit?rules=oware&turn=S&house-sweep=none"+strings.Repeat("&seeds=1", 14)).want(http.StatusBadRequest, why)
	if got := editor.click(".primary").board("position"); got != "1,1,1,1,1,1,1,1,1,1,1,1,1,1:S" {
		t.Errorf("the mended editor leads to %q", got)
	}
	pasted := b.get("/board/moves?open=on&values=off&rules=oware&house-again=capture&moves=61").want(http.StatusBadRequest, why)
	if got := pasted.click(".primary").board("position"); got != "4,4,4,4,4,0,0,0,6,6,6,5,5,0:S" {
		t.Errorf("the mended moves lead to %q", got)
	}
	b.get("/rules/"+url.PathEscape("oware,capture=both")).want(http.StatusBadRequest, why)
	b.post("/games", "rules=oware,relay=on&opponent=1").want(http.StatusBadRequest, why)
	b.get("/play?rules=oware,sweep=out&lang=es").want(http.StatusBadRequest, "Oware solo tiene dos reglas")
	class := s.teacher("ms lee").class("2B", "Ana")
	class.seated(1)
	class.get(class.path+"/room").click("[value=random]", "rules", "oware", "relay", "on").want(http.StatusBadRequest, why)
}

func TestTheEditorTakesAnEmptyRowInOwareOnlyIfItCanBeFed(t *testing.T) {
	b := newSite(t).browser()
	edit := func(counts string) page {
		return b.get("/board/edit?rules=oware&turn=S&seeds=" + strings.ReplaceAll(counts, ",", "&seeds="))
	}
	if got := edit(strings.TrimSuffix(hungryNorth, ":S")).board("position"); got != hungryNorth {
		t.Errorf("the board is %q", got)
	}
	edit("2,0,1,0,0,0,20,0,0,0,0,0,0,22").want(http.StatusUnprocessableEntity, "needs a house that can be played")
}

func TestShortOwareIsOfferedAndRememberedWithoutBecomingAHouseRule(t *testing.T) {
	b := newSite(t).browser()
	game := b.get("/rules/oware").click(`a[href*="seeds"]`).click(".sticky")
	if game.board("position") != "2,2,2,2,2,2,0,2,2,2,2,2,2,0:S" {
		t.Errorf("the short game starts at %s", game.board("position"))
	}
	form := b.get("/play")
	if !form.has(`[value="oware,seeds=2"][checked]`) || form.click(".sticky", "rules", "oware").board("rules") != "oware" {
		t.Error("the short game is forgotten, or clings to the whole one")
	}
}

func TestAPairOfPupilsReadOwaresRulesAndPlayItLive(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Ana", "Bo")
	children := class.seated(2)
	class.get(class.path+"/room").click("[value=tournament]", "rules", "oware,seeds=2").want(http.StatusOK, "Oware (2 seeds a house)")
	game := ""
	for _, child := range children {
		game = child.get("/").click("[data-call]").want(http.StatusOK, "Grand slam").lacks("Extra turn").click(".primary").path
	}
	const playable = "button[name=pit]:not(.barred)"
	for moved := true; moved; {
		moved = false
		for _, child := range children {
			if p := child.get(game); p.has(playable) {
				p.click(playable).want(http.StatusOK)
				moved = true
			}
		}
	}
	children[0].get(game).want(http.StatusOK, "so the game is over")
}

func TestOwaresRuleCardsShowWhatTheySay(t *testing.T) {
	// Each is the board after the card's move, worked out from the words on the card.
	after := map[string]string{
		"sow": "4,3,4,1,0,3,4,4,5,6,1,4,3,6:N", "twos-and-threes": "4,3,4,1,0,3,9,5,0,5,1,4,3,6:N", "chain": "4,3,4,1,2,0,13,5,0,0,0,5,3,8:N",
		"lap": "2,1,0,3,1,3,10,4,1,5,4,1,4,9:N", "feed": "2,0,1,0,0,1,20,1,1,0,0,0,0,22:N", "grand-slam": "1,0,3,0,1,0,18,2,3,0,0,0,0,20:N",
		"end": "0,0,0,0,0,0,28,0,0,0,0,0,0,20:-",
	}
	for _, card := range tutorial.Examples(engine.Oware) {
		if got := card.Move.After.String(); got != after[card.Topic] {
			t.Errorf("%s leads to %s", card.Topic, got)
		}
	}
	b := newSite(t).browser()
	rules := b.get("/rules/box").click(`a[href="/rules/oware"]`).want(http.StatusOK, "Ghana", "comes back after 12 moves").lacks("Extra turn", "sweeps")
	rules.click("#reading-grand-slam a").sow("6").want(http.StatusOK, "Grand slam!")
	rules.click("#reading-cycle a").sow(roundTheBoard).want(http.StatusOK, "come round again")
	rules.click(`[href^="/print/rules"]`).want(http.StatusOK, "A whole lap").click(`[href^="/print/board"]`).want(http.StatusOK, "My captures")
}

func TestATeachersOwarePuzzleTakesOnlyTheGoalsOfOneMove(t *testing.T) {
	// House 5 captures 5, house 6 captures 2, and North threatens South's house 1.
	start, err := engine.Oware.ParsePosition("1,0,4,1,3,1,12,1,2,0,0,0,1,13:S")
	enginetest.Must(t, err)
	var offered []string
	for _, goal := range tutorial.OwnGoals() {
		_, err := tutorial.Compose(engine.Oware, start, goal, 5)
		t.Log(goal, err)
		if err == nil {
			offered = append(offered, goal)
		}
	}
	if got := strings.Join(offered, " "); got != "capture biggest-capture defend landing" {
		t.Errorf("the goals are %s", got)
	}
}
