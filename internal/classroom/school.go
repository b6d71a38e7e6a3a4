// Package classroom runs teachers' accounts, their classes, pupils' sign-in and the reports.
package classroom

import (
	"sync"

	"mancala/db"
	"mancala/internal/live"
	"mancala/internal/play"
	"mancala/tutorial"
)

// School is every class on the server. What it keeps in memory, the count of
// wrong guesses and the lists being previewed, is safe to lose in a restart.
type School struct {
	DB     *db.DB
	Course *tutorial.Course
	Games  play.Games
	// Notifier is needed wherever pages are served.
	Notifier *live.Notifier

	guesses guessBook
	drafts  sync.Map // of a teacher's id to their *Draft
	// caughtUp maps a pupil's id to the overdue puzzle assignments that they were last seen to have done, all of them.
	caughtUp sync.Map
}

// Lessons returns the service for the school's pupils' lessons.
func (s *School) Lessons() play.Lessons { return play.Lessons{DB: s.DB, Course: s.Course} }

// Problem is a refusal of what someone typed.
type Problem string

func (p Problem) Error() string { return string(p) }

// Key names the message.
func (p Problem) Key() string { return string(p) }

// The reasons that an entry is refused.
const (
	ErrBadUsername    Problem = "refused.username"
	ErrUsernameTaken  Problem = "refused.username-taken"
	ErrBadPassword    Problem = "refused.password"
	ErrWrongPassword  Problem = "refused.wrong-password"
	ErrNotOwnPassword Problem = "refused.not-your-password"
	ErrNoTeacher      Problem = "refused.no-teacher"
	ErrLastTeacher    Problem = "refused.last-teacher"
	ErrBadName        Problem = "refused.name"
	ErrBadDate        Problem = "refused.date"
	ErrWrongCode      Problem = "refused.code"
	ErrWrongPictures  Problem = "refused.pictures"
	ErrNobodyHere     Problem = "refused.nobody-here"
	ErrTooFewHere     Problem = "refused.too-few-here"
	ErrRoomChanged    Problem = "refused.room-changed"
	ErrQuestionOpen   Problem = "refused.question-open"
	ErrAllMet         Problem = "refused.all-met"
	ErrDraftGone      Problem = "refused.draft-gone"
)
