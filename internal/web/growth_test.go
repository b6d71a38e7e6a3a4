package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/mastery"
)

// sitsCheck stores a pupil's check-up, in which the first few skills are known and the rest are missed.
// A negative number of skills stops after one answer.
func (d schoolDay) sitsCheck(p db.Pupil, kind mastery.CheckKind, number, known int) {
	var results []db.Achievement
	for i, skill := range kind.Skills() {
		outcomes := []string{"missed"}
		if i < known {
			outcomes = []string{"unaided", "unaided"}
		}
		for n, outcome := range outcomes {
			results = append(results, db.PuzzleResult{Puzzle: fmt.Sprint(skill.ID, n), CheckUp: kind.Stored(number), Skill: skill.ID, Outcome: outcome})
		}
	}
	if known < 0 {
		results = results[:1]
	}
	run := db.StepRun{LearnerID: p.ID, Lesson: "puzzles/check-up", Step: fmt.Sprint(kind.Stored(number)), Rev: 1}
	enginetest.Must(d.t, d.DB.SaveStepRun(d.t.Context(), run, nil, results...))
}

func (p page) textOf(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

func TestGrowth(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"compares only those who did both": func(t *testing.T, d schoolDay) {
			d.tab("/skills").click("#growth").want(http.StatusOK, "Nobody has finished a check yet")
			d.paste("Dee", "Eve").click(".sticky")
			pupils := d.pupils()
			for i, sittings := range [][]int{{1, 0, 3}, {2, 1}, {8, 8}, {8, -1}, {-1}} {
				for n, known := range sittings {
					d.sitsCheck(pupils[i], mastery.GameCheck, n+1, known)
				}
			}
			growth := d.tab("/growth").want(http.StatusOK, "later one: 3 of 5", "out of 16: 7.3 before, 8.0 after", "Scored higher: 1 of 3").lacks("Number check")
			wantSame(t, growth.cellsOf("#growth-check-up", "Where it lands"), "3 of 3 | 3 of 3")
			wantSame(t, growth.cellsOf("#growth-check-up", "Captures"), "1 of 3 | 2 of 3")
			wantSame(t, growth.textOf(".unmoved"), "Has not moved up (1): Bo (4 → 2)")
			wantSame(t, growth.textOf(".full a")+growth.textOf(".no-after a")+growth.textOf(".no-before a"), "CyDeeEve")

			groups, err := d.DB.CreateGroups(t.Context(), d.id, db.Group{Name: "Owls", Members: []int64{pupils[0].ID, pupils[3].ID}})
			enginetest.Must(t, err)
			owls := d.tab(fmt.Sprint("/growth?group=", groups[0])).want(http.StatusOK, "later one: 1 of 2", "2.0 before, 6.0 after")
			if n := owls.click("#home-reports").Find(".home-report").Length(); n != 2 {
				t.Errorf("the group has %d reports", n)
			}
		},
		"keeps the two number checks apart": func(t *testing.T, d schoolDay) {
			pupils := d.pupils()
			d.sitsCheck(pupils[0], mastery.NumberCheck, 1, 1)
			d.sitsCheck(pupils[0], mastery.OlderNumberCheck, 1, 5)
			d.sitsCheck(pupils[1], mastery.NumberCheck, 1, 2)
			d.sitsCheck(pupils[1], mastery.NumberCheck, 2, 4)
			growth := d.tab("/growth")
			wantSame(t, growth.textOf("#growth-number-check .mean"), "Mean score out of 12: 4.0 before, 8.0 after")
			wantSame(t, growth.textOf("#growth-number-check-older .named"), "No after yet (1): AnaNo before (1): Cy")
		},
		"counts short gaps, and games by their moves": func(t *testing.T, d schoolDay) {
			step := d.ana.get("/learn/board")
			for _, gap := range []time.Duration{0, 2 * time.Minute, 10 * time.Minute, 2 * time.Minute} {
				d.pass(gap)
				step = step.click("#cell-9")
			}
			game := d.bo.post("/games", "opponent=friend").click("#cell-0").click("#cell-7")
			d.pass(10 * time.Minute)
			game.click("#cell-1")
			growth := d.tab("/growth").want(http.StatusOK, "About 1 min a pupil", "the most 4 min, and the total 5 min")
			wantSame(t, growth.cellsOf("#each-pupil", "Ana"), "4 min")
		},
		"does not round a short time down to none": func(t *testing.T, d schoolDay) {
			step := d.ana.get("/learn/board").click("#cell-9")
			d.pass(10 * time.Second)
			step.click("#cell-9")
			growth := d.tab("/growth").want(http.StatusOK, "Under a minute a pupil", "the total under 1 min").lacks("About 0")
			wantSame(t, growth.cellsOf("#each-pupil", "Ana"), "under 1 min")
			wantSame(t, growth.cellsOf("#each-pupil", "Bo"), "0 min")
		},
		"goes home in each family's language, and claims only what was measured": func(t *testing.T, d schoolDay) {
			pupils := d.pupils()
			d.sitsCheck(pupils[0], mastery.NumberCheck, 1, 4)
			d.sitsCheck(pupils[0], mastery.NumberCheck, 2, 5)
			d.sitsCheck(pupils[1], mastery.GameCheck, 1, 0)
			d.tab("/settings").click(posting("/settings"), "language", "es")
			d.tab("/pupils").click(".sticky", fmt.Sprint("language-", pupils[0].ID), "en", fmt.Sprint("language-", pupils[1].ID), "sw")
			reports := d.tab("/home-reports")
			for language, phrases := range map[string][]string{
				"en": {"family of Ana", "8 right, of the 10 questions asked", "10 right, of the 11 questions asked", "every question on them right: Comparing scores These", "Hide some"},
				"sw": {"familia ya Bo", "alipata 0 kati ya maswali 8", "mara moja", "Haragwe la mwisho"},
				"es": {"familia de Cy", "no hay puntuación"},
			} {
				text := strings.ReplaceAll(reports.textOf(".home-report[lang="+language+"]"), "scoresThese", "scores These")
				for _, phrase := range phrases {
					if !strings.Contains(text, phrase) {
						t.Errorf("%q is not in %s", phrase, text)
					}
				}
			}
			d.ana.finish("board")
			certificates := d.tab("/certificates").want(http.StatusOK, "no certificate: Bo, Cy")
			wantSame(t, certificates.textOf(".certificate[lang=en] .name"), "Ana")
		},
	})
}
