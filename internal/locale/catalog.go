package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"mancala/internal/memo"
)

//go:embed catalogs
var catalogFiles embed.FS

// Catalog is one language's messages, by key.
type Catalog map[string]Message

// Message is a sentence in each of its plural forms. One that does not vary has only Other.
type Message map[string]string

// UnmarshalYAML reads a sentence, or a sentence for each form.
func (m *Message) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*m = Message{Other: node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(m))
}

// BuiltIn returns the catalogs that come with the program, by language. They must not be changed.
// They are read when first needed: that takes longer than a small solve, which needs none.
var BuiltIn = sync.OnceValue(func() map[string]Catalog {
	catalogs := map[string]Catalog{}
	names, _ := fs.Glob(catalogFiles, "catalogs/*.yaml") // the pattern is valid
	for _, name := range names {
		tag := strings.Split(path.Base(name), ".")[1]
		if catalogs[tag] == nil {
			catalogs[tag] = Catalog{}
		}
		data, _ := catalogFiles.ReadFile(name) // it was just listed
		err := yaml.Unmarshal(data, catalogs[tag])
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // it is part of the program, so any test would show this
		}
	}
	return catalogs
})

// library is the messages in use, and what has been worked out from them.
type library struct {
	catalogs  map[string]Catalog
	languages []string
	matcher   language.Matcher
	wordings  sync.Map
	// Matching a language costs many times what finding the result does.
	matched memo.Table[string, string]
}

var (
	uncorrected = sync.OnceValue(func() *library { return newLibrary(nil) })
	corrected   atomic.Pointer[library]
)

func loaded() *library {
	if l := corrected.Load(); l != nil {
		return l
	}
	return uncorrected()
}

// Correct lays a school's messages over the built-in ones, in place of any that it was given before.
// A catalog in a new language adds that language. A variety, such as fr-CA, starts from its base's messages.
func Correct(corrections map[string]Catalog) { corrected.Store(newLibrary(corrections)) }

func newLibrary(corrections map[string]Catalog) *library {
	l := &library{catalogs: maps.Clone(BuiltIn()), matched: memo.Table[string, string]{Most: 256}}
	// In this order a base is corrected before its varieties copy it.
	for _, tag := range slices.Sorted(maps.Keys(corrections)) {
		merged := Catalog{}
		maps.Copy(merged, l.catalogs[Base(tag)])
		if BuiltIn()[tag] == nil {
			// A new language that does not name itself must not be listed under another's name.
			merged[NameKey] = Message{Other: tag}
		}
		maps.Copy(merged, corrections[tag])
		l.catalogs[tag] = merged
	}
	l.languages = []string{English}
	tags := []language.Tag{language.English}
	for _, tag := range slices.Sorted(maps.Keys(l.catalogs)) {
		if tag != English {
			l.languages = append(l.languages, tag)
			tags = append(tags, language.Make(tag))
		}
	}
	l.matcher = language.NewMatcher(tags)
	l.catalogs[Pseudo] = disguiseAll(l.catalogs[English])
	return l
}

// Base returns the built-in language of which a tag is a variety, as fr-CA is of fr. Any other tag is its own base.
func Base(tag string) string {
	for parent := language.Make(tag); !parent.IsRoot(); parent = parent.Parent() {
		if BuiltIn()[parent.String()] != nil {
			return parent.String()
		}
	}
	return tag
}

// Languages lists the tags of the languages that we have, English first.
func Languages() []string { return slices.Clone(loaded().languages) }

// Has reports whether there is a message with a key.
func Has(key string) bool { return BuiltIn()[English][key] != nil }
