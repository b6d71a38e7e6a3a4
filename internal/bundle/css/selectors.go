package css

import (
	"slices"
	"strings"
)

// lowerSelectors returns a list of selectors for each rule that takes the place of one.
// A browser drops a whole list for one selector that it does not know, so those with :focus-visible stand apart.
func lowerSelectors(list string) []string {
	var forAll, forNew []string
	for _, written := range split(list, ',') {
		for _, selector := range withoutIs(written) {
			if strings.Contains(selector, ":focus-visible") {
				forNew = append(forNew, selector)
			}
			// A new browser never sets the class, so its negation would match everything there.
			if !strings.Contains(selector, ":not(:focus-visible") {
				// static/js/polyfills/focus-visible.js sets the class.
				forAll = append(forAll, strings.ReplaceAll(selector, ":focus-visible", ".focus-visible"))
			}
		}
	}
	lists := []string{strings.Join(forAll, ","), strings.Join(forNew, ",")}
	return slices.DeleteFunc(lists, func(list string) bool { return list == "" })
}

// withoutIs returns a selector for each choice in an :is(). Each then has its own specificity, and not the highest.
// One that is inside another function is left for the compatibility check to refuse.
func withoutIs(selector string) []string {
	at := findIs(selector)
	if at < 0 {
		return []string{selector}
	}
	ancestors, subject := cutLastCompound(selector[:at])
	choices, rest := cutBracketed(selector[at+len(":is"):])
	var selectors []string
	for _, choice := range split(choices, ',') {
		choiceAncestors, choiceSubject := cutLastCompound(choice)
		joined := ancestors + choiceAncestors + joinCompounds(subject, choiceSubject) + rest
		selectors = append(selectors, withoutIs(joined)...)
	}
	return selectors
}

func findIs(selector string) int {
	for from := 0; ; from++ {
		colon := find(selector[from:], ':')
		if colon < 0 {
			return -1
		}
		from += colon
		if strings.HasPrefix(selector[from:], ":is(") {
			return from
		}
	}
}

// cutLastCompound cuts after the last combinator.
func cutLastCompound(selector string) (ancestors, subject string) {
	start := 0
	for _, combinator := range []byte(" >+~") {
		for find(selector[start:], combinator) >= 0 {
			start += find(selector[start:], combinator) + 1
		}
	}
	return selector[:start], selector[start:]
}

// joinCompounds puts an element's name first, where it must be.
func joinCompounds(first, second string) string {
	if strings.ContainsAny(second[:1], ".#[:") {
		return first + second
	}
	return second + strings.TrimPrefix(first, "*")
}
