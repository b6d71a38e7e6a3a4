package web

import (
	"encoding/csv"
	"net/http"
	"slices"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func TestPuzzlesStayInTheGameThatWasPicked(t *testing.T) {
	child := newSite(t).browser()
	menu := child.get("/puzzles").click(`#games a[href$="avalanche"]`).want(http.StatusOK, "Puzzles: Avalanche", "Relays").lacks("Captures")
	p := menu.click(`a[href="/puzzles/practise?rules=avalanche"]`)
	for range 6 {
		if p.puzzle().Rules() != engine.Avalanche {
			t.Fatalf("served %s", p.puzzle().ID)
		}
		p = p.believe("feeds-other-store").click("#next")
	}
	child.get("/puzzles/daily?rules=kalah").solve().click("#next").want(http.StatusOK, "Puzzles: Kalah", "a new one tomorrow")
	child.get("/puzzles").lacks("a new one tomorrow")
	child.get("/puzzles/capture?rules=bao").want(http.StatusOK, "beads")
	child.get("/print/puzzles?skill=capture&rules=kalah").want(http.StatusOK, "Captures (Kalah)", "seeds")
}

func TestASetThatMakesNoSenseInAGameSaysWhy(t *testing.T) {
	child := newSite(t).browser()
	for link, why := range map[string]string{
		"/puzzles/defend?rules=avalanche":              "Avalanche has no captures",
		"/print/puzzles?skill=capture&rules=avalanche": "Avalanche has no captures",
		"/puzzles/relay?rules=kalah":                   "Kalah has no relays",
		"/puzzles/check-up?rules=kalah":                "no set like that",
		"/puzzles/capture?rules=kalah,seeds=3":         "not house rules",
		"/puzzles?rules=kalah,seeds=3":                 "not house rules",
	} {
		child.get(link).want(http.StatusNotFound, why).click("main .primary").want(http.StatusOK, "Puzzles: ")
	}
	child.get("/puzzles/capture?rules=chess").want(http.StatusBadRequest, "do not know those rules")
}

func TestASkillAssignedInOneGameCountsInThatGameAlone(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	ana := s.withCard(class.pupils()[0])
	class.get(class.path+"/lessons").want(http.StatusOK, "10 puzzles: Captures (Kalah)").lacks("Captures (Avalanche)")
	class.post(class.path+"/lessons", "task=puzzles/capture-in-kalah")
	ana.get("/puzzles/capture").solve()
	class.get(class.path+"/skills").want(http.StatusOK, "Captures (Kalah)", "0 of 10 done").lacks("(Bao)")
	p := ana.get("/").click("#assigned .tile")
	for range 10 {
		p = p.solve().click("#next")
	}
	ana.get("/").lacks("From your teacher").click("#next-activity").want(http.StatusOK, "(Kalah)")
	class.about(class.pupils()[0]).want(http.StatusOK, "Captures (Kalah)")
	rows, err := csv.NewReader(strings.NewReader(class.get(class.path + "/export.csv").body)).ReadAll()
	enginetest.Must(t, err)
	for heading, want := range map[string]string{"Skill: Captures": "1", "Skill: Captures (Kalah)": "Mastered",
		"Assigned puzzles done: Captures (Kalah)": "10", "Skills mastered": "1"} {
		if got := rows[1][slices.Index(rows[0], heading)]; got != want {
			t.Errorf("%s is %q", heading, got)
		}
	}
}
