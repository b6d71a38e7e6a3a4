package roster

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Pupil is all that is kept of a row.
type Pupil struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
}

// Skip is a row that holds no pupil. Reason is a message's key.
type Skip struct {
	Line         int
	Text, Reason string
}

// Reading is what a table says, read by some columns.
type Reading struct {
	Columns Columns
	Pupils  []Pupil
	Skipped []Skip
	// Doubt is the key of a message about a guess that should be checked, if any.
	Doubt string
}

// Pupils reads the table by the given columns.
func (t *Table) Pupils(c Columns) (Reading, error) {
	reading := Reading{Columns: c}
	for _, r := range t.titles {
		reading.Skipped = append(reading.Skipped, Skip{r.line, clip(r.filled()[0]), "roster.skip-title"})
	}
	role, status := t.headed(roles, anyOf), t.headed(statuses, anyOf)
	withID := map[string]Pupil{}
	for _, r := range t.body {
		p := Pupil{nameIn(r, c), pointNought.ReplaceAllString(unguard(r.cell(c.ID)), "$1")}
		reason := t.fault(r, p, c)
		earlier, repeated := withID[p.ID]
		switch {
		case reason != "":
		case adults.has(r.cell(role)):
			reason = "roster.skip-adult"
		case gone.has(r.cell(status)):
			reason = "roster.skip-gone"
		case repeated && Fold(earlier.Name) == Fold(p.Name):
			reason = "roster.skip-repeat"
		case repeated:
			// Two children share an id by mistake: both are pupils, and the id settles nothing.
			p.ID, reading.Doubt = "", "roster.doubt-ids"
		case p.ID != "":
			withID[p.ID] = p
		}
		if reason != "" {
			reading.Skipped = append(reading.Skipped, Skip{r.line, clip(p.Name), reason})
		} else if reading.Pupils = append(reading.Pupils, p); len(reading.Pupils) > MostPupils {
			return Reading{}, ErrTooMany
		}
	}
	if doubt := t.doubt(c); doubt != "" {
		reading.Doubt = doubt
	}
	return reading, nil
}

func (t *Table) fault(r row, p Pupil, c Columns) string {
	first := r.cell(c.First)
	switch {
	case t.hasHeader() && first != "" && key(first) == key(t.header.cell(c.First)) && !isAlsoAName(first):
		return "roster.skip-header"
	case noLetters.MatchString(p.Name):
		return "roster.skip-no-name"
	case notPupils.has(p.Name) || footer.MatchString(Fold(p.Name)) || footer.MatchString(Fold(strings.Join(r.filled(), " "))) && notPupils.has(r.filled()[0]):
		return "roster.skip-not-pupil"
	case utf8.RuneCountInString(p.Name) > LongestName || utf8.RuneCountInString(p.ID) > LongestName:
		return "roster.skip-long"
	}
	return ""
}

func (t *Table) doubt(c Columns) string {
	switch {
	case c.First == None:
		return "roster.doubt-names"
	case !t.hasHeader() && len(t.Choices()) > 1 && c.Last != None:
		return "roster.doubt-order"
	case lastNameFirst.has(t.header.cell(c.First)) && !mostly(t.values(c.First), func(name string) bool { return strings.Contains(name, ",") }):
		return "roster.doubt-last-first"
	}
	return ""
}

func nameIn(r row, c Columns) string {
	var parts []string
	for _, column := range []int{c.First, c.Last, c.SecondLast} {
		parts = append(parts, bullet.ReplaceAllString(unguard(r.cell(column)), ""))
	}
	name := strings.Trim(email.ReplaceAllString(strings.Join(parts, " "), ""), " ,;")
	if pieces := strings.Split(name, ","); c.Last == None && len(pieces) > 1 && !suffix.MatchString(strings.TrimSpace(pieces[1])) {
		name = strings.Join(slices.Concat(pieces[1:2], pieces[:1], pieces[2:]), " ")
	}
	return Tidy(name)
}

// unguard takes off what keeps a spreadsheet from reading a cell as a formula or a number.
func unguard(cell string) string {
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("=+-@", rune(cell[1])) {
		return cell[1:]
	}
	if inner, ok := strings.CutPrefix(cell, `="`); ok && strings.Index(inner, `"`) == len(inner)-1 {
		return strings.TrimSuffix(inner, `"`)
	}
	return cell
}

func clip(text string) string {
	if letters := []rune(text); len(letters) > LongestName {
		return string(letters[:LongestName]) + "…"
	}
	return text
}
