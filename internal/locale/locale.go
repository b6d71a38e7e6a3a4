// Package locale holds the message catalogs, and words messages in a
// language and in a game's own terms.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

// Missing starts the text that stands in for an unknown message.
const Missing = "⟦"

//go:embed catalogs
var catalogs embed.FS

var bundle, messages = load()

// gameWords are the placeholders that every message can use.
var gameWords = []string{"seed", "seeds", "pit", "pits", "store", "stores"}

// load panics on a broken catalog, since catalogs are part of the program.
func load() (*i18n.Bundle, map[string]bool) {
	bundle, known := i18n.NewBundle(language.English), map[string]bool{}
	bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	paths, _ := fs.Glob(catalogs, "catalogs/*.yaml") // the pattern is valid
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(catalogs, path)
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		for _, message := range file.Messages {
			known[file.Tag.String()+"/"+message.ID] = true
		}
	}
	return bundle, known
}

// Printer words messages in one language, for one game.
type Printer struct {
	language  string
	localizer *i18n.Localizer
	game      string
	words     map[string]any
}

// For returns a printer for the best language that we have. Each choice is a
// language tag or an Accept-Language header; earlier ones count for more.
func For(choices ...string) Printer {
	tags := bundle.LanguageTags()
	_, index := language.MatchStrings(language.NewMatcher(tags), choices...)
	name := tags[index].String()
	return Printer{language: name, localizer: i18n.NewLocalizer(bundle, name)}.In("")
}

// Language returns the tag of the printer's language.
func (p Printer) Language() string { return p.language }

// In returns a printer that uses a game's own words. A message named
// "key@game" takes the place of "key".
func (p Printer) In(game string) Printer {
	p.game, p.words = game, nil
	words := make(map[string]any, len(gameWords))
	for _, word := range gameWords {
		words[word] = p.T("word." + word)
	}
	p.words = words
	return p
}

// T words a message. Arguments are names and values in turn; the one named
// "n" chooses the plural form.
func (p Printer) T(key string, args ...any) string {
	if own := key + "@" + p.game; messages[p.language+"/"+own] {
		key = own
	}
	data := p.words
	if len(args) > 0 {
		data = maps.Clone(p.words)
		for i := 0; i+1 < len(args); i += 2 {
			data[fmt.Sprint(args[i])] = args[i+1]
		}
	}
	// An error that comes with text only says that a fallback form was used.
	text, _ := p.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: data["n"]})
	if text == "" {
		return Missing + key
	}
	return text
}

// Error is an error that names its own message.
type Error interface {
	error
	Key() string
}

// Has reports whether there is a message with a key.
func Has(key string) bool { return messages["en/"+key] }

// Join puts whole sentences together, leaving out empty ones.
func Join(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}
