// Package locale holds the message catalogs, and words messages in a
// language and in a game's own terms.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

const (
	// English is the language that the others are translated from.
	English = "en"
	// Missing starts the text that stands in for an unknown message.
	Missing = "⟦"
)

// gameWords are the placeholders that every message can use.
var gameWords = []string{"seed", "seeds", "pit", "pits", "store", "stores"}

// Printer words messages in one language, for one game.
type Printer struct{ *wording }

type wordingKey struct{ language, game string }

type wording struct {
	wordingKey
	localizer *i18n.Localizer
	words     map[string]any
	// plain keeps the messages that were asked for with no arguments.
	plain sync.Map
}

var (
	matcher  = language.NewMatcher(tags)
	wordings sync.Map
)

// For returns a printer for the best language that we have. Each choice is a
// language tag or an Accept-Language header; earlier ones count for more.
func For(choices ...string) Printer {
	if first := cmp.Or(choices...); catalogs[first] != nil {
		return printer(wordingKey{language: first})
	}
	_, index := language.MatchStrings(matcher, choices...)
	return printer(wordingKey{language: tags[index].String()})
}

func printer(key wordingKey) Printer {
	if known, ok := wordings.Load(key); ok {
		return Printer{known.(*wording)}
	}
	p := Printer{&wording{wordingKey: key, localizer: i18n.NewLocalizer(bundle, key.language)}}
	words := map[string]any{}
	for _, word := range gameWords {
		words[word] = p.T("word." + word)
	}
	p.words = words
	wordings.Store(key, p.wording)
	return p
}

// Language returns the tag of the printer's language.
func (p Printer) Language() string { return p.language }

// In returns a printer that uses a game's own words. A message named
// "key@game" takes the place of "key".
func (p Printer) In(game string) Printer { return printer(wordingKey{p.language, game}) }

// T words a message. Arguments are names and values in turn; the one named
// "n" chooses the plural form.
func (p Printer) T(key string, args ...any) string {
	if len(args) > 0 {
		data := maps.Clone(p.words)
		for i := 0; i+1 < len(args); i += 2 {
			data[fmt.Sprint(args[i])] = args[i+1]
		}
		return p.fill(key, data)
	}
	text, ok := p.plain.Load(key)
	if !ok {
		text, _ = p.plain.LoadOrStore(key, p.fill(key, p.words))
	}
	return text.(string)
}

func (p Printer) fill(key string, data map[string]any) string {
	if own := key + "@" + p.game; catalogs[p.language][own] != nil {
		key = own
	}
	// An error that comes with text only says that a fallback form was used.
	text, _ := p.localizer.Localize(&i18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: data["n"]})
	return cmp.Or(text, Missing+key)
}

// Pick returns the printer's language from a text that is written in several, as a lesson's are.
func (p Printer) Pick(text map[string]string) string {
	if p.language == Pseudo {
		return disguise(text[English])
	}
	return cmp.Or(text[p.language], text[English])
}

// Date words a day with a message that takes any of day, month, year and time.
func (p Printer) Date(key string, at time.Time) string {
	return p.T(key, "day", at.Day(), "month", p.T(fmt.Sprint("month.", int(at.Month()))), "year", at.Year(), "time", at.Format("15:04"))
}

// Error is an error that names its own message.
type Error interface {
	error
	Key() string
}

// Join puts whole sentences together, leaving out empty ones.
func Join(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}
