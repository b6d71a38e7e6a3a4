package classroom

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"mancala/db"
	"mancala/internal/roster"
)

// The reasons that a whole school's import is refused.
const (
	ErrPreviewStale     Problem = "school-import.stale"
	ErrClassTooFull     Problem = "school-import.class-too-full"
	ErrYearNeedsAll     Problem = "school-import.year-needs-all"
	ErrYearName         Problem = "school-import.year-name"
	ErrLooksLikeNewOne  Problem = "school-import.many-moves"
	ErrLooksLikeThisOne Problem = "school-import.same-classes"
)

// SchoolImport is a whole school's list, and what an admin has said about it.
type SchoolImport struct {
	List *roster.School
	// NewYear names the year to start, if any. If that year has been started, the list only updates it.
	NewYear string
	Answers Answers
}

// Answers settle what a list leaves open.
type Answers struct {
	// Rows has a choice for a RowQuestion, by its Row. With none, the row is left out.
	Rows map[int]Choice
	// SameNames takes every RowQuestion that IsPlain for the pupil whom it names.
	SameNames bool
	// Teachers has an account's id, or 0 for nobody, by the Name of a ListedTeacher.
	Teachers map[string]int64
}

// YearName tidies the name of a new year, which must have one.
func YearName(typed string) (string, error) {
	name, err := Name(typed)
	if err != nil {
		return "", ErrYearName
	}
	return name, nil
}

// PreviewSchool stores nothing.
func (s *School) PreviewSchool(ctx context.Context, in SchoolImport) (*SchoolPlan, error) {
	roll, err := s.DB.Roll(ctx)
	if err != nil {
		return nil, err
	}
	return planSchool(roll, in, s.DB.Zone())
}

// ConfirmSchool stores a list that was previewed with no answers, and returns what it did. If it would
// now do anything else than that preview showed, it is ErrPreviewStale.
func (s *School) ConfirmSchool(ctx context.Context, in SchoolImport, fingerprint string) (*SchoolPlan, error) {
	return s.importSchool(ctx, func(roll db.Roll) (*SchoolPlan, error) {
		shown, err := planSchool(roll, SchoolImport{List: in.List, NewYear: in.NewYear}, s.DB.Zone())
		if err != nil {
			return nil, err
		}
		if shown.Fingerprint() != fingerprint {
			return nil, ErrPreviewStale
		}
		if !shown.isChangedBy(in.Answers) {
			return shown, nil
		}
		return planSchool(roll, in, s.DB.Zone())
	})
}

// Allowed says which doubtful lists are stored with no preview.
type Allowed struct {
	// ManyMoves is for one that looks like another year's, and starts no year.
	ManyMoves bool
	// SameClasses is for one that looks like this year's, and starts a year.
	SameClasses bool
}

// ImportSchool stores a list that nobody has previewed, and returns what it did.
func (s *School) ImportSchool(ctx context.Context, in SchoolImport, allowed Allowed) (*SchoolPlan, error) {
	return s.importSchool(ctx, func(roll db.Roll) (*SchoolPlan, error) {
		plan, err := planSchool(roll, in, s.DB.Zone())
		if err == nil && plan.LooksLikeANewYear() && !allowed.ManyMoves {
			return nil, ErrLooksLikeNewOne
		}
		if err == nil && plan.looksLikeThisYear() && !allowed.SameClasses {
			return nil, ErrLooksLikeThisOne
		}
		return plan, err
	})
}

// importSchool plans inside the write, so that nothing can change between the two.
func (s *School) importSchool(ctx context.Context, planFor func(db.Roll) (*SchoolPlan, error)) (plan *SchoolPlan, err error) {
	var before []db.RollClass
	err = s.DB.ChangeRoll(ctx, func(roll db.Roll) (_ db.RollChange, err error) {
		before = roll.Classes
		plan, err = planFor(roll)
		if err != nil {
			return db.RollChange{}, err
		}
		return plan.change, nil
	})
	if err != nil {
		return nil, err
	}
	for _, class := range before {
		if !class.Archived && !plan.ChangesNothing() {
			s.Notifier.ClassChanged(class.ID)
		}
	}
	return plan, nil
}

// SchoolDrafts holds the school's list that each admin is previewing, in memory only.
type SchoolDrafts struct{ byTeacher sync.Map }

type schoolDraft struct {
	token string
	in    SchoolImport
}

// Keep holds a list for a while, in place of the admin's last, and returns its token.
func (d *SchoolDrafts) Keep(teacherID int64, in SchoolImport) string {
	token := rand.Text()
	d.byTeacher.Store(teacherID, &schoolDraft{token, in})
	time.AfterFunc(draftLife, func() { d.Drop(teacherID, token) })
	return token
}

// Find returns the list that an admin is previewing.
func (d *SchoolDrafts) Find(teacherID int64, token string) (SchoolImport, error) {
	if draft := d.find(teacherID, token); draft != nil {
		return draft.in, nil
	}
	return SchoolImport{}, ErrDraftGone
}

// Drop forgets a list.
func (d *SchoolDrafts) Drop(teacherID int64, token string) {
	d.byTeacher.CompareAndDelete(teacherID, d.find(teacherID, token))
}

func (d *SchoolDrafts) find(teacherID int64, token string) *schoolDraft {
	kept, _ := d.byTeacher.Load(teacherID)
	if draft, ok := kept.(*schoolDraft); ok && draft.token == token {
		return draft
	}
	return nil
}
