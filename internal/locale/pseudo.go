package locale

import (
	"regexp"
	"strings"
)

// Pseudo is English with every letter disguised. On its pages, a plain letter has bypassed the catalogs.
const Pseudo = "en-XA"

var (
	disguises         = []rune("áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýž")
	placeholderOrWord = regexp.MustCompile(`{{.*?}}|[A-Za-z]+`)
)

func disguise(text string) string {
	return placeholderOrWord.ReplaceAllStringFunc(text, func(word string) string {
		if strings.HasPrefix(word, "{{") {
			return word
		}
		return strings.Map(func(letter rune) rune { return disguises[letter-'a'] }, strings.ToLower(word))
	})
}

func disguiseAll(english Catalog) Catalog {
	disguised := Catalog{}
	for key, message := range english {
		disguised[key] = Message{}
		for form, text := range message {
			disguised[key][form] = disguise(text)
		}
	}
	return disguised
}
