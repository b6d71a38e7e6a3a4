package web

import (
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/internal/tinygame"
	"mancala/views"
)

func TestStarsUnlockLooksAndAResetTakesNoneAway(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := s.withCard(class.pupils()[0]), s.withCard(class.pupils()[1])
	ana.post("/looks", "look=stripes").want(http.StatusConflict, "more stars")
	ana.finish("board").want(http.StatusOK, "Unlocked: Stripes")
	ana.finish("sowing").want(http.StatusOK, "Unlocked: Sea")
	ana.post("/looks", "look=ladybirds").want(http.StatusConflict)
	ana.post("/looks", "look=<b>").want(http.StatusConflict)
	oneTab, another := ana.get("/looks"), ana.get("/looks")
	oneTab.click("#look-stripes")
	another.click("#look-sea")
	for _, path := range []string{"/learn/corner", "/board", ana.post("/games", "").path} {
		if !ana.get(path).has(".board.look-stripes.look-sea") {
			t.Errorf("%s has not got both of Ana's choices", path)
		}
	}
	if bo.get("/learn/corner").has(".look-stripes") || ana.get("/print/puzzles").has(".look-sea") {
		t.Error("Ana's choice shows on Bo's board, or on paper")
	}

	for _, lesson := range []string{"board", "sowing"} {
		class.post(views.PupilURL(class.pupils()[0].ID)+"/reset", "sure=on&lesson="+lesson).want(http.StatusOK)
	}
	after := ana.get("/looks").click("#look-wood").click("#look-sea")
	if ana.stars() != "0" || !after.has("#look-sea[aria-pressed=true]") || after.has("#look-ladybirds") {
		t.Errorf("with %s stars, Ana is offered: %s", ana.stars(), after.words())
	}
}

func TestAGuestsLookGoesWithTheirWork(t *testing.T) {
	s := newSite(t)
	ana := s.teacher("ms lee").class("2B", "Ana").pupils()[0]
	tablet := s.browser()
	tablet.finish("board").from.get("/looks").click("#look-stripes")
	tablet.post("/join", "code="+ana.Card).click("[value=yes]")
	if !s.withCard(ana).get("/learn/sowing").has(".board.look-stripes") {
		t.Error("the choice was lost")
	}
}

func TestHomeHasOneButtonThatGoesOnFromTheLatestThingDone(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	ana := s.withCard(class.pupils()[0])
	leadsTo := func(want string) {
		t.Helper()
		home := ana.get("/")
		if got := home.Find("#next-activity").AttrOr("href", ""); got != want || want != "" && home.Find("main .primary").Length() != 1 {
			t.Errorf("home leads to %q among %d, want %q", got, home.Find("main .primary").Length(), want)
		}
		s.pass(time.Minute)
	}
	leadsTo("")
	ana.get("/learn/bao-sowing").click("#cell-0")
	leadsTo("/learn/bao-sowing")
	game := ana.post("/games", "")
	leadsTo(game.path)
	ana.get("/puzzles/landing").solve()
	leadsTo("/puzzles/landing")
	ana.get("/puzzles/check-up").click("#pass")
	leadsTo("/puzzles/check-up")
	ana.finish("board")
	leadsTo("/learn/sowing")
	class.post(class.path+"/lessons", "task=captures")
	leadsTo("/learn/captures")
	class.post(class.path+"/lessons", "task=captures&task=ending")
	ana.get("/learn/ending/out-first").click("#choice-0")
	leadsTo("/learn/ending")
}

func TestATinyGameFollowsItsLessonAndSaysTrulyWhoWon(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	s := newSite(t)
	child := s.browser()
	child.finish("board").lacks("tiny game")
	if got := child.finish("sowing").Find("#tiny-game").AttrOr("href", ""); got != "/tiny-game/sowing" {
		t.Errorf("the second lesson offers %q", got)
	}
	stored, results := s.stored(), map[string]int{}
	for _, game := range tinygame.All() {
		for round := range 6 {
			p := child.get(fmt.Sprint("/tiny-game/", game.After, "?round=", round))
			for p.has("button.cell") {
				p = p.click("#" + p.Find("button.cell").First().AttrOr("id", ""))
			}
			results[checkEnding(t, p)]++
			p.click("#next").want(http.StatusOK)
		}
	}
	if results["win"] == 0 || results["loss"] == 0 || s.stored() != stored {
		t.Errorf("the results were %v, or something was stored", results)
	}
	begun := child.get("/tiny-game/sowing")
	child.post("/profiles", "name=Zed")
	if after := begun.click("button.cell:has(.pointer)"); after.has(".board[data-clips]") || !after.has("#notice .notice") {
		t.Errorf("a tap on another child's game led to %s", after.path)
	}
	child.get("/tiny-game/board").want(http.StatusNotFound)
	child.get("/tiny-game/sowing?pits=9").want(http.StatusUnprocessableEntity)
}

