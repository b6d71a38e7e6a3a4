package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/pupiltest"
	"mancala/tutorial"
)

// wantStep checks the one suggestion on a class's page.
func (p page) wantStep(kind string, phrases ...string) page {
	p.from.t.Helper()
	step := p.Find("#next-step")
	if step.Length() != 1 || step.AttrOr("data-kind", "") != kind || !p.has("#next-step .button") {
		p.from.t.Fatalf("the next step is not %s: %s", kind, step.Text())
	}
	for _, phrase := range phrases {
		if !strings.Contains(step.Text(), phrase) {
			p.from.t.Errorf("the next step lacks %q: %s", phrase, step.Text())
		}
	}
	return p
}

// countTheStartingHole answers two landing questions one hole short.
func (b *browser) countTheStartingHole() {
	b.get("/learn/sowing/last-of-two").click("#cell-3")
	b.get("/learn/sowing/last-of-four").click("#cell-4")
}

func TestTheClassOpensOnToday(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"a new teacher reaches a first lesson in one tap, and meets no unit": func(_ *testing.T, d schoolDay) {
			first := d.tab("").wantStep("first-lesson", "Meet the board").lacks("/units", `id="planned"`, `id="behind"`)
			first.click("#next-step button").wantStep("sign-in").want(http.StatusOK, "Planned Meet the board").lacks("/units")
			d.bo.get("/learn/board").click("#cell-0")
			d.tab("").wantStep("play").lacks("/units")
			d.ana.finish("board")
			d.tab("").wantStep("unit").click("#next-step a").want(http.StatusOK, "Which unit?")
		},
		"a shared mistake is projected, then assigned to just those who make it": func(t *testing.T, d schoolDay) {
			d.weekly()
			d.ana.countTheStartingHole()
			d.tab("").wantStep("meeting") // one pupil does not hold up the class
			d.bo.countTheStartingHole()
			today := d.tab("").wantStep("reteach", "2 pupils", "Counts the starting pit", "Ana", "Bo", "10 puzzles")
			today.click("#next-step .primary").want(http.StatusOK, "Where it lands")
			today.click("#next-step button").wantStep("meeting")
			today.click("#next-step button", "key", "another-teachers-tap")
			for i, want := range []int{3, 3, 2} {
				work, err := d.DB.AssignedTo(t.Context(), d.pupils()[i].ID, d.id)
				enginetest.Must(t, err)
				if len(work) != want {
					t.Errorf("pupil %d has %v", i, work)
				}
			}
			d.post(d.path+"/next-step", "task=none").want(http.StatusNotFound)
			d.post(d.path+"/next-step", "task=board&pupil=999").want(http.StatusNotFound)
		},
		"who is behind is those with overdue work, from the day after": func(t *testing.T, d schoolDay) {
			enginetest.Must(t, d.DB.Assign(t.Context(), d.id, []db.Assignment{{Task: "board", Due: d.inDays(0)}}))
			d.ana.finish("board")
			d.tab("").lacks(`id="behind"`)
			d = d.daysLater(1)
			today := d.tab("").wantStep("catch-up", "2 pupils have not finished “Meet the board”").lacks(`id="planned"`)
			if behind := today.Find("#behind").Text(); strings.Contains(behind, "Ana") || !strings.Contains(behind, "Bo") || !strings.Contains(behind, "1 task overdue") {
				t.Errorf("behind: %s", behind)
			}
			today.click("#next-step a").want(http.StatusOK, "These six holes")
		},
		"overdue puzzles are crossed off at once, and owed again when they are set again": func(t *testing.T, d schoolDay) {
			set := func(start int) {
				work := db.Assignment{Task: "puzzles/at-a-glance", Start: d.inDays(start), Due: d.inDays(start)}
				enginetest.Must(t, d.DB.AddAssignments(t.Context(), d.id, []db.Assignment{work}))
			}
			set(-1)
			set(1)
			d.tab("").wantStep("catch-up", "3 pupils")
			ana := pupiltest.Pupil{Pupil: d.pupil, School: d.school(), Knows: func(*tutorial.Skill) bool { return true }}
			enginetest.Must(t, ana.DoAssignedWork(t.Context()))
			d.tab("").wantStep("catch-up", "2 pupils")
			d.tab("").wantStep("catch-up", "2 pupils")
			d.daysLater(2).tab("").wantStep("catch-up", "3 pupils")
		},
		"the page makes no more queries for thirty more pupils": func(t *testing.T, d schoolDay) {
			// With a unit and games overdue, it needs every kind of evidence.
			d.scheduleUnit("ages-8-11", "", 1, 4)
			d.scheduleUnit("ages-5-7", d.groupOf("Larks", d.pupil), 2)
			d = d.daysLater(50)
			d.ana.countTheStartingHole()
			queries := func(pupils int) int64 {
				before := d.DB.Queries()
				if today := d.tab(""); today.Find("#grid tbody tr").Length() != pupils || !today.has("#behind") {
					t.Fatalf("the page does not show %d pupils, who are behind", pupils)
				}
				return d.DB.Queries() - before
			}
			few := queries(3)
			var names []string
			for i := range 30 {
				names = append(names, fmt.Sprintf("Simulated %c%c", 'A'+i/6, 'a'+i%6))
			}
			d.paste(names...).click(".sticky")
			for _, p := range d.pupils()[:4] {
				d.withCard(p).countTheStartingHole()
			}
			if many := queries(33); many != few || few == 0 {
				t.Errorf("3 pupils take %d queries, and 33 take %d", few, many)
			}
		},
		"a unit is followed from its first meeting to its results": func(_ *testing.T, d schoolDay) {
			d.weekly()
			d.tab("").wantStep("meeting", "Meet the board").click("#next-step a").want(http.StatusOK, "What changed?")
			d = d.daysLater(1)
			d.tab("").wantStep("read-plan", "One in each hole")
			d = d.daysLater(35)
			d.tab("").wantStep("growth").lacks(`id="planned"`).click("#next-step a").want(http.StatusOK)
		},
	})
}
