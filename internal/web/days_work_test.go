package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"mancala/internal/lessontest"
	"mancala/tutorial"
)

func (p page) wantNext(href string) page {
	p.from.t.Helper()
	if got := p.Find("#next").AttrOr("href", ""); got != href {
		p.from.t.Errorf("%s leads on to %q, want %q", p.path, got, href)
	}
	return p
}

// miss gives a wrong answer to a number puzzle.
func (p page) miss() page {
	puzzle := p.puzzle()
	right := puzzle.Solutions(tutorial.State{})
	offered := puzzle.Offered(tutorial.State{})
	wrong := offered[slices.IndexFunc(offered, func(n int) bool { return !slices.Contains(right, n) })]
	return p.click(lessontest.Button(tutorial.InputNumber, wrong))
}

func TestTheEndOfAssignedWorkLeadsHome(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"the last lesson, and no other": func(_ *testing.T, d schoolDay) {
			d.assign(fmt.Sprint("pupil-", d.pupil.ID), "task=board&task=sowing")
			d.ana.finish("board").wantNext("/learn/sowing")
			d.ana.finish("sowing").wantNext("/").click("#next").want(http.StatusOK, "All done for today!")
			d.ana.finish("corner").wantNext("/learn/extra-turns")
			d.bo.finish("board").wantNext("/learn/sowing")
		},
		"the tenth puzzle, even after a miss, and not the eleventh": func(_ *testing.T, d schoolDay) {
			const set = "/puzzles/at-a-glance"
			d.assign("", "task=puzzles/at-a-glance")
			for range 9 {
				d.ana.get(set).solve().wantNext(set)
			}
			d.ana.get(set).miss().solve().wantNext("/")
			d.ana.get(set).solve().wantNext(set)
		},
	})
}

func TestATeachersPagesKeepTrackOfWhatWasSet(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"a number check suggests groups": func(_ *testing.T, d schoolDay) {
			d.paste("Di").click(".sticky")
			for i, pupil := range d.pupils() {
				d.withCard(pupil).sitNumberCheck("number-check", []int{0, 2, 0, 2}[i])
			}
			d.tab("/groups").want(http.StatusOK,
				"Latest number check: 0 out of 12 The first skill that most of them did not show: How many at a glance Ana Cy",
				"Latest number check: 2 out of 12 The first skill that most of them did not show: One more, one fewer Bo Di",
			).lacks("Latest check-up")
		},
		"planned work says whom it is for": func(t *testing.T, d schoolDay) {
			d.assign("", "task=board")
			d.assign(d.group("Lemon", d.pupil), "task=sowing")
			for _, pupil := range d.pupils()[1:] {
				d.assign(fmt.Sprint("pupil-", pupil.ID), "task=corner")
			}
			got := strings.Join(strings.Fields(d.tab("").Find("#planned ul").Text()), "")
			if want := "MeettheboardSowthemarblesLemonRoundthecorner2pupils"; got != want {
				t.Errorf("the plan reads %q, want %q", got, want)
			}
		},
		"a teacher's own puzzles are found from the form that assigns": func(_ *testing.T, d schoolDay) {
			d.tab("/assignments/new").click(`main a[href="/teach/sets"]`).want(http.StatusOK, "New puzzle")
		},
		"the room keeps the rules of its latest pairing": func(t *testing.T, d schoolDay) {
			room := d.tab("/room").click("[value=random]", "rules", "kalah", "sweep", "none", "touch", "on")
			for _, kept := range []string{"[name=rules] [value=kalah][selected]", ".house-rules[open] [name=sweep] [value=none][selected]", "[name=touch][checked]"} {
				if !room.has(".pairing " + kept) {
					t.Errorf("the form has no %s", kept)
				}
			}
			if room.has(".pairing [name=hints][checked]") {
				t.Error("the form now allows hints")
			}
		},
	})
}
