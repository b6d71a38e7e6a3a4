package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func command(t *testing.T, input string, args ...string) (code int, out, errors string) {
	var stdout, stderr strings.Builder
	code = run(console{t.Context(), strings.NewReader(input), &stdout, &stderr}, args)
	return code, stdout.String(), stderr.String()
}

func TestReplayPrintsEachPosition(t *testing.T) {
	_, out, _ := command(t, "", "replay", "--rules", "marble", "--json", "41")
	if want := `{"after":["3,3,3,0,4,4,1,3,3,3,3,3,3,0:S","0,4,4,0,4,4,5,3,3,0,3,3,3,0:N"]}` + "\n"; out != want {
		t.Errorf("got %s", out)
	}
	_, out, _ = command(t, "", "replay", "--rules", "marble", "41")
	if !strings.Contains(out, "South captures 4 marbles.") || !strings.Contains(out, "0  4  4  0  4  4") {
		t.Errorf("got %s", out)
	}
}

func TestARefusalIsOneLineThatNamesItsCause(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	enginetest.Must(t, os.WriteFile(notes, []byte(strings.Repeat("notes ", 100)), 0o600))
	for cause, args := range map[string][]string{
		"move 2":         {"replay", "--rules", "marble", "44"},
		"unknown rules":  {"replay", "--rules", "chess", "1"},
		"14 counts":      {"replay", "--rules", "bao", "--from", "1,2:S", "1"},
		"--rules":        {"replay", "1"},
		"--base-url":     {"serve", "--base-url", "school.test/mancala"},
		"not a database": {"--addr", "127.0.0.1:0", "--db", notes},
	} {
		code, out, errors := command(t, "", args...)
		if code == 0 || out != "" || strings.Count(errors, "\n") != 1 || !strings.Contains(errors, cause) {
			t.Errorf("%v: code %d, output %q, errors %q", args, code, out, errors)
		}
	}
}

// serving starts the server, and returns its address and its further lines of output.
func serving(t *testing.T, args ...string) (string, *bufio.Scanner) {
	ctx, stop := context.WithCancel(t.Context())
	output, writer := io.Pipe()
	code := make(chan int)
	go func() {
		result := run(console{ctx, nil, writer, t.Output()}, args)
		_ = writer.Close()
		code <- result
	}()
	t.Cleanup(func() {
		stop()
		if _, _ = io.Copy(io.Discard, output); <-code != 0 {
			t.Error("the server did not stop cleanly")
		}
	})
	lines := bufio.NewScanner(output)
	lines.Scan()
	_, address, _ := strings.Cut(lines.Text(), "ready at ")
	return address, lines
}

func TestWithNoArgumentsItServes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.db")
	t.Setenv("MANCALA_ADDR", "127.0.0.1:0")
	t.Setenv("MANCALA_DB", path)
	address, lines := serving(t)
	if lines.Scan(); !strings.HasSuffix(lines.Text(), path) {
		t.Errorf("it said %q", lines.Text())
	}
	go func() {
		for lines.Scan() {
			continue
		}
	}()
	response, err := http.Get(address + "/healthz")
	enginetest.Must(t, err)
	if enginetest.Must(t, response.Body.Close()); response.StatusCode != http.StatusOK {
		t.Errorf("status %d", response.StatusCode)
	}
}
