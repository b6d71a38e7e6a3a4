package web

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/views"
)

// pairOnly presses "Pair at random" with some pupils ticked.
func (d schoolDay) pairOnly(pupils ...db.Pupil) page {
	room := d.tab("/room")
	for _, p := range pupils {
		room.Find(fmt.Sprintf(`[name=pupil][value="%d"]`, p.ID)).SetAttr("checked", "")
	}
	return room.click("[value=random]")
}

// called follows a pupil's call to a game, past the rules of one that needs no joining.
func called(child *browser) page {
	p := child.get("/").click("[data-call]")
	if p.has(".rules-first a#next") {
		return p.click("#next")
	}
	return p
}

// playUntil plays an arranged game between Ana and Bo, and returns the board once it is done.
func (d schoolDay) playUntil(choose func(engine.Position) int, done func(engine.Position) bool) engine.Position {
	path := called(d.ana).path
	for {
		mover := d.ana.get(path)
		if !mover.has("[name=pit]") {
			mover = d.bo.get(path)
		}
		position := enginetest.Position(d.t, mover.board("position"))
		if done(position) {
			return position
		}
		mover.click(fmt.Sprint("#cell-", int(position.Turn().Pit(choose(position)))))
	}
}

// lopsided has South take the most that one move can, and North the least.
func lopsided(p engine.Position) int {
	moves := engine.Marble.Moves(p)
	best := moves[0]
	for _, m := range moves {
		if m.After.Margin(engine.South) > best.After.Margin(engine.South) {
			best = m
		}
	}
	return best.Pit
}

func (d schoolDay) points() string {
	return strings.Join(strings.Fields(d.tab("/room").Find(".places tbody td:nth-child(3), .places tbody td:nth-child(4)").AppendHtml(" ").Text()), " ")
}

func TestTheRoomStopsOnlyWhatTheTeacherAsks(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"pairing others leaves a game alone": func(_ *testing.T, d schoolDay) {
			cy := d.withCard(d.pupils()[2])
			d.pairOnly(d.pupils()[:2]...)
			game := called(d.ana)
			d.pairOnly(d.pupils()[2]).want(http.StatusOK, "Boards")
			d.ana.get(game.path).lacks("stopped")
			called(cy).want(http.StatusOK, "Juno")
			d.tab("/room").click("#stop")
			d.ana.get(game.path).want(http.StatusOK, "The teacher stopped")
		},
		"pairing a player asks first": func(_ *testing.T, d schoolDay) {
			cy := d.withCard(d.pupils()[2])
			d.pairOnly(d.pupils()[:2]...)
			game := called(d.ana)
			d.pairOnly().want(http.StatusOK, "This stops 1 game", "Ana", "Bo").click("#free")
			d.ana.get(game.path).lacks("stopped")
			called(cy).want(http.StatusOK, "Juno")
			d.pairOnly(d.pupil).want(http.StatusOK, "This stops 1 game").click("#stop")
			d.bo.get(game.path).want(http.StatusOK, "The teacher stopped")
			called(cy).lacks("stopped")
		},
		"a page left open": func(_ *testing.T, d schoolDay) {
			old := d.tab("/room")
			d.colleague.get(d.path + "/room").click("[value=random]").click("#stop")
			running := old.click("[value=tournament]").want(http.StatusOK, "round 1 of 1")
			old.click("[value=strength]").want(http.StatusOK, "This ends the tournament").click("#stop")
			running.click("#stop").want(http.StatusOK, "nothing was done")
			called(d.ana).lacks("stopped")
		},
		"a mark says who is paired": func(_ *testing.T, d schoolDay) {
			room := d.tab("/room").click(fmt.Sprint("#pupil-", d.pupil.ID)).want(http.StatusOK, "1 of 3")
			d.ana.get("/")
			room.click(fmt.Sprint("#pupil-", d.pupils()[2].ID)).want(http.StatusOK, "2 of 3").click("[value=random]")
			d.bo.get("/").want(http.StatusOK, "Play Cy")
			d.withCard(d.pupil)
			d.tab("/room").want(http.StatusOK, "3 of 3")
		},
		"a sleeping tablet neither scores nor forfeits": func(t *testing.T, d schoolDay) {
			d.tab("/room").click("[value=tournament]")
			d.pass(10 * time.Minute)
			d.ana.get("/")
			d.tab("/room").want(http.StatusOK, "1 of 3").click("#stop")
			if got := d.points(); got != "0 0 0 0" {
				t.Errorf("points and games: %s", got)
			}
		},
		"more than half wins a stopped game": func(t *testing.T, d schoolDay) {
			d.tab("/room").click("[value=tournament]")
			if end := d.playUntil(lopsided, func(p engine.Position) bool { return p.Score(engine.South) > 18 }); end.Over() {
				t.Fatalf("the game was played out: %s", end)
			}
			d.tab("/room").click("#stop")
			if got := d.points(); got != "2 1 0 1" {
				t.Errorf("points and games: %s", got)
			}
		},
		"a begun game is a draw": func(t *testing.T, d schoolDay) {
			d.tab("/room").click("[value=tournament]")
			d.playUntil(func(engine.Position) int { return 1 }, func(p engine.Position) bool { return p.Seeds(engine.North.Pit(1)) == 0 })
			d.tab("/room").click("#stop")
			if got := d.points(); got != "1 1 1 1" {
				t.Errorf("points and games: %s", got)
			}
		},
		"a second question waits for the first": func(_ *testing.T, d schoolDay) {
			d.question()
			d.ana.get("/question").click("#cell-3")
			d.colleague.get(d.path+"/projector/show?rules=bao").click("#ask").want(http.StatusOK, "already answering", "Which hole", "1 of 2")
		},
		"a pause keeps the question and holds the pupil": func(t *testing.T, d schoolDay) {
			d.question()
			ballot := d.ana.get("/board?rules=bao").click("[data-call]").click("#cell-3")
			d.tab("/room").click(posting("/pause"))
			d.tab("/votes").want(http.StatusOK, "1 of 2")
			if back := ballot.click(".bar a"); back.path != "/board?rules=bao" || !back.has("#call.paused") || back.click("[data-call]").has("#call.paused") {
				t.Errorf("the back arrow leads to %s", back.path)
			}
		},
	})
}

