// Package translations writes a language's sentences to a spreadsheet, and reads a school's corrections back.
package translations

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mancala/internal/locale"
	"mancala/tutorial"
)

// Book is every sentence that can be translated, with a school's corrections.
type Book struct {
	// Notices lists the corrections that an upgrade has overtaken, in the order of their files.
	Notices []Notice

	texts       []text
	textByKey   map[string]text
	corrections map[string]map[string]*entry // by language, and then by key
}

// Notice says that a correction was made for other English than today's.
type Notice struct {
	Language, File, Key string
	Row                 int
	Kind                NoticeKind
	// Was and Now are the English in the file, and today's. Correction is the school's sentence.
	Was, Now, Correction string
}

// NoticeKind is what has become of such a correction.
type NoticeKind string

// A changed correction is still used. The others are not.
const (
	Changed NoticeKind = "changed"
	Unfit   NoticeKind = "unfit"
	Gone    NoticeKind = "gone"
)

func (n Notice) String() string {
	return fmt.Sprintf("%s row %d (%s): %s", n.File, n.Row, n.Key, n.cause())
}

func (n Notice) cause() string {
	switch n.Kind {
	case Gone:
		return "no sentence has this key, so the correction is not used"
	case Unfit:
		return fmt.Sprintf("the English has changed from %q to %q, and the correction %q no longer fits it, so it is not used", n.Was, n.Now, n.Correction)
	}
	return fmt.Sprintf("the English has changed from %q to %q since this was corrected; check that the correction still holds", n.Was, n.Now)
}

// New returns the built-in sentences, with no corrections.
func New(course *tutorial.Course) *Book {
	b := &Book{texts: textsOf(course), textByKey: map[string]text{}, corrections: map[string]map[string]*entry{}}
	for _, t := range b.texts {
		b.textByKey[t.key] = t
	}
	return b
}

// Open reads the corrected files in a folder, or none if the folder is "". It refuses them all if any row is wrong.
func Open(course *tutorial.Course, folder string) (*Book, error) {
	b := New(course)
	if folder == "" {
		return b, nil
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder of translations: %w", err)
	}
	entries := map[string][]*entry{}
	for _, file := range files {
		// Spreadsheet programs keep such files beside one that is open.
		if file.IsDir() || strings.HasPrefix(file.Name(), ".") || strings.HasPrefix(file.Name(), "~") {
			continue
		}
		s, err := readSheet(filepath.Join(folder, file.Name()))
		if errors.Is(err, errNotASheet) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		entries[s.language] = append(entries[s.language], s.entries...)
	}
	var refused refusals
	for _, language := range slices.Sorted(maps.Keys(entries)) {
		refused = append(refused, b.take(language, entries[language])...)
	}
	if len(refused) > 0 {
		return nil, refused
	}
	return b, nil
}

// Apply puts the corrections into use. Call it before serving: it writes to the lessons and units.
func (b *Book) Apply() {
	catalogs := map[string]locale.Catalog{}
	for language, corrections := range b.corrections {
		catalogs[language] = locale.Catalog{}
		for key, correction := range corrections {
			if t, isText := b.textByKey[key]; isText {
				t.inUse[language] = correction.message()[locale.Other]
			} else {
				catalogs[language][key] = correction.message()
			}
		}
	}
	if len(catalogs) > 0 {
		locale.Correct(catalogs)
	}
}

// Languages lists the languages that the folder has a file for.
func (b *Book) Languages() []string { return slices.Sorted(maps.Keys(b.corrections)) }

// Corrected counts the school's own sentences in a language.
func (b *Book) Corrected(language string) int { return len(b.corrections[language]) }

// Untranslated counts the sentences that a language shows in English.
func (b *Book) Untranslated(language string) (count int) {
	for _, key := range b.keys(language) {
		if b.builtIn(language, key) == nil && b.corrections[language][key] == nil {
			count++
		}
	}
	return count
}

// builtIn returns the translation that comes with the program, or nil. A variety has its base's, but not its name.
func (b *Book) builtIn(language, key string) locale.Message {
	if key != locale.NameKey {
		language = locale.Base(language)
	}
	t, isText := b.textByKey[key]
	if !isText {
		return locale.BuiltIn()[language][key]
	}
	if t.builtIn[language] == "" {
		return nil
	}
	return locale.Message{locale.Other: t.builtIn[language]}
}

// english returns what a key translates, or nil.
func (b *Book) english(key string) locale.Message {
	if _, isText := b.textByKey[key]; isText {
		return b.builtIn(locale.English, key)
	}
	return locale.Source(key)
}
