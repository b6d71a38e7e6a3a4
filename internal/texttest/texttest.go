// Package texttest compares a translation with its English, for the tests of lessons and units.
package texttest

import (
	"regexp"
	"slices"
)

var (
	mark    = regexp.MustCompile(`\pM`)
	numeral = regexp.MustCompile(`\d+`)

	// Arabic does not put 1 or 2 before a noun: it says "one" after it, or uses the dual.
	arabicWordsFor = map[string]*regexp.Regexp{
		"1": regexp.MustCompile(`واحد`),
		"2": regexp.MustCompile(`(?:بلي|بذر|خرز|محط|لف)ت(?:ان|ين)|دور(?:ان|ين)`),
	}
)

// WithoutMarks takes the vowel marks off a text, and leaves its letters.
func WithoutMarks(text string) string { return mark.ReplaceAllString(text, "") }

// Numbers lists the numerals of a text, in order.
func Numbers(text string) []string { return numeral.FindAllString(text, -1) }

// NumbersToKeep lists the numerals of the English, less those that the translation says with a word.
func NumbersToKeep(english, translation string) []string {
	numbers := Numbers(english)
	for number, word := range arabicWordsFor {
		spelt := len(word.FindAllString(WithoutMarks(translation), -1))
		lacking := count(numbers, number) - count(Numbers(translation), number)
		for range min(spelt, lacking) {
			at := slices.Index(numbers, number)
			numbers = slices.Delete(numbers, at, at+1)
		}
	}
	return numbers
}

func count(numbers []string, number string) (n int) {
	for _, each := range numbers {
		if each == number {
			n++
		}
	}
	return n
}