func TestNobodyIsLeftWaiting(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"two who challenge each other": func(t *testing.T, d schoolDay) {
			var games [2]page
			var both sync.WaitGroup
			for i, child := range []*browser{d.ana, d.bo} {
				choice := child.get("/play/classmates")
				both.Go(func() { games[i] = choice.click(".face") })
			}
			both.Wait()
			d.ana.get(games[0].path).lacks("Waiting for")
			if games[0].path != games[1].path {
				t.Errorf("they sit at %s and %s", games[0].path, games[1].path)
			}
		},
		"a challenge back with other rules is asked about": func(_ *testing.T, d schoolDay) {
			d.challenge()
			d.bo.get("/play/classmates?rules=bao").click(".face").want(http.StatusOK, "Ana wants to play", "The Marble Game")
		},
		"play again from the review": func(t *testing.T, d schoolDay) {
			review := d.liveGame().click("#cell-0").click("#resign").path + "/review"
			first, second := d.ana.get(review).click("main form button"), d.bo.get(review).click("main form button")
			second.want(http.StatusOK, "Your turn")
			if first.path != second.path {
				t.Errorf("they sit at %s and %s", first.path, second.path)
			}
		},
		"cancelling too late": func(_ *testing.T, d schoolDay) {
			waiting := d.challenge()
			called(d.bo).click(posting("/join"))
			waiting.click(posting("/withdraw")).want(http.StatusOK, "Your turn")
		},
		"accepting too late": func(_ *testing.T, d schoolDay) {
			waiting := d.challenge()
			invited := called(d.bo)
			waiting.click(posting("/withdraw"))
			invited.click(posting("/join")).want(http.StatusOK, "called off")
		},
		"an erased opponent": func(_ *testing.T, d schoolDay) {
			game := d.liveGame()
			d.post(views.PupilURL(d.pupil.ID)+"/erase", "sure=on")
			d.bo.get(game.path).want(http.StatusOK, "a player left")
		},
		"a removed opponent": func(_ *testing.T, d schoolDay) {
			game, again := d.liveGame(), d.challenge()
			d.post(views.PupilURL(d.pupil.ID)+"/remove", "")
			d.bo.get(game.path).want(http.StatusOK, "a player left").lacks("Play again")
			d.bo.get(again.path).want(http.StatusNotFound)
		},
	})
}
