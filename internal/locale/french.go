package locale

import (
	"regexp"
	"strings"
)

// frenchSpaces lets a translator type plain spaces. The narrow one is missing from old tablets' fonts.
var frenchSpaces = strings.NewReplacer(
	" ?", "\u00a0?", " !", "\u00a0!", " :", "\u00a0:", " ;", "\u00a0;", " %", "\u00a0%", " »", "\u00a0»", "« ", "«\u00a0")

var (
	endsInElidedWord = regexp.MustCompile(`(?i)(^|[^\pL])(de|que|lorsque|puisque) $`)
	// A name in H or Y is left alone: spelling does not say whether it is elided, and the full word is never wrong there.
	startsWithVowel = regexp.MustCompile(`(?i)^[aeiouàâäéèêëîïôöùûüæœ]`)
)

// elide turns "de " into "d’" where the text that follows starts with a vowel.
func elide(words, next string) string {
	if !startsWithVowel.MatchString(next) || !endsInElidedWord.MatchString(words) {
		return words
	}
	return words[:len(words)-len("e ")] + "’"
}
