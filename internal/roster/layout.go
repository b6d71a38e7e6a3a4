package roster

import (
	"slices"
)

// NoHeader stands for a list that starts with a pupil.
const NoHeader = 0

// newTable parts rows into so many titles, a header, and a body that starts at a given row.
func newTable(all rows, titles int, header row, body int) *Table {
	t := &Table{all: all, titles: all[:titles], header: header, body: all[body:], width: len(header.cells)}
	for _, r := range t.body {
		t.width = max(t.width, len(r.cells))
	}
	t.forgetSecrets()
	return t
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
	// A row that held only a secret is now blank.
	isBlank := func(r row) bool { return len(r.filled()) == 0 }
	t.body = slices.DeleteFunc(slices.Clone(t.body), isBlank)
	t.all = slices.DeleteFunc(slices.Clone(t.all), isBlank)
}

func (t *Table) hasHeader() bool { return t.header.cells != nil }

// HeaderLine is the number of the header's row in the file, or NoHeader.
func (t *Table) HeaderLine() int { return t.header.line }

// HeaderChoice is a row that a teacher could say is the header.
type HeaderChoice struct {
	Line int
	Text string
}

// HeaderChoices lists the rows down to the first few pupils, each by its first cell.
func (t *Table) HeaderChoices() (choices []HeaderChoice) {
	const firstPupils = 3
	for _, r := range t.all[:min(len(t.all), len(t.titles)+1+firstPupils, mostTitleRows)] {
		if len(choices) == 0 || choices[len(choices)-1].Line != r.line {
			choices = append(choices, HeaderChoice{r.line, clip(r.filled()[0])})
		}
	}
	return choices
}

// WithHeader returns the table with the header that the teacher chose. With
// NoHeader, or a line that the list lacks, every row is a pupil.
func (t *Table) WithHeader(line int) *Table {
	if line == t.HeaderLine() {
		return t
	}
	all := make(rows, len(t.all))
	for i, r := range t.all {
		all[i] = row{r.line, slices.Clone(r.cells)}
	}
	chosen := newTable(all, 0, row{}, 0)
	at := slices.IndexFunc(all, func(r row) bool { return r.line == line })
	if at >= 0 {
		chosen = newTable(all, at, all[at], at+1)
	}
	chosen.Sheet, chosen.Hidden = t.Sheet, t.Hidden
	return chosen
}
