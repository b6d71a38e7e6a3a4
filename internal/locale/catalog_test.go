package locale

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// placeholders leaves out those that a sentence is free to drop.
func placeholders(text string, free ...string) []string {
	var names []string
	for _, found := range regexp.MustCompile(`{{.*?}}|[{}]`).FindAllString(text, -1) {
		if name := strings.Trim(found, "{.}"); !slices.Contains(gameWords, name) && !slices.Contains(free, name) {
			names = append(names, found)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func faults(english, translated catalog) (found []string) {
	for key := range english {
		if translated[key] == nil {
			found = append(found, key+" is missing")
		}
	}
	for key, m := range translated {
		plain, _, _ := strings.Cut(key, "@")
		source := english[key]
		if source == nil {
			source = english[plain]
		}
		switch {
		case source == nil:
			found = append(found, key+" is not in English")
		case m.Other == "" || source.One != "" && m.One == "":
			found = append(found, key+" lacks a plural form")
		case !slices.Equal(placeholders(m.Other), placeholders(source.Other)),
			m.One != "" && !slices.Equal(placeholders(m.One, "n"), placeholders(source.Other, "n")):
			found = append(found, key+" has other placeholders")
		}
	}
	return found
}

func TestEveryLanguageHasEveryMessageWithItsPlaceholders(t *testing.T) {
	if !slices.Equal(Languages(), []string{"en", "es", "sw"}) {
		t.Errorf("the languages are %v", Languages())
	}
	for _, language := range Languages() {
		for _, fault := range faults(loaded().catalogs[English], loaded().catalogs[language]) {
			t.Errorf("%s: %s", language, fault)
		}
	}
}

func TestAFaultyTranslationIsCaught(t *testing.T) {
	english := catalog{"a": {One: "1 {{.seed}} for {{.name}}", Other: "{{.n}} {{.seeds}} for {{.name}}"}}
	for want, m := range map[string]*i18n.Message{
		"missing":            nil,
		"plural form":        {Other: "{{.n}} {{.name}}"},
		"other placeholders": {One: "{{.name}}", Other: "{{.n}} {{.nombre}}"},
	} {
		translated := catalog{}
		if m != nil {
			translated["a"] = m
		}
		if got := faults(english, translated); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: found %v", want, got)
		}
	}
}

func TestTheBrowsersBestLanguageIsTaken(t *testing.T) {
	for header, want := range map[string]string{"es-MX,es;q=0.9,en;q=0.8": "es", "sw-KE": "sw", "fr, sw;q=0.5, en;q=0.1": "sw", "en-GB": "en", "": "en"} {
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
