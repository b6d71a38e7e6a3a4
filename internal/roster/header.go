package roster

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

const (
	// A header further down than this is taken for a pupil.
	mostTitleRows = 30
	// rowsCompared is how far down the values are looked at to judge a header.
	rowsCompared = 2 * mostTitleRows
	// A lone heading under more names than this is one more name.
	mostNamesAsTitles = 2
)

var nameHeadings = sync.OnceValue(func() vocabulary {
	return slices.Concat(firstNames, lastNames, fullNames, lastNameFirst, plainNames(), people)
})

var knownHeadings = sync.OnceValue(func() vocabulary {
	return slices.Concat(nameHeadings(), secondLastNames, ids(), roles, statuses, stillEnrolled, leavingDates, otherHeadings)
})

// headings counts the cells of a row that are known headings. One alone must head names.
func headings(r row) (count int) {
	for _, cell := range r.filled() {
		if knownHeadings().has(cell) {
			count++
		}
	}
	if count == 1 && !slices.ContainsFunc(r.cells, nameHeadings().has) {
		return 0
	}
	return count
}

func isTitle(r row) bool {
	first := Fold(r.filled()[0])
	return title.MatchString(email.ReplaceAllString(first, "")) && (len(r.filled()) == 1 || strings.HasSuffix(first, ":"))
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// isData reports a number, a date, a code or an address.
func isData(cell string) bool { return hasDigit(cell) || email.MatchString(cell) }

// arrange finds the header, if there is one, and the titles above it.
func arrange(all rows) *Table {
	top := all[:min(len(all), rowsCompared)]
	titles := leadingTitles(all)
	at, best := None, 0
	for i := range min(len(top), mostTitleRows) {
		known := top.headingsAt(i, titles)
		score := known*mostColumns + len(top[i].filled())
		if known > 0 && score > best {
			at, best = i, score
		}
	}
	if at != None {
		t := headedAt(all, at)
		t.headerInDoubt = headings(t.header) == 1 && (top.namesAbove(at, titles) > 0 || t.headedByAName())
		return t
	}
	if titles < len(top) && top[titles:].startsWithLabels() {
		t := headedAt(all, titles)
		t.headerInDoubt = true
		return t
	}
	body := all[titles:]
	if len(body) == 1 && len(body[0].filled()) > 2 && !slices.ContainsFunc(body[0].filled(), notAName) {
		all = slices.Concat(all[:titles], oneToARow(body[0]))
	}
	return newTable(all, titles, row{}, titles)
}

func leadingTitles(all rows) (count int) {
	for count < len(all) && isTitle(all[count]) {
		count++
	}
	return count
}

// headingsAt counts a row's headings, judged by the whole row and by the rows around it.
func (all rows) headingsAt(at, titles int) int {
	r := row{cells: slices.Clone(all[at].cells)}
	if headings(r) == 0 || slices.ContainsFunc(r.cells, email.MatchString) {
		return 0
	}
	for column := range r.cells {
		if all.isValue(at, column) {
			r.cells[column] = ""
		}
	}
	count := headings(r)
	if count != 1 {
		return count
	}
	lone := r.cells[slices.IndexFunc(r.cells, nameHeadings().has)]
	switch {
	case all.namesAbove(at, titles) > mostNamesAsTitles:
		return 0
	case alsoNames.has(lone) && !all[at:].startsWithLabels() && (at > titles || !plainNames().has(lone)):
		return 0
	}
	return 1
}

// isValue reports a word such as "Student" that other rows have in the same column, beside other cells.
func (all rows) isValue(at, column int) bool {
	r := all[at]
	if !people.has(r.cell(column)) && !present.has(r.cell(column)) {
		return false
	}
	return slices.ContainsFunc(all, func(other row) bool {
		if len(other.filled()) < 2 || slices.Equal(other.cells, r.cells) {
			return false
		}
		return key(other.cell(column)) == key(r.cell(column)) || adults.has(other.cell(column))
	})
}

// namesAbove counts the rows above one that are as wide as it is, and might be pupils.
func (all rows) namesAbove(at, titles int) (count int) {
	for _, r := range all[min(at, titles):at] {
		if len(r.filled()) >= len(all[at].filled()) && !isTitle(r) && !notAName(r.filled()[0]) {
			count++
		}
	}
	return count
}

// startsWithLabels finds a header in words that are not known: it has a word where every row under it has data.
func (all rows) startsWithLabels() bool {
	if len(all) < 2 || len(all[0].filled()) < 2 || slices.ContainsFunc(all[0].cells, email.MatchString) {
		return false
	}
	under := Table{body: all[1:]}
	for column, cell := range all[0].cells {
		values := under.values(column)
		if cell == "" || isData(cell) || 2*len(values) <= len(under.body) {
			continue
		}
		if !slices.ContainsFunc(values, func(value string) bool { return !isData(value) }) {
			return true
		}
	}
	return false
}

// headedByAName reports a list of first names whose heading could be one of them.
func (t *Table) headedByAName() bool {
	return t.width == 1 && alsoNames.has(t.header.cell(0)) && mostly(t.values(0), isOneWord)
}

// headedAt takes a row for the header, with the row above or below if the two make one.
func headedAt(all rows, at int) *Table {
	for _, upper := range []int{at, at - 1} {
		if upper >= 0 && upper+1 < len(all) && isTwoRowHeader(all[upper], all[upper+1]) {
			return newTable(all, upper, joinHeader(all[upper], all[upper+1]), upper+2)
		}
	}
	return newTable(all, at, all[at], at+1)
}

func isTwoRowHeader(upper, lower row) bool {
	if len(upper.filled()) < 2 || headings(upper) == 0 || headings(lower) < 2 || slices.Equal(upper.cells, lower.cells) {
		return false
	}
	// A first pupil has a name under a heading of names, where a second row has a heading or nothing.
	for column, heading := range upper.cells {
		below := lower.cell(column)
		if nameHeadings().has(heading) && below != "" && !knownHeadings().has(below) {
			return false
		}
	}
	return true
}

// joinHeader makes one row of two. An upper heading spans the blank cells to its right.
func joinHeader(upper, lower row) row {
	joined := row{upper.line, make([]string, max(len(upper.cells), len(lower.cells)))}
	group := ""
	for column := range joined.cells {
		if upper.cell(column) != "" {
			group = upper.cell(column)
		}
		own := lower.cell(column)
		both := group + " " + own
		switch {
		case own == "":
			joined.cells[column] = upper.cell(column)
		case knownHeadings().has(both) || otherPeople.MatchString(key(group)) || secret.MatchString(key(group)):
			joined.cells[column] = both
		default:
			joined.cells[column] = own
		}
	}
	return joined
}

func oneToARow(names row) (all rows) {
	for _, name := range names.filled() {
		all = append(all, row{names.line, []string{name}})
	}
	return all
}
