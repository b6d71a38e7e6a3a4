package classroom

import (
	"cmp"
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/roster"
)

// The reasons that the choices in a preview are refused.
const (
	ErrChosenTwice Problem = "preview.chosen-twice"
	ErrChosenGone  Problem = "preview.chosen-gone"
)

// Decision is a list as the teacher confirmed it.
type Decision struct {
	List []roster.Pupil
	// Choices has one for each of List.
	Choices []Choice
	// MoveAll brings in each pupil of another class whose row would be added.
	MoveAll bool
	// Seen is how many pupils the class had in the preview, removed ones too.
	Seen int
}

// Import adds a list's new pupils, and brings back any that were removed.
// Others gives the places on the list of names that are other children than
// the pupils they match, among the first so many seen.
func (s *School) Import(ctx context.Context, classID int64, list []roster.Pupil, others []int, seen int) error {
	d := Decision{List: list, Choices: make([]Choice, len(list)), Seen: seen}
	for i := range list {
		if slices.Contains(others, i) {
			d.Choices[i] = AddRow
		}
	}
	const noTeacher = 0
	return s.ImportAsChosen(ctx, noTeacher, classID, d)
}

// ImportAsChosen does with each row of a list what the teacher chose.
func (s *School) ImportAsChosen(ctx context.Context, teacherID, classID int64, d Decision) error {
	d.List = slices.Clone(d.List)
	for i, listed := range d.List {
		name, err := Name(listed.Name)
		if err != nil || len(listed.ID) > 4*roster.LongestName {
			return ErrBadName
		}
		d.List[i] = roster.Pupil{Name: name, ID: roster.Tidy(listed.ID)}
	}
	if len(d.List) > roster.MostPupils {
		return roster.ErrTooMany
	}
	return s.DB.Enrol(ctx, teacherID, classID, func(candidates []db.Candidate) ([]db.Candidate, error) {
		return enrol(classID, candidates, d.entries(classID, candidates))
	})
}

// entries settles the choice for every row, against the class as it is now.
func (d Decision) entries(classID int64, candidates []db.Candidate) []Entry {
	entries := match(classID, candidates, d.List)
	for i, entry := range entries {
		entries[i].Choice = cmp.Or(d.Choices[i], entry.proposal(classID))
	}
	for i, entry := range entries {
		if d.MoveAll && entry.Choice == AddRow && entry.IsElsewhere(classID) && !isChosen(entries, entry.Match.Pupil) {
			entries[i].Choice = ChoiceOf(entry.Match.Pupil)
		}
	}
	d.dropAlreadyAdded(classID, candidates, entries)
	return entries
}

func isChosen(entries []Entry, p db.Pupil) bool {
	choice := ChoiceOf(p)
	return slices.ContainsFunc(entries, func(e Entry) bool { return e.Choice == choice })
}

// dropAlreadyAdded skips each new row that has joined the class since the
// preview, so that a form sent twice, or by two teachers, adds nobody twice.
func (d Decision) dropAlreadyAdded(classID int64, candidates []db.Candidate, entries []Entry) {
	class := slices.DeleteFunc(slices.Clone(candidates), func(c db.Candidate) bool { return c.ClassID != classID })
	if len(class) == d.Seen {
		return
	}
	since := class[min(max(0, d.Seen), len(class)):]
	if d.MoveAll {
		// A pupil who is moved in keeps their old place in the order.
		since = class
	}
	since = slices.DeleteFunc(since, func(c db.Candidate) bool { return isChosen(entries, c.Pupil) })
	var places []int
	var added []roster.Pupil
	for i, entry := range entries {
		if entry.Choice == AddRow {
			places = append(places, i)
			added = append(added, entry.Pupil)
		}
	}
	for i, again := range match(classID, since, added) {
		if again.Match != nil && again.Likeness == Same && !again.Match.Removed {
			entries[places[i]].Choice = SkipRow
		}
	}
}

// enrol returns the pupils that a list adds to a class, or changes.
func enrol(classID int64, candidates []db.Candidate, entries []Entry) (changed []db.Candidate, err error) {
	r := registerOf(classOf(candidates, classID))
	byChoice, used := map[Choice]db.Candidate{}, map[Choice]bool{}
	for _, c := range candidates {
		byChoice[ChoiceOf(c.Pupil)] = c
	}
	for _, entry := range entries {
		chosen, exists := byChoice[entry.Choice]
		switch {
		case entry.Choice == SkipRow:
		case entry.Choice == AddRow:
			// The check below covers a class that is too full.
			p, _ := r.admit(db.Pupil{Learner: db.Learner{Name: entry.Name}, SchoolID: entry.ID,
				Pictures: newPictures(), Card: newCode(longCodeLength)})
			changed = append(changed, db.Candidate{Pupil: p})
		case !exists:
			return nil, ErrChosenGone
		case used[entry.Choice]:
			return nil, ErrChosenTwice
		default:
			used[entry.Choice] = true
			updated := r.readmit(classID, chosen, entry.Pupil)
			if entry.ID != "" && givesIDToAnother(entries, entry, chosen.SchoolID) {
				updated.SchoolID = entry.ID
			}
			if updated.Pupil != chosen.Pupil || len(updated.Aliases) > len(chosen.Aliases) {
				changed = append(changed, updated)
			}
		}
	}
	if r.size > roster.MostPupils {
		return nil, roster.ErrTooMany
	}
	return changed, nil
}

// givesIDToAnother reports whether a list has been numbered afresh, so that a pupil's old id is now another row's.
func givesIDToAnother(entries []Entry, own Entry, oldID string) bool {
	return oldID != "" && oldID != own.ID && slices.ContainsFunc(entries, func(other Entry) bool { return other.ID == oldID && other.Choice != SkipRow })
}

// readmit puts a known pupil in the class, and notes how the list names them if that is news.
func (r *register) readmit(classID int64, c db.Candidate, listed roster.Pupil) db.Candidate {
	if c.ClassID != classID {
		c.ClassID, c.Namesake = classID, 1
		c.Pupil, _ = r.admit(c.Pupil) // enrol checks the size
	}
	if c.Removed {
		c.Removed = false
		r.size++
	}
	c.SchoolID = cmp.Or(c.SchoolID, listed.ID)
	if !sameName(identityOfRow(listed), identityOfPupil(c)) {
		c.Aliases = append(slices.Clone(c.Aliases), db.Alias{Name: listed.Name, SchoolID: listed.ID})
	}
	return c
}
