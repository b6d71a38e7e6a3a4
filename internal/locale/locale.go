// Package locale holds the message catalogs, and words messages in a
// language and in a game's own terms.
package locale

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/language"
)

const (
	// English is the language that the others are translated from.
	English = "en"
	// Missing starts the text that stands in for an unknown message.
	Missing = "⟦"
	// NameKey is the key of a language's own name for itself.
	NameKey = "language.name"

	longestChoices = 1024
)

// Printer words messages in one language, for one game. Printers that word things alike are equal.
type Printer struct{ *wording }

type wordingKey struct {
	language, game string
	easternDigits  bool
}

type wording struct {
	wordingKey
	library     *library
	tag         language.Tag
	rightToLeft bool
	french      bool
	base        string
}

// For returns a printer for the best language that we have. Each choice is a
// language tag or an Accept-Language header; earlier ones count for more.
func For(choices ...string) Printer {
	l := loaded()
	if first := cmp.Or(choices...); l.catalogs[first] != nil {
		return l.printer(wordingKey{language: first})
	}
	asked := strings.Join(choices, "\n")
	best := l.matched.Get(strings.Clone(asked[:min(len(asked), longestChoices)]), func() string {
		_, index := language.MatchStrings(l.matcher, choices...)
		return l.languages[index]
	})
	return l.printer(wordingKey{language: best})
}

func (l *library) printer(key wordingKey) Printer {
	known, found := l.wordings.Load(key)
	if !found {
		tag := language.Make(key.language)
		base, _ := tag.Base()
		known, _ = l.wordings.LoadOrStore(key, &wording{key, l, tag, IsRightToLeft(key.language), base.String() == "fr", Base(key.language)})
	}
	return Printer{known.(*wording)}
}

// Language returns the tag of the printer's language.
func (p Printer) Language() string { return p.language }

// In returns a printer that uses a game's own words. A message named
// "key@game" takes the place of "key".
func (p Printer) In(game string) Printer {
	return p.library.printer(wordingKey{p.language, game, p.easternDigits})
}

func (p Printer) inEnglish() Printer {
	return p.library.printer(wordingKey{language: English, game: p.game})
}

// T words a message. Arguments are names and values in turn; the whole number
// named "n" chooses the plural form. A message that the language lacks is given in English.
func (p Printer) T(key string, args ...any) string {
	asked := sentence{wording: p.wording, key: key, form: Other}
	if n, counted := valueOf("n", args).(int); counted {
		asked.form = pluralForm(p.tag, n)
	}
	pieces := sentences.Get(asked, asked.pieces)
	switch {
	case pieces != nil:
		return p.keepSumsInOrder(p.fill(pieces, args))
	case p.language == English:
		return Missing + key
	}
	return p.apart(p.inEnglish().T(key, args...))
}

// Pick returns the printer's language from a text that is written in several, as a lesson's are.
func (p Printer) Pick(text map[string]string) string {
	if p.language == Pseudo {
		return disguise(text[English])
	}
	own := cmp.Or(text[p.language], text[p.base])
	if own == "" {
		return p.apart(text[English])
	}
	return p.keepSumsInOrder(p.typeset(own))
}

// Date words a day with a message that takes any of day, month, year and time.
func (p Printer) Date(key string, at time.Time) string {
	month := p.T(fmt.Sprint("month.", int(at.Month())))
	var day any = at.Day()
	if p.french && at.Day() == 1 {
		day = "1er"
	}
	return p.T(key, "day", day, "month", month, "year", at.Year(), "time", p.Digits(at.Format("15:04")))
}

// Error is an error that names its own message.
type Error interface {
	error
	Key() string
}

// Join puts whole sentences together, leaving out empty ones.
func Join(sentences ...string) string {
	// strings.Fields would break at non-breaking spaces too.
	words := strings.FieldsFunc(strings.Join(sentences, " "), func(r rune) bool { return r == ' ' || r == '\n' })
	return strings.Join(words, " ")
}
