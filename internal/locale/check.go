package locale

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// dotLast is a placeholder that was typed as it looks among Arabic words.
var dotLast = regexp.MustCompile(`{{[\w -]+\.}}`)

// Fault is what is wrong with one form of a translated message.
type Fault struct{ Form, Reason string }

// Source returns the English that a key translates, which for "key@game" may be that of "key". A language's own words have none.
func Source(key string) Message {
	english := BuiltIn()[English]
	if own := english[key]; own != nil {
		return own
	}
	general, _, _ := strings.Cut(key, "@")
	return english[general]
}

// IsVocabulary reports whether a key names a word or a counted noun, of which a language may have its own.
func IsVocabulary(key string) bool {
	return strings.HasPrefix(key, wordPrefix) || strings.HasPrefix(key, countPrefix)
}

// Checker checks a language's messages against the English.
type Checker struct {
	catalog Catalog
	plurals []Plural
}

// NewChecker takes the whole of a language's catalog, since a sentence may use any of its words.
func NewChecker(tag string, catalog Catalog) Checker { return Checker{catalog, Plurals(tag)} }

// Faults lists the plural forms that a message lacks, and the placeholders that it has lost or gained.
func (c Checker) Faults(key string, message Message) []Fault {
	if name, isWord := strings.CutPrefix(key, wordPrefix); isWord && englishArguments()[name] {
		return []Fault{{Other, fmt.Sprintf("{{.%s}} already has a meaning; give this word another name", name)}}
	}
	var faults []Fault
	for _, form := range slices.Sorted(maps.Keys(message)) {
		if !slices.ContainsFunc(c.plurals, func(p Plural) bool { return p.Form == form }) {
			faults = append(faults, Fault{form, fmt.Sprintf("this language has no plural form %q", form)})
		}
	}
	varies := len(message) > 1 || message[Other] == ""
	for _, plural := range c.plurals {
		if !varies && plural.Form != Other {
			continue
		}
		reason := c.fault(key, plural, message[plural.Form])
		if reason != "" {
			faults = append(faults, Fault{plural.Form, reason})
		}
	}
	return faults
}

func (c Checker) fault(key string, plural Plural, text string) string {
	if text == "" {
		return fmt.Sprintf("the plural form %q is missing", plural.Form)
	}
	if dotLast.MatchString(text) {
		return "a placeholder's dot is typed before its name, as in {{.name}}, though a cell that runs from the right shows it after"
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
		return "a placeholder is broken; copy it exactly from the English, with no spaces beside its braces"
	}
	needed := arguments(Source(key)[Other])
	isCount := strings.HasPrefix(key, countPrefix)
	used := map[string]bool{"n": plural.saysItsNumber()}
	for _, found := range placeholder.FindAllStringSubmatch(text, -1) {
		name, noun := found[1], found[2]
		used[name] = true
		isWord := c.catalog[wordPrefix+name] != nil || Has(wordPrefix+name)
		switch {
		case noun != "" && (IsVocabulary(key) || isWord || c.catalog[countPrefix+noun] == nil):
			return fmt.Sprintf("%s is not a number and a counted noun that this sentence can use", found[0])
		case isWord && !strings.HasPrefix(key, wordPrefix), isCount && name == "n", slices.Contains(needed, name):
		default:
			return fmt.Sprintf("the placeholder %s is not in the English", found[0])
		}
	}
	for _, name := range needed {
		if !used[name] {
			return fmt.Sprintf("the placeholder {{.%s}} is missing", name)
		}
	}
	return ""
}

// arguments lists the placeholders of an English sentence, less the game's words, which a translation is free to drop.
func arguments(english string) []string {
	var names []string
	for _, found := range placeholder.FindAllStringSubmatch(english, -1) {
		if !Has(wordPrefix + found[1]) {
			names = append(names, found[1])
		}
	}
	return names
}

var englishArguments = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, message := range BuiltIn()[English] {
		for _, name := range arguments(message[Other]) {
			names[name] = true
		}
	}
	return names
})

// HasCountedNoun reports whether a sentence makes a noun agree with a number, as {{.n seeds}} does.
func HasCountedNoun(text string) bool {
	return slices.ContainsFunc(placeholder.FindAllStringSubmatch(text, -1), func(found []string) bool { return found[2] != "" })
}
