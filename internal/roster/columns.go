package roster

import (
	"math"
	"slices"
	"strings"

	"mancala/internal/locale"
)

// None stands for no column.
const None = -1

// Columns says where a pupil's name and school id are, counting from 0.
type Columns struct {
	// First holds the first name, or the whole name.
	First, Last, SecondLast, ID int
}

// Use is one of the Columns, with the name that messages know it by and its field in a form.
type Use struct {
	Name, Field string
	Column      *int
}

// Uses lists the columns, to be shown or changed.
func (c *Columns) Uses() []Use {
	return []Use{
		{"first", "first", &c.First},
		{"last", "last", &c.Last},
		{"second-last", "second-last", &c.SecondLast},
		{"id", "id-column", &c.ID}, // the preview's rows each have a field "id"
	}
}

func (t *Table) values(column int) (values []string) {
	for _, r := range t.body {
		if cell := r.cell(column); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

// Choices lists the columns that hold anything.
func (t *Table) Choices() (columns []int) {
	for column := range t.width {
		if len(t.values(column)) > 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

// Describe names a column to a teacher.
func (t *Table) Describe(words locale.Printer, column int) string {
	if heading := t.header.cell(column); heading != "" {
		return words.T("roster.column-headed", "number", column+1, "heading", clip(heading))
	}
	return words.T("roster.column", "number", column+1)
}

// headed returns the usable column with the vocabulary's most trusted heading.
func (t *Table) headed(v vocabulary, usable func(values []string) bool) int {
	found, best := None, math.MaxInt
	for column, heading := range t.header.cells {
		rank := v.rank(heading)
		if rank >= 0 && rank < best && usable(t.values(column)) {
			found, best = column, rank
		}
	}
	return found
}

// allHeaded returns every column with one of the vocabulary's headings.
func (t *Table) allHeaded(v vocabulary) (columns []int) {
	for column, heading := range t.header.cells {
		if v.has(heading) {
			columns = append(columns, column)
		}
	}
	return columns
}

func anyOf(values []string) bool { return len(values) > 0 }

// varied tells a pupil's id from the school's own.
func varied(values []string) bool { return len(values) == 1 || len(slices.Compact(values)) > 1 }

func notAName(cell string) bool {
	cell = bullet.ReplaceAllString(cell, "")
	return noLetters.MatchString(cell) || hasDigit(email.ReplaceAllString(cell, "")) || email.FindString(cell) == cell
}

func mostly(values []string, is func(string) bool) bool {
	return 2*len(slices.DeleteFunc(slices.Clone(values), is)) < len(values)
}

func holdsNames(values []string) bool {
	return mostly(values, func(cell string) bool { return !notAName(cell) })
}

// Guess returns the columns to read unless the teacher chooses others.
func (t *Table) Guess() Columns {
	if !t.hasHeader() {
		return t.guessFromValues()
	}
	c := Columns{t.headed(firstNames, anyOf), t.headed(lastNames, anyOf), t.headed(secondLastNames, anyOf), t.headed(ids(), varied)}
	whole, plain := t.headed(slices.Concat(fullNames, lastNameFirst), anyOf), t.headed(plainNames(), anyOf)
	switch {
	case c.First != None && c.Last != None:
	case whole != None:
		c.First, c.Last, c.SecondLast = whole, None, None
	case c.First != None && plain != None && t.repeats(plain, c.First):
		c.First = plain
	case c.First != None:
		c.Last = plain
	case plain != None:
		c.First = plain
	default:
		c.First = t.headed(people, holdsNames)
	}
	if c.First == None {
		t.guessUnknownHeadings(&c)
	}
	if c.First != None && !firstNames.has(t.header.cell(c.First)) && t.repeats(c.First, c.Last) {
		c.Last, c.SecondLast = None, None
	}
	return c
}

// unknownNames lists the columns that look like names, under a heading that is not known.
func (t *Table) unknownNames() (columns []int) {
	for column := range t.width {
		heading, values := t.header.cell(column), t.values(column)
		if knownHeadings().has(heading) || otherPeople.MatchString(key(heading)) {
			continue
		}
		if holdsNames(values) && varied(slices.Clone(values)) && !mostly(values, isInitial) {
			columns = append(columns, column)
		}
	}
	return columns
}

// guessUnknownHeadings finds names by their values. The reading says that it is a guess.
func (t *Table) guessUnknownHeadings(c *Columns) {
	columns := t.unknownNames()
	if len(columns) == 0 {
		return
	}
	c.First = columns[0]
	if c.Last == None && slices.Contains(columns, c.First+1) && mostly(t.values(c.First), isOneWord) {
		c.Last = c.First + 1
	}
}

func isInitial(cell string) bool { return loneLetter.MatchString(cell) || suffix.MatchString(cell) }

func isOneWord(cell string) bool { return !strings.Contains(cell, " ") }

// repeats reports whether one column's names already include another's.
func (t *Table) repeats(whole, part int) bool {
	return !slices.ContainsFunc(t.body, func(r row) bool { return !strings.Contains(r.cell(whole), r.cell(part)) })
}

// guessFromValues takes no id: with no header, it could be a password.
func (t *Table) guessFromValues() Columns {
	c := Columns{None, None, None, None}
	choices := t.Choices()
	first := slices.IndexFunc(choices, func(column int) bool { return holdsNames(t.values(column)) })
	if len(choices) > 0 {
		c.First = choices[max(0, first)]
	}
	next := t.values(c.First + 1)
	if holdsNames(next) && !mostly(next, isInitial) && !mostly(next, isRole) {
		c.Last = c.First + 1
	}
	return c
}

func isRole(cell string) bool { return people.has(cell) || adults.has(cell) }
