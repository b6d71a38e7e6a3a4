package locale

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryLanguageHasEveryMessageWithItsPlaceholders(t *testing.T) {
	if !slices.Equal(Languages(), []string{"en", "ar", "es", "fr", "sw"}) {
		t.Errorf("the languages are %v", Languages())
	}
	for tag, catalog := range BuiltIn() {
		for key, english := range BuiltIn()[English] {
			if catalog[key] == nil {
				t.Errorf("%s: %s is missing", tag, key)
			} else if len(english) > 1 && len(catalog[key]) == 1 && tag != "ar" {
				// Arabic leaves many to a counted noun.
				t.Errorf("%s: %s has no plural forms", tag, key)
			}
		}
		checker := NewChecker(tag, catalog)
		for key, message := range catalog {
			if Source(key) == nil && !IsVocabulary(key) {
				t.Errorf("%s: %s is not in English", tag, key)
			}
			for _, fault := range checker.Faults(key, message) {
				t.Errorf("%s: %s: %v", tag, key, fault)
			}
		}
	}
}

func TestAFaultyTranslationIsCaught(t *testing.T) {
	const whole = "{{.n}} {{.seeds}} {{.from}}"
	arabic := func(few string) Message {
		return Message{"zero": "{{.from}}", "one": "{{.from}}", "two": "{{.from}}", "few": few, "many": whole, Other: whole}
	}
	for _, c := range []struct {
		tag, key string
		message  Message
		want     string
	}{
		{"ar", "move.sow.you", arabic(whole), ""},
		{"ar", "move.sow.you", Message{Other: "{{.n seeds}} {{.from}}"}, ""},
		{"ar", "move.sow.you", arabic(""), `form "few" is missing`},
		{"ar", "move.sow.you", arabic("{{.from}}"), "{{.n}} is missing"},
		{"ru", "move.sow.you", Message{"one": "{{.from}}", "few": whole, "many": whole, Other: whole}, "{{.n}} is missing"},
		{"fr", "move.sow.you", Message{"one": whole, "two": whole, Other: whole}, `no plural form "two"`},
		{"fr", "move.sow.you", Message{Other: "{{.n}} {{.depuis}}"}, "{{.depuis}} is not in the English"},
		{"fr", "move.sow.you", Message{Other: "{{.n}} {{ .from }}"}, "broken"},
		{"fr", "move.sow.you", Message{Other: whole + `{{printf "x"}}`}, "broken"},
		{"fr", "move.sow.you", Message{Other: "{{.n cats}} {{.from}}"}, "counted noun"},
		{"ar", "move.sow.you", Message{Other: "{{.n seeds}} {{from.}}"}, "dot is typed before its name"},
		{"fr", "count.seeds", Message{Other: "{{.n seeds}}"}, "counted noun"},
		{"fr", "word.seed", Message{Other: "{{.seeds}}"}, "not in the English"},
		{"fr", "word.name", Message{Other: "nom"}, "already has a meaning"},
	} {
		faults := NewChecker(c.tag, Catalog{"count.seeds": {Other: "{{.n}}"}}).Faults(c.key, c.message)
		if c.want == "" && faults == nil {
			continue
		}
		if len(faults) != 1 || c.want == "" || !strings.Contains(faults[0].Reason, c.want) {
			t.Errorf("%v: found %v, want %q", c.message, faults, c.want)
		}
	}
}

func TestTheBrowsersBestLanguageIsTaken(t *testing.T) {
	for header, want := range map[string]string{"es-MX,es;q=0.9,en;q=0.8": "es", "sw-KE": "sw", "de, sw;q=0.5, en;q=0.1": "sw", "en-GB": "en", "": "en"} {
		if got := For("", header).Language(); got != want {
			t.Errorf("%q gives %s", header, got)
		}
	}
}

func TestDatesUseTheLanguagesOwnMonths(t *testing.T) {
	day := time.Date(2027, time.August, 9, 0, 0, 0, 0, time.UTC)
	for language, want := range map[string]string{"en": "aug", "es": "ago", "sw": "ago"} {
		if got := For(language).Date("format.date", day); !strings.HasPrefix(got, "9 ") || !strings.Contains(strings.ToLower(got), want) {
			t.Errorf("%s: %s", language, got)
		}
	}
}
