package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"mancala/db"
	"mancala/internal/roster"
)

const draftLife = time.Hour

// Draft is a list that a teacher is previewing. It is held in memory only.
type Draft struct {
	Token string
	*roster.Table
}

// KeepDraft holds a list for a while, in place of the teacher's last.
func (s *School) KeepDraft(teacherID int64, table *roster.Table) *Draft {
	draft := &Draft{rand.Text(), table}
	s.drafts.Store(teacherID, draft)
	token := draft.Token // the timer must not keep a replaced table alive
	time.AfterFunc(draftLife, func() { s.DropDraft(teacherID, token) })
	return draft
}

// Draft returns the list that a teacher is previewing.
func (s *School) Draft(teacherID int64, token string) (*Draft, error) {
	kept, _ := s.drafts.Load(teacherID)
	if draft, ok := kept.(*Draft); ok && draft.Token == token {
		return draft, nil
	}
	return nil, ErrDraftGone
}

// DropDraft forgets a list.
func (s *School) DropDraft(teacherID int64, token string) {
	if draft, err := s.Draft(teacherID, token); err == nil {
		s.drafts.CompareAndDelete(teacherID, draft)
	}
}

// Entry is a name on a list, and the pupil whom it already is, if any.
type Entry struct {
	roster.Pupil
	Known *db.Pupil
}

// match pairs each name with at most one pupil: by school id, then by name
// where no two ids disagree. So two Sams on a list are two pupils.
func match(class []db.Pupil, list []roster.Pupil) []Entry {
	entries, taken := make([]Entry, len(list)), make([]bool, len(class))
	folded := make([]string, len(class))
	for i, p := range class {
		folded[i] = roster.Fold(p.Name)
	}
	pair := func(same func(listed roster.Pupil, name string, i int) bool) {
		for at, listed := range list {
			entries[at].Pupil = listed
			name := roster.Fold(listed.Name)
			for i := 0; i < len(class) && entries[at].Known == nil; i++ {
				if !taken[i] && same(listed, name, i) {
					entries[at].Known, taken[i] = &class[i], true
				}
			}
		}
	}
	// Ids that are only row numbers can fall on another child, so an id needs a word of the name too.
	pair(func(listed roster.Pupil, name string, i int) bool {
		return listed.ID != "" && listed.ID == class[i].SchoolID && shareAWord(name, folded[i])
	})
	for _, removed := range []bool{false, true} {
		pair(func(listed roster.Pupil, name string, i int) bool {
			return class[i].Removed == removed && name == folded[i] && (listed.ID == "" || class[i].SchoolID == "")
		})
	}
	return entries
}

func shareAWord(a, b string) bool {
	return slices.ContainsFunc(strings.Fields(a), func(word string) bool { return slices.Contains(strings.Fields(b), word) })
}

// Plan is what importing a list would do.
type Plan struct {
	Entries []Entry
	// Seen is how many pupils the class had, removed ones too.
	Seen int
}

// Preview stores nothing.
func (s *School) Preview(ctx context.Context, classID int64, list []roster.Pupil) (Plan, error) {
	class, err := s.DB.Pupils(ctx, classID)
	if err != nil {
		return Plan{}, err
	}
	plan := Plan{match(class, list), len(class)}
	_, err = enrol(class, plan.Entries)
	return plan, err
}

// Import adds a list's new pupils, and brings back any that were removed.
// Others gives the places on the list of names that the teacher says are
// other children than the pupils they match. It counts only while the class is
// as it was seen, so that a form sent twice adds nobody twice.
func (s *School) Import(ctx context.Context, classID int64, list []roster.Pupil, others []int, seen int) error {
	for i, listed := range list {
		name, err := Name(listed.Name)
		if err != nil || len(listed.ID) > 4*roster.LongestName {
			return ErrBadName
		}
		list[i] = roster.Pupil{Name: name, ID: roster.Tidy(listed.ID)}
	}
	if len(list) > roster.MostPupils {
		return roster.ErrTooMany
	}
	return s.DB.ChangePupils(ctx, classID, func(class []db.Pupil) ([]db.Pupil, error) {
		entries := match(class, list)
		for i := range entries {
			if len(class) == seen && slices.Contains(others, i) {
				entries[i].Known = nil
			}
		}
		return enrol(class, entries)
	})
}

func enrol(class []db.Pupil, entries []Entry) (changed []db.Pupil, err error) {
	r := registerOf(class)
	for _, entry := range entries {
		if entry.Known == nil {
			// The check below covers a class that is too full.
			p, _ := r.admit(db.Pupil{Learner: db.Learner{Name: entry.Name}, SchoolID: entry.ID,
				Pictures: newPictures(), Card: newCode(longCodeLength)})
			changed = append(changed, p)
		} else if p := *entry.Known; p.Removed || p.SchoolID == "" && entry.ID != "" {
			if p.Removed {
				r.size++
			}
			p.Removed, p.SchoolID = false, cmp.Or(p.SchoolID, entry.ID)
			changed = append(changed, p)
		}
	}
	if r.size > roster.MostPupils {
		return nil, roster.ErrTooMany
	}
	return changed, nil
}
