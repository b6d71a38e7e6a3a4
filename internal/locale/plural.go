package locale

import (
	"slices"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Other is the plural form that every message has.
const Other = "other"

// Forms lists every plural form, in the usual order.
var Forms = []string{"zero", "one", "two", "few", "many", Other}

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: Other,
}

// pluralForm gives 1 a form of its own in every language, since the library knows no rule for many of them.
func pluralForm(tag language.Tag, n int) string {
	form := plural.Cardinal.MatchPlural(tag, max(n, -n), 0, 0, 0, 0)
	if n == 1 && form == plural.Other {
		form = plural.One
	}
	return formNames[form]
}

// Plural is one of a language's plural forms, with the smallest numbers that take it.
type Plural struct {
	Form     string
	Examples []int
}

// Plurals lists the forms that whole numbers take in a language, and Other.
func Plurals(tag string) []Plural {
	const highest, mostExamples = 110, 4
	parsed := language.Make(tag)
	examples := map[string][]int{Other: nil}
	for n := range highest {
		form := pluralForm(parsed, n)
		if len(examples[form]) < mostExamples {
			examples[form] = append(examples[form], n)
		}
	}
	var plurals []Plural
	for _, form := range Forms {
		if numbers, used := examples[form]; used {
			plurals = append(plurals, Plural{form, numbers})
		}
	}
	return plurals
}

// saysItsNumber reports whether the form serves only numbers that a sentence can say in words, as a dual does.
func (p Plural) saysItsNumber() bool { return p.Form != Other && slices.Max(p.Examples) <= 2 }
