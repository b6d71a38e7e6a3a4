package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
)

// The puzzles of ownSet. Pit 4 solves the first, and cell 4 the second.
const (
	extraTurnPuzzle = "extra-turn_marble_3-3-3-3-3-3-0-3-3-3-3-3-3-0_0"
	landingPuzzle   = "landing_kalah,clockwise=on_4-4-4-4-4-4-0-4-4-4-4-4-4-0_1"
)

// ownSet makes the set "Friday", of two puzzles, and returns its page.
func (r taughtClass) ownSet() page {
	r.post("/teach/new-puzzle", "goal=extra-turn&name=Friday")
	return r.post("/teach/new-puzzle", "goal=landing&pit=1&set=1&rules="+url.QueryEscape("kalah,clockwise=on")).want(http.StatusOK, "The puzzle is in this set")
}

func (r taughtClass) assignOwnSet() page {
	return r.ownSet().click(".results").click(".assign").want(http.StatusOK)
}

// cellsOf returns the text of each cell in the table's row that has a name.
func (p page) cellsOf(table, name string) string {
	cells := p.Find(table + " tr:has(th:contains('" + name + "')) td").Map(func(_ int, cell *goquery.Selection) string {
		return strings.Join(strings.Fields(cell.Text()), " ")
	})
	return strings.Join(cells, " | ")
}

func wantSame(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATeachersOwnPuzzles(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"are saved from the editor, the free board and a pupil's game": func(t *testing.T, d schoolDay) {
			d.ana.get("/board").lacks("Save as a puzzle")
			d.get("/board/edit").click("#save-puzzle").want(http.StatusOK, "Right first move: 4.", "No move captures from the top row")
			d.get("/board?moves=1").click("#save-puzzle").click("main .primary", "name", "<b>Mine").want(http.StatusOK, "<b>Mine").lacks("<b>Mine")
			game := d.ana.post("/games", "opponent=friend").click("#cell-3")
			d.get(fmt.Sprint("/teach/pupils/", d.pupil.ID, game.path)).click("#save-puzzle").click("main .primary").want(http.StatusOK, "<b>Mine")
			if sets, err := d.DB.PuzzleSets(t.Context(), 1); err != nil || len(sets) != 1 || len(sets[0].Puzzles) != 2 {
				t.Errorf("the sets are %v, %v", sets, err)
			}
		},
		"are refused with the reason": func(_ *testing.T, d schoolDay) {
			d.post("/teach/new-puzzle", "goal=capture&name=Kept").want(http.StatusUnprocessableEntity, "No move captures").lacks(`name="name" value=""`)
			d.post("/teach/new-puzzle", "goal=extra-turn&name=A&position=0,0,0,3,2,1,0,1,1,1,1,1,1,0:S").want(http.StatusUnprocessableEntity, "nobody could go wrong")
			d.get("/teach/new-puzzle?position=0,0,0,0,0,0,9,0,0,0,0,0,0,3:-").want(http.StatusOK, "This game is over")
			d.get("/teach/sets").lacks("Kept")
		},
		"are done by pupils, and earn no points": func(t *testing.T, d schoolDay) {
			results := d.assignOwnSet()
			second := d.ana.get("/").want(http.StatusOK, "Friday").click("main .primary").click("#cell-0").click("#cell-3").click("#next")
			second.click("#cell-4").want(http.StatusOK, "That is where it lands")
			d.bo.get("/sets/1").click("#cell-0").click("#cell-1")
			results = d.get(results.path)
			wantSame(t, results.cellsOf(".grid", "Ana"), "2 of 2 | Helped | Unaided")
			wantSame(t, results.cellsOf(".grid", "Bo"), "0 of 2 | 2 misses | Not started –")
			if d.ana.get("/").has(`main [href="/sets/1"]`) || !d.bo.get("/").has(`main [href="/sets/1"]`) {
				t.Error("Ana should be done, and Bo not")
			}
			if points, err := d.DB.PuzzleResults(t.Context(), d.pupil.ID); err != nil || len(points) > 0 {
				t.Errorf("Ana has the results %v, %v", points, err)
			}
		},
		"keep their answers when the set changes": func(t *testing.T, d schoolDay) {
			results := d.assignOwnSet()
			d.ana.get("/sets/1").click("#cell-3")
			open := d.bo.get("/sets/1")
			removed := d.get("/teach/sets/1").click(".later").click("#puzzle-2 .remove")
			wantSame(t, d.get(results.path).cellsOf(".grid", "Ana"), "0 of 1 | Not started –")
			wantSame(t, open.click("#cell-3").path, "/sets/1/"+landingPuzzle)
			set := removed.click("#put-back button")
			wantSame(t, d.get(results.path).cellsOf(".grid", "Ana"), "1 of 2 | Not started – | Unaided")
			set.click(posting("/erase"), "sure", "on")
			wantSame(t, d.bo.get("/sets/1").lacks("Friday").path, "/")
			d.about(d.pupil).want(http.StatusOK, "Teacher’s puzzle: Earn an extra turn")
		},
		"reach only those who are assigned them": func(t *testing.T, d schoolDay) {
			form := d.ownSet().click(".results")
			d.colleague.get("/teach/sets/1").want(http.StatusNotFound)
			d.colleague.post(d.path+"/lessons", "task=sets/1")
			form.click(".assign", "start", "2030-02-02", "due", "2030-02-01").want(http.StatusUnprocessableEntity, "before the start")
			d.post(form.path, fmt.Sprint("to=pupil-", d.pupil.ID)).want(http.StatusOK, "Assigned: Ana")
			wantSame(t, d.bo.get("/sets/1").path, "/")
			d.ana.get("/sets/1").want(http.StatusOK, "Friday")
			d.colleague.get("/teach/sets").click(".tile").want(http.StatusOK, "A colleague made this set").click(".results").want(http.StatusOK, "Ana")
			d.colleague.post("/teach/sets/1/remove", "puzzle="+extraTurnPuzzle).want(http.StatusNotFound)
		},
		"are projected in order, and printed with a key": func(_ *testing.T, d schoolDay) {
			set := d.ownSet()
			set.click(".project").want(http.StatusOK, "earns an extra turn").click(`a[href*="own=landing"]`).want(http.StatusOK, "where the last")
			set.click("#print").want(http.StatusOK, "Answers. Friday", "Right first move: 4.", "It lands at the tick")
		},
		"have limits": func(t *testing.T, d schoolDay) {
			for seeds := range classroom.MostPuzzlesASet {
				d.post("/teach/new-puzzle", fmt.Sprintf("goal=landing&pit=1&name=Full&position=%d,1,1,1,1,1,0,1,1,1,1,1,1,0:S", seeds+1)).want(http.StatusOK)
			}
			d.post("/teach/new-puzzle", "goal=extra-turn&name=full").want(http.StatusUnprocessableEntity, fmt.Sprint("has ", classroom.MostPuzzlesASet, " puzzles"))
			for n := range classroom.MostSets - 1 {
				_, err := d.DB.CreatePuzzleSet(t.Context(), db.PuzzleSet{TeacherID: 1, Name: fmt.Sprint(n)}, classroom.MostSets)
				enginetest.Must(t, err)
			}
			d.post("/teach/new-puzzle", "goal=extra-turn&name=More").want(http.StatusUnprocessableEntity, fmt.Sprint("have ", classroom.MostSets, " sets"))
			d.post("/teach/sets/2/rename", "name=FULL").want(http.StatusUnprocessableEntity, "has that name")
		},
	})
}

