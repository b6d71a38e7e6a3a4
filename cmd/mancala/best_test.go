package main

import (
	"strings"
	"testing"
)

func TestBestPrintsTheTopOpponentsPit(t *testing.T) {
	if _, out, errors := command(t, "", "best", "--rules", "kalah"); out != "3\n" {
		t.Errorf("Kalah's start: %q %s", out, errors)
	}
	// Only house 5 captures, and those five seeds win at once.
	if _, out, errors := command(t, "", "best", "--rules", "oware", "--from", "0,1,0,0,3,0,7,1,2,0,0,0,1,7:S", "--time", "5ms"); out != "5\n" {
		t.Errorf("Oware: %q %s", out, errors)
	}
}

func TestBestAnswersOneGameALine(t *testing.T) {
	code, out, errors := command(t, ".\n5\n\n4 4\n", "best", "--rules", "marble", "-")
	if answers := strings.Fields(out); len(answers) != 2 || answers[0] != "5" {
		t.Errorf("got %q", out)
	}
	if code == 0 || !strings.Contains(errors, "line 4: move 2") {
		t.Errorf("an empty pit gave %d, %q", code, errors)
	}
}
