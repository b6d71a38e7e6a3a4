package locale

import (
	"strings"
	"testing"
)

func TestANameIsIsolatedOnceAndNothingInItGetsOut(t *testing.T) {
	marks := strings.NewReplacer("[", "\u2068", "]", "\u2069", "!", "\u202e")
	for _, c := range []struct{ language, name, want string }{
		{"en", "Ana R. (2)", "Ana R. (2)"},
		{"en", "سلمى ع. (2)", "[سلمى ع. (2)]"},
		{"en", "Class ٣", "[Class ٣]"},
		{"ar", "سلمى", "سلمى"},
		{"ar", "Ana R.", "[Ana R.]"},
		{"ar", "[Ana]، [Bo]", "[Ana]، [Bo]"},
		{"ar", "2027-28", "[2027-28]"},
		{"ar", "1-2 (2026)", "[1-2 (2026)]"},
		{"ar", "3/1 (2027-28)", "[3/1 (2027-28)]"},
		{"ar", "12", "12"},
		{"en", "1-2", "1-2"},
		{"en", "Ana!", "Ana"},
		{"en", "]!سلمى", "[سلمى]"},
		{"en", "[Ana", "Ana"},
		{"ar", "Ana]!x", "[Anax]"},
	} {
		if got := For(c.language).Name(marks.Replace(c.name)); got != marks.Replace(c.want) {
			t.Errorf("in %s, %s is %+q", c.language, c.name, got)
		}
	}
	if got := For("ar").Names([]string{"Ana", "سلمى"}); got != marks.Replace("[Ana]، سلمى") {
		t.Errorf("a list is %+q", got)
	}
}

func TestDetailsAreDividedByAMarkThatIsNoDigitOfTheLanguage(t *testing.T) {
	for language, want := range map[string]string{"en": "2B · 7", "ar": "2B / 7"} {
		if got := For(language).Divided("", "2B", "", "7"); got != want {
			t.Errorf("in %s, the line is %q", language, got)
		}
	}
}
