package httpx

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

// Identity is who is asking. At most one of its fields is set; with none, it is a visitor who has stored nothing yet.
type Identity struct {
	Guest   db.Learner
	Pupil   db.Pupil
	Teacher db.Teacher
}

// Who returns the identity that the route's guards found.
func Who(c echo.Context) Identity {
	who, _ := c.Get("identity").(Identity)
	return who
}

// SetWho says who is asking, for the rest of the request.
func SetWho(c echo.Context, who Identity) { c.Set("identity", who) }

// IsPupil reports whether this is a learner in a class.
func (who Identity) IsPupil() bool { return who.Pupil.ID != 0 }

// LearnerID is the pupil's or the guest's, or 0.
func (who Identity) LearnerID() int64 { return cmp.Or(who.Pupil.ID, who.Guest.ID) }

// describeIn tells a page only what other children may see of a learner.
func (who Identity) describeIn(v *views.Visit) {
	v.Me = who.Guest
	v.Pupil = who.IsPupil()
	v.Teacher = who.Teacher
	if who.IsPupil() {
		v.Me = db.Learner{ID: who.Pupil.ID, Name: classroom.ShortName(who.Pupil), Avatar: who.Pupil.Avatar, Look: who.Pupil.Look}
	}
}

func (who Identity) person() string {
	return views.Visit{Me: db.Learner{ID: who.LearnerID()}, Teacher: who.Teacher}.Person()
}

// Class returns the class that a teacher's route is about.
func Class(c echo.Context) views.Class { return c.Get("class").(views.Class) }

// SetClass is for the guard that has checked that the class is the teacher's.
func SetClass(c echo.Context, class views.Class) {
	c.Set("class", class)
	// The projector speaks in the class's voice too.
	Visit(c).Voice = class.Voice
}

// Pupil returns the pupil that a teacher's route is about.
func Pupil(c echo.Context) db.Pupil { return c.Get("pupil").(db.Pupil) }

// SetPupil is for the guard that has checked that the pupil is the teacher's.
func SetPupil(c echo.Context, pupil db.Pupil) { c.Set("pupil", pupil) }

// EnsureLearner returns the request's learner. It makes a visitor a guest, just before their first write.
type EnsureLearner func(echo.Context) (learnerID int64, err error)
