package views

import (
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/roster"
)

// largestClassOffered is the most pupils that every row offers. In a larger
// class a row offers only those whom no row has matched, or the page would be megabytes.
const largestClassOffered = 60

// preview is a class list, and what importing it would do.
type preview struct {
	classroom.Plan
	class   Class
	draft   *classroom.Draft
	reading roster.Reading
	// offered are the pupils that any row can be matched to.
	offered []db.Pupil

	added, known, moving, left, unsure, elsewhere int
}

func newPreview(ctx context.Context, c Class, draft *classroom.Draft, reading roster.Reading, plan classroom.Plan) preview {
	p := preview{Plan: plan, class: c, draft: draft, reading: reading}
	matched := map[int64]bool{}
	for _, entry := range plan.Entries {
		p.count(entry)
		if entry.Match != nil && entry.Likeness == classroom.Same {
			matched[entry.Match.ID] = true
		}
	}
	p.offered = slices.DeleteFunc(slices.Clone(plan.Class), func(pupil db.Pupil) bool {
		return len(plan.Class) > largestClassOffered && matched[pupil.ID]
	})
	db.SortForReader(ctx, p.offered, classroom.FullName)
	return p
}

func (p *preview) count(entry classroom.Entry) {
	switch {
	case entry.Choice == classroom.SkipRow && entry.Match != nil && entry.Match.Left:
		p.left++
	case entry.Choice == classroom.SkipRow:
	case entry.Choice == classroom.AddRow || entry.Match != nil && entry.Match.Removed:
		p.added++
	case entry.Match != nil && entry.Match.ClassID != p.class.ID && entry.Choice == classroom.ChoiceOf(entry.Match.Pupil):
		p.moving++
	default:
		p.known++
	}
	if entry.Likeness != classroom.Same {
		p.unsure++
	}
	if entry.IsElsewhere(p.class.ID) {
		p.elsewhere++
	}
}

// skippedEntry is a row that the reading left out, with what the teacher has chosen for it.
func (p preview) skippedEntry(place int) classroom.Entry {
	entry := classroom.Entry{Pupil: p.reading.Skipped[place].Pupil, Choice: classroom.SkipRow}
	if place < len(p.Skipped) && p.Skipped[place] != "" {
		entry.Choice = p.Skipped[place]
	}
	return entry
}

// matchLabel says what choosing a row's own match does.
func (p preview) matchLabel(ctx context.Context, match *db.Candidate) string {
	name := classroom.FullName(match.Pupil)
	switch {
	case match.ClassID != p.class.ID:
		return t(ctx, "preview.move-here", "class", match.ClassName)
	case match.Removed:
		return t(ctx, "import.returning", "name", name)
	}
	return t(ctx, "import.known", "name", name)
}

// remark says why a row deserves a look, if it does.
func (p preview) remark(ctx context.Context, entry classroom.Entry) string {
	switch {
	case entry.Match == nil:
		return ""
	case entry.Match.Left:
		return t(ctx, "preview.left", "class", entry.Match.ClassName, "name", nameAndID(ctx, entry.Match.Pupil))
	case entry.IsElsewhere(p.class.ID):
		return t(ctx, "preview.elsewhere", "class", entry.Match.ClassName, "name", nameAndID(ctx, entry.Match.Pupil))
	case entry.Likeness != classroom.Same:
		return t(ctx, "preview.unsure", "name", nameAndID(ctx, entry.Match.Pupil))
	case roster.Fold(entry.Name) != roster.Fold(entry.Match.Name):
		// A phone cuts the name short in the select.
		return nameAndID(ctx, entry.Match.Pupil)
	}
	return ""
}

// shownColumn is the value that a column's select has until it is changed. It offers no empty column.
func shownColumn(column int, choices []int) int {
	if slices.Contains(choices, column) {
		return column
	}
	return roster.None
}
