package views

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

// spelledPath matches a string that starts with a slash, or has one straight after a leading format verb.
var spelledPath = regexp.MustCompile("[\"`](%[a-z])?/[^\"`]*[\"`]")

func TestEveryURLComesFromThePathsPackage(t *testing.T) {
	files, err := os.ReadDir(".")
	enginetest.Must(t, err)
	for _, file := range files {
		name := file.Name()
		isSource := strings.HasSuffix(name, ".templ") || strings.HasSuffix(name, ".go")
		if !isSource || strings.HasSuffix(name, "_templ.go") || strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := os.ReadFile(name)
		enginetest.Must(t, err)
		for i, text := range strings.Split(string(source), "\n") {
			if path := findSpelledPath(text); path != "" {
				t.Errorf("%s:%d spells %s: build it with internal/paths", name, i+1, path)
			}
		}
	}
}

func findSpelledPath(source string) string {
	// The end of a tag such as <input name="a"/> is no string.
	return spelledPath.FindString(strings.ReplaceAll(source, "/>", ">"))
}

func TestASpelledPathIsToldFromOtherSlashes(t *testing.T) {
	for source, want := range map[string]bool{
		`<a href="/">`:                           true,
		`return "/games/" + id`:                  true,
		`gameURL(g) + "/moves"`:                  true,
		`fmt.Sprintf("%s/live?have=%s", a, b)`:   true,
		"post(`/join`)":                          true,
		`<input name="a"/><input name="b"/>`:     false,
		`static.URL("pictures/logo.svg")`:        false,
		`strings.TrimPrefix(address, "http://")`: false,
	} {
		if got := findSpelledPath(source) != ""; got != want {
			t.Errorf("%s: found a path is %t, want %t", source, got, want)
		}
	}
}
