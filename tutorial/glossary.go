package tutorial

import (
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

//go:embed glossary.yaml
var glossaryFile []byte

// glossary has the terms of each game that has words of its own, by game and then by language.
var glossary = func() (games map[string]map[string]terms) {
	if err := yaml.Unmarshal(glossaryFile, &games); err != nil {
		panic(err) // the file is built in, so any test would show this
	}
	return games
}()

// terms turns a game's own words, in one language, into the plain ones.
type terms struct {
	plain map[string]string
	// pattern matches a term or else a whole word, so a term is never found inside a longer word.
	// A word includes its vowel marks.
	pattern *regexp.Regexp
}

func (t *terms) UnmarshalYAML(node *yaml.Node) error {
	if err := node.Decode(&t.plain); err != nil {
		return err
	}
	var alternatives []string
	for _, term := range slices.Sorted(maps.Keys(t.plain)) {
		alternatives = append(alternatives, regexp.QuoteMeta(term))
	}
	t.pattern = regexp.MustCompile(`(?i)` + strings.Join(alternatives, "|") + `|[\pL\pM]+`)
	t.pattern.Longest()
	return nil
}

func (t terms) reword(sentence string) string {
	return t.pattern.ReplaceAllStringFunc(sentence, func(found string) string {
		plain, isTerm := t.plain[strings.ToLower(found)]
		if !isTerm {
			return found
		}
		if first, _ := utf8.DecodeRuneInString(found); unicode.IsUpper(first) {
			initial, size := utf8.DecodeRuneInString(plain)
			return string(unicode.ToUpper(initial)) + plain[size:]
		}
		return plain
	})
}

// inPlainWords rewrites a game's sentence to speak of seeds, pits and stores.
func inPlainWords(text Text, game string) Text {
	plain := maps.Clone(text)
	for language, own := range glossary[game] {
		if sentence, written := text[language]; written {
			plain[language] = own.reword(sentence)
		}
	}
	return plain
}
