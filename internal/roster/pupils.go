package roster

import (
	"cmp"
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
	// Pupil is who the row would be if the teacher wants it after all. With no name, it cannot be anyone.
	Pupil Pupil
}

// Reading is what a table says, read by some columns.
type Reading struct {
	Columns Columns
	Pupils  []Pupil
	Skipped []Skip
	// Doubts are the keys of messages about guesses that should be checked.
	Doubts []string
}

func (r *Reading) doubt(message string) {
	if !slices.Contains(r.Doubts, message) {
		r.Doubts = append(r.Doubts, message)
	}
}

func (r *Reading) skip(line int, text, reason string, p Pupil) {
	if noLetters.MatchString(p.Name) || tooLong(p) {
		p = Pupil{}
	}
	r.Skipped = append(r.Skipped, Skip{line, clip(text), reason, p})
}

// Pupils reads the table by the given columns.
func (t *Table) Pupils(c Columns) (Reading, error) {
	reading := Reading{Columns: c, Doubts: t.doubts(c)}
	for _, r := range t.titles {
		reading.skip(r.line, r.filled()[0], "roster.skip-title", Pupil{Name: nameIn(r, c)})
	}
	enrolment := t.enrolment()
	withID := map[string]Pupil{}
	pupilIn := t.pupilReader(c)
	for _, r := range t.body {
		p := pupilIn(r)
		if scientific.MatchString(p.ID) {
			p.ID = ""
			reading.doubt("roster.doubt-rounded-ids")
		}
		reason := cmp.Or(t.fault(r, p, c), enrolment.reasonToSkip(r))
		earlier, repeated := withID[p.ID]
		if reason == "" && repeated && Fold(earlier.Name) == Fold(p.Name) {
			reason = "roster.skip-repeat"
		}
		if reason != "" {
			reading.skip(r.line, p.Name, reason, p)
			continue
		}
		if enrolment.isUnclear(r) {
			reading.doubt("roster.doubt-status")
		}
		if repeated {
			// Two children share an id by mistake: both are pupils, and the id settles nothing.
			p.ID = ""
			reading.doubt("roster.doubt-ids")
		}
		if p.ID != "" {
			withID[p.ID] = p
		}
		reading.Pupils = append(reading.Pupils, p)
	}
	if len(reading.Pupils) > MostPupils {
		return Reading{}, ErrTooMany
	}
	return reading, nil
}

func tooLong(p Pupil) bool {
	return utf8.RuneCountInString(p.Name) > LongestName || utf8.RuneCountInString(p.ID) > LongestName
}

func (t *Table) fault(r row, p Pupil, c Columns) string {
	switch {
	case t.repeatsHeader(r, c):
		return "roster.skip-header"
	case noLetters.MatchString(p.Name):
		return "roster.skip-no-name"
	case notPupils.has(p.Name) || isFooter(p.Name) || isFooter(r.cell(c.First)) || isFooter(strings.Join(r.filled(), " ")) && notPupils.has(r.filled()[0]):
		return "roster.skip-not-pupil"
	case tooLong(p):
		return "roster.skip-long"
	}
	return ""
}

func isFooter(text string) bool { return footer.MatchString(Fold(text)) }

// repeatsHeader finds the header, or either row of it, at the top of a later page.
func (t *Table) repeatsHeader(r row, c Columns) bool {
	first := r.cell(c.First)
	if !t.hasHeader() || first == "" {
		return false
	}
	if alsoNames.has(first) {
		return slices.Equal(r.cells, t.header.cells) && len(r.filled()) > 1 || nameHeadings().has(r.cell(c.Last))
	}
	return key(first) == key(t.header.cell(c.First)) || nameHeadings().has(first) && headings(r) > 1
}

func (t *Table) doubts(c Columns) (messages []string) {
	if c.First == None {
		return []string{"roster.doubt-names"}
	}
	if t.headerInDoubt {
		messages = append(messages, "roster.doubt-header")
	}
	heading, names := t.header.cell(c.First), t.values(c.First)
	if !lastNameFirst.has(heading) && t.hasLastNamesInCapitals(c) {
		messages = append(messages, "roster.doubt-capitals")
	}
	unused := slices.DeleteFunc(t.unknownNames(), func(column int) bool { return column != c.First+1 && column != c.First-1 })
	switch {
	case !t.hasHeader() && len(t.Choices()) > 1 && c.Last != None:
		messages = append(messages, "roster.doubt-order")
	case c != t.Guess():
		// The teacher has chosen.
	case mostly(names, isCode):
		messages = append(messages, "roster.doubt-columns")
	case !t.hasHeader():
		// There is no heading to doubt.
	case c.Last == None && len(t.allHeaded(lastNames)) > 0 && mostly(names, isOneWord):
		messages = append(messages, "roster.doubt-half-names")
	case !nameHeadings().has(heading):
		messages = append(messages, "roster.doubt-columns")
	case c.Last == None && len(unused) > 0 && mostly(names, isOneWord):
		messages = append(messages, "roster.doubt-last-names")
	case lastNameFirst.has(heading) && !t.hasLastNamesInCapitals(c) && !mostly(names, func(name string) bool { return strings.ContainsAny(name, ",،") }):
		messages = append(messages, "roster.doubt-last-first")
	}
	return messages
}

// isCode reports a value such as 3B, which "Pupil 3" is not.
func isCode(cell string) bool { return isOneWord(cell) && notAName(cell) }

// AsRead returns what a name becomes once it is written in a list and read again.
func AsRead(name string) string {
	return nameIn(row{cells: []string{name}}, Columns{0, None, None, None})
}

func nameIn(r row, c Columns) string {
	var parts []string
	for _, column := range []int{c.First, c.Last, c.SecondLast} {
		parts = append(parts, bullet.ReplaceAllString(unguard(r.cell(column)), ""))
	}
	name := strings.Trim(email.ReplaceAllString(strings.Join(parts, " "), ""), " ,;،؛")
	if pieces := strings.Split(strings.ReplaceAll(name, "،", ","), ","); c.Last == None && len(pieces) > 1 && !suffix.MatchString(strings.TrimSpace(pieces[1])) {
		name = strings.Join(slices.Concat(pieces[1:2], pieces[:1], pieces[2:]), " ")
	}
	return Tidy(name)
}

// unguard takes off what keeps a spreadsheet from reading a cell as a formula or a number.
func unguard(cell string) string {
	if inner, ok := strings.CutPrefix(cell, `="`); ok && strings.Index(inner, `"`) == len(inner)-1 {
		return strings.TrimSuffix(inner, `"`)
	}
	return formulaGuard.ReplaceAllString(cell, "$1$2")
}