func TestPairingsKeepHouseRulesAndTheTouchRule(t *testing.T) {
	const chosen = "rules=kalah&seeds=2&touch=on"
	wantChosen := func(t *testing.T, d schoolDay, count int) []db.Game {
		t.Helper()
		games, err := d.DB.Games(t.Context(), d.pupil.ID, -1, 0)
		enginetest.Must(t, err)
		for _, g := range games {
			if g.Rules != "kalah,seeds=2" || !g.Touch {
				t.Errorf("a game is %s, with touch %v", g.Rules, g.Touch)
			}
		}
		if len(games) != count {
			t.Fatalf("Ana has %d games, not %d", len(games), count)
		}
		return games
	}
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"in a rematch, and after a confirmation": func(t *testing.T, d schoolDay) {
			d.post(d.path+"/room/pair", chosen+"&by=random&batch=0")
			d.tab("/room").click("[value=random]", "rules", "kalah", "seeds", "2", "touch", "on").click("#stop")
			for _, g := range wantChosen(t, d, 2) {
				if g.Winner == "" {
					d.ana.post("/games/"+g.ID+"/resign", fmt.Sprint("rev=", g.Rev))
					d.ana.post("/games/"+g.ID+"/rematch", "")
				}
			}
			wantChosen(t, d, 3)
		},
		"in every round": func(t *testing.T, d schoolDay) {
			d.withCard(d.pupils()[2])
			d.post(d.path+"/room/pair", chosen+"&by=tournament&batch=0").want(http.StatusOK, "The touch rule").click("#round")
			wantChosen(t, d, 4)
		},
	})
}
