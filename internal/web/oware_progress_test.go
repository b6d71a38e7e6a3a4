package web

import (
	"net/http"
	"strings"
	"testing"

	"mancala/internal/mastery"
)

func TestProgressShowsALearnerOfOwareItsSkills(t *testing.T) {
	onSchoolDays(t, map[string]func(*testing.T, schoolDay){
		"and hides none that were tried": func(t *testing.T, d schoolDay) {
			d.ana.get("/progress").want(http.StatusOK, "Bao relays").lacks("Feeding")
			d.ana.get("/learn/oware-board").click("#cell-0")
			d.ana.get("/progress").want(http.StatusOK, "Feeding (Oware)", "Captures (Oware)").lacks("Bao relays")
			d.sitsCheck(d.pupils()[0], mastery.GameCheck, 1, -1)
			names := d.ana.get("/progress").textOf("#skills strong")
			if !strings.HasSuffix(names, "Defending (Oware)Where it lands") {
				t.Errorf("the skills are %q", names)
			}
		},
	})
}
