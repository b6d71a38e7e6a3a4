package views

import (
	"context"
	"net/url"
	"strconv"
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/upkeep"
)

// Visit is what every page knows about its request.
type Visit struct {
	Printer locale.Printer
	Path    string
	// Page is the link to the page on screen, which for an action is where it came from.
	Page string
	// Speech is the teacher's setting for reading aloud. The child can switch it.
	Speech string
	// Voice names the voice that the teacher chose, if any.
	Voice string
	// Partial asks for a page's stage alone, to replace the one on screen.
	Partial bool
	// Acted is set when that stage answers an action.
	Acted bool
	// Me is the learner, as other children may see them. A guest may have no name or avatar.
	Me db.Learner
	// Pupil is set for a learner in a class, and HasClass on a device that one has used.
	Pupil, HasClass bool
	// HasTeacher is set on a learner's page when a teacher, and no pupil, has signed in on the device. It grants nothing.
	HasTeacher bool
	// Call is the pause, question or game that awaits a pupil. It is set only for a whole page.
	Call classroom.Interruption
	// Teacher is set on a teacher's pages only.
	Teacher db.Teacher
	// SchoolAccount is the teacher's, and is set on their account's page only.
	SchoolAccount db.SchoolAccount
	// Issuer is the address of the school's sign-in provider, if it has one.
	Issuer string
	// Done is the key of a message about the action that led here, and Refusal says why one failed.
	Done, Refusal string
	// Refused is the key of a message about an action that led here without being done.
	Refused string
	Demo    bool
	// ChangedHands is set on the page that takes the place of one which was drawn for someone else.
	ChangedHands bool
	// Unidentified is set on an error page for a request that never got as far as finding who is asking.
	Unidentified bool
	// Drawn holds the values that a form showed at first, when it is shown again after a refusal.
	Drawn *url.Values
	// Zone is the school's time zone. With none, a time is shown in its own.
	Zone *time.Location
	// Health is set on an admin's pages, and WantsZone there too until the school has a time zone.
	Health    *upkeep.Health
	WantsZone bool
	// Expiring lists the classes that the page warns will soon be erased. Expiry is that of the page's own class, if it has one.
	Expiring *[]classroom.Expiry
	Expiry   *classroom.Expiry
}

// NoPerson is a visitor who has stored nothing yet.
const NoPerson = "0"

// Person names whom a page is drawn for: its teacher, or else its learner.
func (v Visit) Person() string {
	if v.Teacher.ID != 0 {
		return "t" + strconv.FormatInt(v.Teacher.ID, 10)
	}
	return strconv.FormatInt(v.Me.ID, 10)
}

type visitKey struct{}

// Context returns the context to render pages in.
func (v Visit) Context(ctx context.Context) context.Context {
	return context.WithValue(ctx, visitKey{}, &v)
}

func visit(ctx context.Context) *Visit { return ctx.Value(visitKey{}).(*Visit) }
