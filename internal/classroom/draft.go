package classroom

import (
	"crypto/rand"
	"time"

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
