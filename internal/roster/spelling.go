package roster

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"mancala/internal/locale"
)

const (
	// joiners cannot be seen, but Persian, Indic and Mongolian spelling needs them.
	joiners = "\u200c\u200d\u180e"
	// tatweel only stretches an Arabic word.
	tatweel = 'ـ'
)

// Tidy composes accents, evens out spaces, and drops characters that cannot be seen, such as those that set a direction.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) && !strings.ContainsRune(joiners, r) {
			return -1
		}
		return r
	}, text)
	var words []string
	for word := range strings.FieldsSeq(text) {
		if strings.Trim(word, joiners) != "" {
			words = append(words, word)
		}
	}
	return norm.NFC.String(strings.Join(words, " "))
}

// sameLetters are typed in several ways, depending on the keyboard.
var sameLetters = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "œ", "oe", "æ", "ae", "ٱ", "ا", "ی", "ي", "ک", "ك")

// Fold makes spellings alike that differ in case, accents, Arabic vowel marks and hamzas, or the kind of digit or apostrophe.
func Fold(text string) string {
	return sameLetters.Replace(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && isDecoration(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(locale.WesternDigits(text))))
}

// isDecoration reports what can be left out of a word that stays the same word. The vowel signs of Indic scripts cannot.
func isDecoration(r rune) bool {
	isAccent := r >= 0x300 && r <= 0x36f
	isArabicMark := r >= 0x64b && r <= 0x65f || r == 0x670
	return isAccent || isArabicMark || r == tatweel || unicode.Is(unicode.Cf, r)
}

var oftenSwapped = strings.NewReplacer("ة", "ه", "ى", "ي", "عبد ال", "عبدال")

// FoldLoosely also makes alike the Arabic spellings that typists swap, but that can be two names, as يسرى and يسري are.
func FoldLoosely(text string) string { return oftenSwapped.Replace(Fold(text)) }

// clip shortens a text to about the longest name, and never parts a letter from its marks.
func clip(text string) string {
	length := 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		length += len(characters.Runes())
		if length > LongestName {
			start, _ := characters.Positions()
			return text[:start] + "…"
		}
	}
	return text
}
