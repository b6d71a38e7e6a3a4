package roster

import (
	"slices"
	"strings"
	"unicode"
)

// particles start a last name, and are often left out of its capitals.
var particles = []string{"de", "du", "des", "la", "le", "van", "von", "da", "di", "el", "al", "ben"}

// FirstNameFirst turns "DUPONT Marie", as French lists write a name, into "Marie DUPONT". Any other name is left as it is.
func FirstNameFirst(name string) string {
	words := strings.Fields(name)
	start := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(particles, word) })
	if start < 0 || !isInCapitals(words[start]) {
		return name
	}
	end := start
	for i := start; i < len(words) && (isInCapitals(words[i]) || slices.Contains(particles, words[i])); i++ {
		end = i + 1
	}
	// A number after the name stays after it.
	last := len(words)
	for last > end && hasDigit(words[last-1]) {
		last--
	}
	given := words[end:last]
	if len(given) == 0 || slices.ContainsFunc(given, func(word string) bool { return !strings.ContainsFunc(word, unicode.IsLower) }) {
		return name
	}
	return strings.Join(slices.Concat(given, words[:end], words[last:]), " ")
}

// isInCapitals is true of "N'DIAYE", and not of the initials "J.P."
func isInCapitals(word string) bool {
	capitals := 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			capitals++
		}
	}
	return capitals > 1 && !strings.ContainsFunc(word, unicode.IsLower) && !strings.Contains(word, ".") && !hasDigit(word)
}

// hasLastNamesInCapitals reports a column of whole names, most of which start with a last name in capitals.
// One "AJ Smith" in a list is no such thing.
func (t *Table) hasLastNamesInCapitals(c Columns) bool {
	names := t.values(c.First)
	if c.Last != None || len(names) < 2 && !lastNameFirst.has(t.header.cell(c.First)) {
		return false
	}
	return mostly(names, func(cell string) bool {
		name := AsRead(cell)
		return FirstNameFirst(name) != name
	})
}

// pupilReader returns what reads a row's name and id.
func (t *Table) pupilReader(c Columns) func(row) Pupil {
	turn := t.hasLastNamesInCapitals(c)
	return func(r row) Pupil {
		name := nameIn(r, c)
		if turn {
			name = FirstNameFirst(name)
		}
		return Pupil{name, idIn(r, c)}
	}
}