// checkEnding holds a finished game's pictures and words to the two stores in its data-position.
func checkEnding(t *testing.T, p page) (result string) {
	t.Helper()
	cells := strings.FieldsFunc(p.board("position"), func(r rune) bool { return r == ',' || r == ':' })
	own, _ := strconv.Atoi(cells[6])
	other, _ := strconv.Atoi(cells[13])
	for selector, want := range map[string]int{
		".lane.near i": own, ".lane.far i": other, ".lane.near .spare": max(0, own-other), ".lane.far .spare": max(0, other-own),
		".lane.near .prize": min(1, max(0, own-other)), ".lane.far .prize": min(1, max(0, other-own)), ".done-well": min(1, max(0, other-own)),
	} {
		if got := p.Find(selector).Length(); got != want {
			t.Errorf("at %d to %d there are %d of %s", own, other, got, selector)
		}
	}
	if strings.Contains(p.Find(".after .words").Text(), "You win") != (own > other) {
		t.Errorf("at %d to %d it says %q", own, other, p.Find(".after .words").Text())
	}
	if own > other {
		return "win"
	}
	if own < other {
		return "loss"
	}
	return "draw"
}

// The figure in the praise is worked out again from the boards before and after each move, without their events.
func TestALossNamesOneThingThatWasReallyDoneWell(t *testing.T) {
	s := newSite(t)
	child, seen := s.browser(), map[string]bool{}
	for round := range 12 {
		rules := []engine.Rules{engine.Marble, engine.Kalah}[round%2]
		p := child.post("/games", "opponent=4&rules="+rules.Name())
		biggestCapture, extraTurns := 0, 0
		for turn := round; p.has("button.cell"); turn += 1 + round%3 {
			before, err := engine.ParsePosition(p.board("position"))
			enginetest.Must(t, err)
			pit := rules.Legal(before)[turn%len(rules.Legal(before))]
			after, err := rules.After(before, pit)
			enginetest.Must(t, err)
			if after.Turn() == engine.South {
				extraTurns++
			}
			biggestCapture = max(biggestCapture, capturedBy(before.Board(), pit))
			p = p.click(fmt.Sprint("#cell-", pit-1))
		}
		if checkEnding(t, p) != "loss" {
			continue
		}
		praise := strings.TrimSpace(p.Find(".done-well").Text())
		n, _ := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(strings.Replace(praise, " an ", " 1 ", 1)))
		verb := strings.Fields(praise)[1]
		seen[verb] = true
		if want := map[string]int{"captured": biggestCapture, "earned": extraTurns, "collected": p.Find(".lane.near i").Length()}[verb]; n != want {
			t.Errorf("%q, where it was %d", praise, want)
		}
	}
	if len(seen) < 2 {
		t.Errorf("only %v came up", seen)
	}
}

// capturedBy sows one of South's pits by hand, and returns what it captures if it takes from the other row.
func capturedBy(board engine.Board, pit int) int {
	at := pit - 1
	hand := board[at]
	for board[at] = 0; hand > 0; hand-- {
		at = (at + 1) % 13
		board[at]++
	}
	if at < 6 && board[at] == 1 && board[12-at] > 0 {
		return 1 + board[12-at]
	}
	return 0
}

func TestTheManifestNamesIconsOfTheSizesThatItClaims(t *testing.T) {
	s := newSite(t)
	link := s.browser().get("/").Find("link[rel=manifest]").AttrOr("href", "")
	response, err := http.Get(s.url + link)
	enginetest.Must(t, err)
	defer func() { enginetest.Must(t, response.Body.Close()) }()
	var manifest struct {
		Name, Display string
		StartURL      string `json:"start_url"`
		Icons         []struct{ Src, Sizes string }
	}
	enginetest.Must(t, json.NewDecoder(response.Body).Decode(&manifest))
	if link != "/manifest.webmanifest" || response.Header.Get("Content-Type") != "application/manifest+json" ||
		manifest.Name != "Mancala" || manifest.Display != "standalone" || manifest.StartURL != "/" || len(manifest.Icons) < 2 {
		t.Errorf("%s is %+v, as %s", link, manifest, response.Header.Get("Content-Type"))
	}
	for _, icon := range manifest.Icons {
		picture, err := http.Get(s.url + icon.Src)
		enginetest.Must(t, err)
		size, err := png.DecodeConfig(picture.Body)
		enginetest.Must(t, picture.Body.Close())
		if err != nil || fmt.Sprint(size.Width, "x", size.Height) != icon.Sizes {
			t.Errorf("%s is %+v, %v", icon.Src, size, err)
		}
	}
}
