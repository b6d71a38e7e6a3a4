// Package locale holds the message catalogs, and words messages in a
// language and in a game's own terms.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"mancala/internal/memo"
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
}

var (
	wordings sync.Map
	// Matching a language and filling a message each cost many times what finding the result does.
	matched = memo.Table[string, string]{Most: 256}
	forms   = memo.Table[form, []string]{Most: 8192}
)

// form is a message in one wording, for one number if it takes any.
type form struct {
	*wording
	key     string
	n       int
	counted bool
}

const (
	longestChoices = 1024
	// gap surrounds the name of an argument that is yet to be filled in.
	gap = "\x00"
)

// For returns a printer for the best language that we have. Each choice is a
// language tag or an Accept-Language header; earlier ones count for more.
func For(choices ...string) Printer {
	if first := cmp.Or(choices...); loaded().catalogs[first] != nil {
		return printer(wordingKey{language: first})
	}
	asked := strings.Join(choices, "\n")
	return printer(wordingKey{language: matched.Get(strings.Clone(asked[:min(len(asked), longestChoices)]), func() string {
		_, index := language.MatchStrings(loaded().matcher, choices...)
		return loaded().tags[index].String()
	})})
}

func printer(key wordingKey) Printer {
	if known, ok := wordings.Load(key); ok {
		return Printer{known.(*wording)}
	}
	p := Printer{&wording{wordingKey: key, localizer: i18n.NewLocalizer(loaded().bundle, key.language)}}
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

// T words a message. Arguments are names and values in turn; the whole number
// named "n" chooses the plural form.
func (p Printer) T(key string, args ...any) string {
	asked := form{wording: p.wording, key: key}
	asked.n, asked.counted = valueOf("n", args).(int)
	pieces := forms.Get(asked, asked.pieces)
	if len(pieces) == 1 {
		return pieces[0]
	}
	text := make([]byte, 0, 128)
	for i, piece := range pieces {
		if i%2 == 0 {
			text = append(text, piece...)
		} else if value := valueOf(piece, args); value != nil {
			text = fmt.Append(text, value)
		} else {
			text = append(text, Missing+piece...)
		}
	}
	return string(text)
}

func valueOf(name string, args []any) any {
	for i := 0; i+1 < len(args); i += 2 {
		if args[i] == name {
			return args[i+1]
		}
	}
	return nil
}

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

// pieces returns the form's words and the names of its arguments, in turn.
func (f form) pieces() []string {
	catalogs := loaded().catalogs
	key, data := f.key, map[string]any{}
	if own := key + "@" + f.game; catalogs[f.language][own] != nil {
		key = own
	}
	if message := cmp.Or(catalogs[f.language][key], catalogs[English][key]); message != nil {
		for _, found := range placeholder.FindAllStringSubmatch(message.Other, -1) {
			data[found[1]] = gap + found[1] + gap
		}
	}
	config := &i18n.LocalizeConfig{MessageID: key, TemplateData: data}
	maps.Copy(data, f.words)
	if f.counted {
		config.PluralCount, data["n"] = f.n, f.n
	}
	// An error that comes with text only says that a fallback form was used.
	text, _ := f.localizer.Localize(config)
	return strings.Split(cmp.Or(text, Missing+key), gap)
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
