package classroom

import (
	"context"
	"slices"
	"strconv"

	"mancala/db"
	"mancala/internal/roster"
)

// Likeness is how sure it is that a row and a pupil are one child.
type Likeness int

// The teacher is asked to check a match that is less than Same. A Possible one is not made unless they say so.
const (
	Same Likeness = iota
	Likely
	Possible
)

// Choice is what to do with a row: one of these, or a pupil's id. Empty leaves it to the match.
type Choice string

// The choices that name no pupil.
const (
	AddRow  Choice = "new"
	SkipRow Choice = "skip"
)

// ChoiceOf says that a row is a pupil.
func ChoiceOf(p db.Pupil) Choice { return Choice(strconv.FormatInt(p.ID, 10)) }

// Entry is a name on a list, the pupil whom it seems to be, if any, and what will be done with it.
type Entry struct {
	roster.Pupil
	Match    *db.Candidate
	Likeness Likeness
	Choice   Choice
	// HasTheirID is set if the row has the school id of a Match in another class, and that is no row number.
	HasTheirID bool
}

// IsElsewhere reports a match in another of the teacher's classes, who was never in this one, and may be only a namesake.
func (e Entry) IsElsewhere(classID int64) bool {
	return e.Match != nil && e.Match.ClassID != classID && !e.Match.Left && !e.HasTheirID
}

// proposal moves a pupil only by their school id, and never one who has left this class.
func (e Entry) proposal(classID int64) Choice {
	switch {
	case e.Match == nil || e.Likeness == Possible || e.IsElsewhere(classID):
		return AddRow
	case e.Match.Left:
		return SkipRow
	}
	return ChoiceOf(e.Match.Pupil)
}

// Plan is what importing a list would do.
type Plan struct {
	Entries []Entry
	// Class has removed pupils too.
	Class []db.Pupil
	// Skipped holds what the teacher has chosen for the rows that the reading skipped, by their place among those.
	Skipped []Choice
	// MoveAll is whether the teacher has asked to move the matches in other classes here.
	MoveAll bool
}

// Preview stores nothing.
func (s *School) Preview(ctx context.Context, teacherID, classID int64, list []roster.Pupil) (Plan, error) {
	candidates, err := s.DB.Candidates(ctx, teacherID, classID)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{Entries: match(classID, candidates, list), Class: classOf(candidates, classID)}
	for i, entry := range plan.Entries {
		plan.Entries[i].Choice = entry.proposal(classID)
	}
	_, err = enrol(classID, candidates, plan.Entries)
	return plan, err
}

func classOf(candidates []db.Candidate, classID int64) (class []db.Pupil) {
	for _, c := range candidates {
		if c.ClassID == classID {
			class = append(class, c.Pupil)
		}
	}
	return class
}

// PupilIn finds a pupil by their id.
func PupilIn(pupils []db.Pupil, id int64) (db.Pupil, bool) {
	i := slices.IndexFunc(pupils, func(p db.Pupil) bool { return p.ID == id })
	if i < 0 {
		return db.Pupil{}, false
	}
	return pupils[i], true
}
