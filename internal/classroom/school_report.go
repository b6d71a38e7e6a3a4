package classroom

import (
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/locale"
)

// ReportSection is one part of what an import does, in words that a page and the command share.
type ReportSection struct {
	// Name is the last part of its messages' keys.
	Name, Title, Detail string
	Lines               []string
}

func reportSection(words locale.Printer, name string, lines []string) ReportSection {
	key := "school-report." + name
	return ReportSection{name, words.T(key, "count", len(lines)), words.T(key + "-detail"), lines}
}

// Totals sums a plan up in a few short phrases.
func (p *SchoolPlan) Totals(words locale.Printer) []string {
	made := 0
	for _, class := range p.Classes {
		if class.IsNew {
			made++
		}
	}
	totals := []string{
		words.T("school-report.made", "count", made),
		words.T("school-report.added", "count", p.count(rowAdded)),
		words.T("school-report.moved", "count", p.count(rowMoves)),
		words.T("school-report.stay", "count", p.count(rowStays)),
	}
	if len(p.leavers) > 0 {
		totals = append(totals, words.T("school-report.leavers", "count", len(p.leavers)))
	}
	if p.StartsYear {
		totals = append(totals, words.T("school-report.ended", "count", len(p.change.Ended)))
	}
	return totals
}

// Warnings says what should be checked before a plan is stored.
func (p *SchoolPlan) Warnings(words locale.Printer) (warnings []string) {
	if p.LooksLikeANewYear() {
		warnings = append(warnings, words.T("school-report.many-moves"))
	}
	if p.looksLikeThisYear() {
		warnings = append(warnings, words.T("school-report.same-classes"))
	}
	if p.NewYear != "" && !p.StartsYear {
		warnings = append(warnings, words.T("school-report.started-already", "name", p.NewYear))
	}
	for _, name := range p.secondClasses() {
		warnings = append(warnings, words.T("school-report.second-class", "name", name))
	}
	for _, doubt := range p.List.Doubts {
		warnings = append(warnings, words.T(doubt))
	}
	if p.List.Sheet != "" {
		warnings = append(warnings, words.T("roster.sheet", "sheet", p.List.Sheet))
	}
	if p.List.Hidden > 0 {
		warnings = append(warnings, words.T("roster.hidden", "n", p.List.Hidden))
	}
	return warnings
}

// Report lists who and what a plan touches, the gravest first. It has no empty section, and shows nobody's work.
func (p *SchoolPlan) Report(words locale.Printer) (sections []ReportSection) {
	lines := p.rowLines(words)
	for _, class := range p.Classes {
		if len(class.Teachers) == 0 {
			lines["untaught"] = append(lines["untaught"], class.Name)
		}
		// Every teacher of a new class is new to it, and is shown beside it.
		if !class.IsNew {
			lines["joining"] = append(lines["joining"], teacherLines(words, class.joining, class.Name)...)
		}
		lines["kept-off"] = append(lines["kept-off"], teacherLines(words, class.keptOff, class.Name)...)
		if class.Archived {
			lines["closed"] = append(lines["closed"], class.Name)
		}
	}
	lines["ended"], lines["unlisted"] = classNames(words, p.change.Ended), classNames(words, p.unlisted)
	lines["leavers"] = pupilLines(words, p.leavers)
	for _, skip := range p.List.Skipped {
		lines["skipped"] = append(lines["skipped"], words.T("roster.skipped-row", "line", skip.Line, "text", skip.Text, "reason", words.T(skip.Reason)))
	}
	for _, name := range []string{"leavers", "untaught", "joining", "kept-off", "closed", "renamed", "same-id", "removed", "repeats", "ended", "moved", "added", "several", "unlisted", "skipped"} {
		if len(lines[name]) > 0 {
			sections = append(sections, reportSection(words, name, lines[name]))
		}
	}
	return sections
}

func teacherLines(words locale.Printer, usernames []string, class string) (lines []string) {
	for _, name := range usernames {
		lines = append(lines, words.T("school-report.in-class", "name", name, "class", class))
	}
	return lines
}

// rowLines has the lines about the list's pupils, by the name of their section.
func (p *SchoolPlan) rowLines(words locale.Printer) map[string][]string {
	lines := map[string][]string{}
	sectionOf := map[outcome]string{rowAdded: "added", rowStaysRemoved: "removed", rowRepeats: "repeats"}
	for _, row := range p.rows {
		who := withID(words, row.Name, row.ID)
		note := func(section string) {
			lines[section] = append(lines[section], words.T("school-report.in-class", "name", who, "class", row.class.Name))
		}
		if section, listed := sectionOf[row.outcome]; listed {
			note(section)
		}
		if row.SharesID {
			note("same-id")
		}
		if len(row.Classes) > 1 && (row.outcome == rowAdded || row.outcome == rowMoves) {
			note("several")
		}
		if row.outcome == rowMoves {
			lines["moved"] = append(lines["moved"], words.T("school-report.move", "name", who, "from", row.match.ClassName, "class", row.class.Name))
		}
		if row.match != nil && !sameName(row.who, row.match.who) {
			lines["renamed"] = append(lines["renamed"], words.T("school-report.known-as", "name", who, "other", row.match.Name))
		}
	}
	return lines
}

// Leavers lists the pupils whom a year left in its archived classes.
func Leavers(words locale.Printer, year db.SchoolYear) ReportSection {
	section := reportSection(words, "leavers", pupilLines(words, year.Leavers))
	section.Title = words.T("school-report.not-returned", "count", len(year.Leavers))
	return section
}

// inOrderOf is the context in which names sort as the printer's readers would.
func inOrderOf(words locale.Printer) context.Context {
	return db.ForReaderOf(context.Background(), words.Language())
}

func classNames(words locale.Printer, classes []db.RollClass) (names []string) {
	for _, class := range classes {
		names = append(names, class.Name)
	}
	db.SortForReader(inOrderOf(words), names, func(name string) string { return name })
	return names
}

func pupilLines(words locale.Printer, pupils []db.Candidate) (lines []string) {
	pupils = slices.Clone(pupils)
	db.SortForReader(inOrderOf(words), pupils, func(p db.Candidate) string { return p.Name })
	db.SortForReader(inOrderOf(words), pupils, func(p db.Candidate) string { return p.ClassName })
	for _, pupil := range pupils {
		lines = append(lines, PupilAndClass(words, pupil))
	}
	return lines
}

// PupilAndClass names a stored pupil, with their school id and their class.
func PupilAndClass(words locale.Printer, p db.Candidate) string {
	return words.T("school-report.in-class", "name", withID(words, FullName(p.Pupil), p.SchoolID), "class", p.ClassName)
}

// Listed names a question's row, with its school id and its class.
func (q RowQuestion) Listed(words locale.Printer) string {
	return words.T("school-report.in-class", "name", withID(words, q.Name, q.ID), "class", q.Class)
}

func withID(words locale.Printer, name, id string) string {
	return words.Divided(words.Name(name), words.Name(id))
}
