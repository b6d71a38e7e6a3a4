package roster

import (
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

// Use is one of the Columns, by the name that forms and messages know it by.
type Use struct {
	Name   string
	Column *int
}

// Uses lists the columns, to be shown or changed.
func (c *Columns) Uses() []Use {
	return []Use{{"first", &c.First}, {"last", &c.Last}, {"second-last", &c.SecondLast}, {"id", &c.ID}}
}

// A header further down than this is taken for a pupil.
const mostTitleRows = 30

var nameHeadings = slices.Concat(firstNames, lastNames, fullNames, lastNameFirst, plainNames, people)

var knownHeadings = slices.Concat(nameHeadings, secondLastNames, ids, roles, statuses, otherHeadings)

// headings counts the cells of a row that are known headings. One alone must head names.
func headings(r row) (count int) {
	for _, cell := range r.cells {
		if knownHeadings.has(cell) {
			count++
		}
	}
	if count == 1 && !slices.ContainsFunc(r.cells, nameHeadings.has) {
		return 0
	}
	return count
}

func isTitle(r row) bool {
	first := Fold(r.filled()[0])
	return title.MatchString(email.ReplaceAllString(first, "")) && (len(r.filled()) == 1 || strings.HasSuffix(first, ":"))
}

// isAlsoAName reports the one heading that children are called too.
func isAlsoAName(cell string) bool { return key(cell) == "jina" }

// arrange finds the header, if there is one, and the titles above it.
func arrange(all rows) *Table {
	titles := 0
	for titles < len(all) && isTitle(all[titles]) {
		titles++
	}
	t, best := &Table{titles: all[:titles], body: all[titles:]}, 0
	for i, r := range all[:min(len(all), mostTitleRows)] {
		score := headings(r)*mostColumns + len(r.filled())
		if headings(r) == 0 || headings(r) == 1 && i > titles && slices.ContainsFunc(r.cells, isAlsoAName) {
			continue
		}
		if score > best {
			t, best = &Table{titles: all[:i], header: r, body: all[i+1:]}, score
		}
	}
	if !t.hasHeader() && len(t.body) == 1 && len(t.body[0].filled()) > 2 && !slices.ContainsFunc(t.body[0].filled(), notAName) {
		t.body = oneToARow(t.body[0])
	}
	t.width = len(t.header.cells)
	for _, r := range t.body {
		t.width = max(t.width, len(r.cells))
	}
	t.forgetSecrets()
	return t
}

func oneToARow(names row) (all rows) {
	for _, name := range names.filled() {
		all = append(all, row{names.line, []string{name}})
	}
	return all
}

func (t *Table) forgetSecrets() {
	for column, heading := range t.header.cells {
		if !secret.MatchString(key(heading)) {
			continue
		}
		t.header.cells[column] = ""
		for _, r := range t.body {
			if column < len(r.cells) {
				r.cells[column] = ""
			}
		}
	}
}

func (t *Table) hasHeader() bool { return t.header.cells != nil }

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
	found, best := None, len(v)
	for column, heading := range t.header.cells {
		if rank := v.rank(heading); rank >= 0 && rank < best && usable(t.values(column)) {
			found, best = column, rank
		}
	}
	return found
}

func anyOf(values []string) bool { return len(values) > 0 }

// varied tells a pupil's id from the school's own.
func varied(values []string) bool { return len(values) == 1 || len(slices.Compact(values)) > 1 }

func notAName(cell string) bool {
	cell = bullet.ReplaceAllString(cell, "")
	return noLetters.MatchString(cell) || strings.ContainsAny(email.ReplaceAllString(cell, ""), "0123456789") || email.FindString(cell) == cell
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
	c := Columns{t.headed(firstNames, anyOf), t.headed(lastNames, anyOf), t.headed(secondLastNames, anyOf), t.headed(ids, varied)}
	whole, plain := t.headed(slices.Concat(fullNames, lastNameFirst), anyOf), t.headed(plainNames, anyOf)
	switch {
	case c.First != None && c.Last != None:
	case whole != None:
		c.First, c.Last, c.SecondLast = whole, None, None
	case c.First != None && plain != None && t.repeats(plain, c.First):
		c.First = plain
	case c.First != None:
		c.Last = plain
	case plain != None:
		if c.First = plain; t.repeats(plain, c.Last) {
			c.Last, c.SecondLast = None, None
		}
	default:
		if c.First = t.headed(people, holdsNames); t.repeats(c.First, c.Last) {
			c.Last, c.SecondLast = None, None
		}
	}
	return c
}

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
	if holdsNames(next) && !mostly(next, func(cell string) bool { return len(cell) == 1 || suffix.MatchString(cell) }) {
		c.Last = c.First + 1
	}
	return c
}
