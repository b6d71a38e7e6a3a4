package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func command(t *testing.T, input string, args ...string) (code int, out, errors string) {
	var stdout, stderr strings.Builder
	code = run(console{t.Context(), strings.NewReader(input), &stdout, &stderr, nil}, args)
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
	latin1 := filepath.Join(t.TempDir(), "list.csv")
	enginetest.Must(t, os.WriteFile(latin1, []byte("Jos\xe9"), 0o600))
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	enginetest.Must(t, err)
	defer func() { _ = taken.Close() }()
	for cause, args := range map[string][]string{
		"move 2":                     {"replay", "--rules", "marble", "44"},
		"unknown rules":              {"replay", "--rules", "chess", "1"},
		"14 counts":                  {"replay", "--rules", "bao", "--from", "1,2:S", "1"},
		"CSV UTF-8":                  {"roster", latin1},
		"no such file":               {"reset-password", "--db", notes + ".missing", "ms lee"},
		"--memory":                   {"solve", "--rules", "bao", "--memory", "0"},
		"row is empty":               {"solve", "--rules", "bao", "--from", "0,0,0,0,0,0,0,1,0,0,0,0,0,0:S"},
		"game is over":               {"best", "--rules", "oware", "--from", "0,0,0,0,0,1,0,0,1,0,0,0,0,0:S", "6"},
		"--time":                     {"best", "--rules", "oware", "--time", "0s"},
		"--rules":                    {"replay", "1"},
		"--base-url":                 {"serve", "--base-url", "school.test/mancala"},
		"cannot write in its folder": {"--addr", "127.0.0.1:0", "--db", filepath.Join(notes, "inside.db")},
		"with --addr":                {"--addr", taken.Addr().String(), "--db", notes + ".new"},
		"with --metrics-addr":        {"--addr", "127.0.0.1:0", "--metrics-addr", taken.Addr().String(), "--db", notes + ".new"},
		"already exists":             {"backup", "--db", notes, latin1},
		"cannot back up":             {"backup", "--db", notes, notes + ".copy"},
		"choose another backup":      {"restore", "--db", notes + ".new", notes},
		"--trusted-proxy":            {"--trusted-proxy", "everyone"},
		"not a database":             {"--addr", "127.0.0.1:0", "--db", notes},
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
		result := run(console{ctx, nil, writer, t.Output(), nil}, args)
		_ = writer.Close()
		code <- result
	}()
	t.Cleanup(func() {
		stop()
		_, _ = io.Copy(io.Discard, output)
		if <-code != 0 {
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
	lines.Scan()
	if !strings.HasSuffix(lines.Text(), path) {
		t.Errorf("it said %q", lines.Text())
	}
	for lines.Scan() && !strings.Contains(lines.Text(), "account") {
		t.Log(lines.Text())
	}
	_, link, _ := strings.Cut(lines.Text(), "open ")
	if page := submit(t, link, url.Values{"username": {"ms lee"}, "password": {"forgotten"}}); !strings.Contains(page, "Your classes") {
		t.Errorf("the set-up link led to %s", page)
	}
	_, out, _ := command(t, "", "reset-password", "Ms Lee")
	password := strings.TrimSpace(strings.TrimPrefix(out, "The new password is "))
	if page := submit(t, address+"/teach/sign-in", url.Values{"username": {"ms lee"}, "password": {password}}); !strings.Contains(page, "Your classes") {
		t.Errorf("the new password led to %s", page)
	}
}

func TestOnTheNetworkItPrintsItsAddressAsAQRCodeToo(t *testing.T) {
	lines := reach("", &net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 8080})
	if len(lines) != 2 || !strings.HasSuffix(lines[0], " http://192.168.1.20:8080") || !strings.Contains(lines[1], "\n████ ▄▄▄▄▄ █") {
		t.Errorf("it said:\n%s", strings.Join(lines, "\n"))
	}
}

func submit(t *testing.T, address string, form url.Values) string {
	jar, err := cookiejar.New(nil)
	enginetest.Must(t, err)
	response, err := (&http.Client{Jar: jar}).PostForm(address, form)
	enginetest.Must(t, err)
	page, err := io.ReadAll(response.Body)
	enginetest.Must(t, errors.Join(err, response.Body.Close()))
	return string(page)
}

func TestTheDemoShowsSimulatedPupilsAndTouchesNoDatabase(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	path := filepath.Join(t.TempDir(), "real.db")
	address, lines := serving(t, "serve", "--demo", "--addr", "127.0.0.1:0", "--db", path)
	lines.Scan()
	lines.Scan()
	_, password, _ := strings.Cut(lines.Text(), "password ")
	page := submit(t, address+"/teach/sign-in", url.Values{"username": {"demo"}, "password": {password}, "next": {"/teach/classes/1"}})
	for _, want := range []string{"pupils are simulated", "Counts the starting pit", "wrong answers at step"} {
		if !strings.Contains(page, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the real database was opened")
	}
}

func TestRosterPrintsItsReading(t *testing.T) {
	const list = "Role;Name;ID\nteacher;Grace;1\nstudent;Lin, Mei;2"
	if _, out, _ := command(t, list, "roster", "--json", "-"); out != `[{"name":"Mei Lin","id":"2"}]`+"\n" {
		t.Errorf("got %s", out)
	}
	if _, out, _ := command(t, list, "roster", "-"); !strings.Contains(out, "Row 2 skipped: Grace") || !strings.Contains(out, "Column 3: ID") {
		t.Errorf("got %s", out)
	}
}
