package main

import (
	"encoding/csv"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

func TestASchoolAddsALanguageWhoseSentencesStayText(t *testing.T) {
	const markup = `"><blink title='x'>&amp; %s`
	folder := t.TempDir()
	path := filepath.Join(folder, "zulu.csv")
	if code, _, errors := command(t, "", "translations", "write", "ZU", path); code != 0 {
		t.Fatal(errors)
	}
	if code, _, errors := command(t, "", "translations", "write", "zu", path); code == 0 || !strings.Contains(errors, "already exists") {
		t.Errorf("writing over it said %q", errors)
	}
	content, err := os.ReadFile(path)
	enginetest.Must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
	enginetest.Must(t, err)
	for _, row := range rows[1:] {
		row[3] = row[2] + markup
	}
	rows[len(rows)-1][2] = "Older English"
	var edited strings.Builder
	enginetest.Must(t, csv.NewWriter(&edited).WriteAll(rows))
	enginetest.Must(t, os.WriteFile(path, []byte(edited.String()), 0o600))

	_, out, warnings := command(t, "", "translations", "check", folder)
	if !strings.Contains(out, "(zu)") || !strings.Contains(out, " 0 still in English") || !strings.Contains(warnings, `the English has changed from "Older English"`) {
		t.Errorf("the check said %q and %q", out, warnings)
	}

	t.Cleanup(func() { locale.Correct(nil) })
	address, lines := serving(t, "--addr", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "new.db"), "--translations", folder)
	for lines.Scan() && !strings.HasPrefix(lines.Text(), "Translations (zu)") {
		t.Log(lines.Text())
	}
	for _, page := range []string{"/", "/learn/sowing", "/rules/bao", "/play", "/puzzles/daily", "/board", "/join", "/teach", "/nowhere"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address+page, nil)
		enginetest.Must(t, err)
		request.Header.Set("Accept-Language", "zu")
		response, err := http.DefaultClient.Do(request)
		enginetest.Must(t, err)
		document, err := goquery.NewDocumentFromReader(response.Body)
		enginetest.Must(t, err)
		enginetest.Must(t, response.Body.Close())
		if document.Find("blink").Length() > 0 || !strings.Contains(document.Find("main").Text(), markup) {
			t.Errorf("%s does not show the school's sentences as text", page)
		}
	}
}
