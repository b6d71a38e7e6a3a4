package main

import (
	"context"
	"io"
	"strings"
	"testing"
)

func TestSolveAnswersALineForEachPosition(t *testing.T) {
	input := "\ufeff1,1,2,0,0,0,10,3,2,7,0,0,2,8:S\r\n\n 0,0,0,0,0,0,20,0,0,0,0,0,0,16:- \nnonsense\n"
	code, out, errors := command(t, input, "solve", "--rules", "marble", "--from", "-", "--each", "--json")
	want := `{"position":"1,1,2,0,0,0,10,3,2,7,0,0,2,8:S","value":6,"best":3,"moves":[2,-14,6,null,null,null]}
{"position":"0,0,0,0,0,0,20,0,0,0,0,0,0,16:-","value":4,"best":null,"moves":[null,null,null,null,null,null]}
`
	if out != want || code == 0 || !strings.Contains(errors, "line 4") {
		t.Errorf("code %d, output %s, errors %s", code, out, errors)
	}
	if _, out, _ := command(t, "", "solve", "--rules", "bao"); !strings.Contains(out, "South wins by 48 with best play, starting with pit 6.") {
		t.Errorf("got %s", out)
	}
}

// interrupter stands for a person who presses Ctrl-C on seeing any progress.
type interrupter struct {
	strings.Builder
	stop func()
}

func (i *interrupter) Write(text []byte) (int, error) {
	i.stop()
	return i.Builder.Write(text)
}

func TestALongSolveShowsProgressAndCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	var errors strings.Builder
	terminal := &interrupter{stop: stop}
	code := run(console{ctx, nil, io.Discard, &errors, terminal}, []string{"solve", "--rules", "kalah,seeds=6", "--memory", "8"})
	if code == 0 || !strings.Contains(terminal.String(), "million positions") || !strings.Contains(errors.String(), "stopped") {
		t.Errorf("code %d, terminal %q, errors %q", code, terminal, &errors)
	}
}

func TestSolveProvesOwareNearTheEndAndRefusesTheRest(t *testing.T) {
	// Two lone seeds chase each other until the position comes round again.
	code, out, errors := command(t, "", "solve", "--rules", "oware", "--from", "1,0,0,0,0,0,24,1,0,0,0,0,0,22:N")
	if code != 0 || !strings.Contains(out, "North loses by 2 with best play, starting with house 1.") {
		t.Errorf("code %d, output %s, errors %s", code, out, errors)
	}
	code, out, errors = command(t, "", "solve", "--rules", "oware", "--json")
	if code == 0 || out != "" || strings.Count(errors, "\n") != 1 || !strings.Contains(errors, "only near the end") {
		t.Errorf("code %d, output %s, errors %s", code, out, errors)
	}
}
