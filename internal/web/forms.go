package web

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"mancala/views"
)

// samePerson refuses a form, or a page's request for news, that was drawn for someone who is no longer here.
// A request that does not say whom it was drawn for is let through.
func samePerson(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		v, drawnFor := visit(c), c.FormValue(views.PersonField)
		// A visitor becomes a guest with no name by their first tap, while their other pages stay as they were.
		becameGuest := drawnFor == views.NoPerson && !v.Pupil && v.Me.Name == "" && v.Teacher.ID == 0
		if drawnFor == "" || drawnFor == v.Person() || becameGuest {
			return next(c)
		}
		if v.Teacher.ID != 0 {
			return seeOther(c, "/teach?"+changedHands)
		}
		return seeOther(c, "/?"+changedHands)
	}
}

// changedHands is the query of a page that says who is here now.
const changedHands = "changed-hands"

// edits compares a posted form with how it was drawn, so that a field which
// was left alone does not undo what someone else has saved since.
type edits struct{ drawn, posted url.Values }

// editsOf takes a post that does not say how it was drawn to have been drawn from what is stored.
func editsOf(c echo.Context, stored url.Values) edits {
	form := edits{drawn: stored, posted: c.Request().Form}
	if form.posted.Has(views.DrawnField) {
		form.drawn, _ = url.ParseQuery(form.posted.Get(views.DrawnField)) // a broken part counts as drawn empty
	}
	return form
}

func (e edits) changed(field string) bool { return e.posted.Get(field) != e.drawn.Get(field) }

// update stores a field's posted value, if the field was changed.
func update[T any](form edits, field string, stored *T, posted T) {
	if form.changed(field) {
		*stored = posted
	}
}

// stillHere answers a page that has come back into view. Had its person gone, the guards would have led it away.
func stillHere(c echo.Context) error { return c.NoContent(http.StatusNoContent) }
