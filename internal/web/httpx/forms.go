package httpx

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/views"
)

// ReadForm parses the form up front, since Echo would turn a body that is too
// large into empty values and no error. An upload stays in memory.
func ReadForm(most int64, tooLarge error, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.ContentLength > most {
			return tooLarge
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, most)
		err := r.ParseForm()
		if err == nil && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			err = r.ParseMultipartForm(most)
		}
		if _, overflowed := errors.AsType[*http.MaxBytesError](err); overflowed {
			return tooLarge
		} else if err != nil {
			return ErrBadRequest
		}
		return next(c)
	}
}

// NeedsConfirmation guards what cannot be undone.
func NeedsConfirmation(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !Ticked(c, "sure") {
			return ErrNotSure
		}
		return next(c)
	}
}

// SamePerson refuses a form, or a page's request for news, that was drawn for someone who is no longer here.
// A request that does not say whom it was drawn for is let through.
func SamePerson(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		who, drawnFor := Who(c), c.FormValue(views.PersonField)
		// A visitor becomes a guest with no name by their first tap, while their other pages stay as they were.
		becameGuest := drawnFor == views.NoPerson && who.Guest.ID != 0 && who.Guest.Name == ""
		if drawnFor == "" || drawnFor == who.person() || becameGuest {
			return next(c)
		}
		if who.Teacher.ID != 0 {
			return SeeOther(c, paths.Teach+"?"+changedHands)
		}
		return SeeOther(c, paths.Home+"?"+changedHands)
	}
}

// changedHands is the query of a page that says who is here now.
const changedHands = "changed-hands"

// Edits compares a posted form with how it was drawn, so that a field which
// was left alone does not undo what someone else has saved since.
type Edits struct{ Drawn, Posted url.Values }

// EditsOf takes a post that does not say how it was drawn to have been drawn from what is stored.
func EditsOf(c echo.Context, stored url.Values) Edits {
	form := Edits{Drawn: stored, Posted: c.Request().Form}
	if form.Posted.Has(views.DrawnField) {
		form.Drawn, _ = url.ParseQuery(form.Posted.Get(views.DrawnField)) // a broken part counts as drawn empty
	}
	return form
}

// Changed reports whether the sender changed a field.
func (e Edits) Changed(field string) bool { return e.Posted.Get(field) != e.Drawn.Get(field) }

// Update stores a field's posted value, if the field was changed.
func Update[T any](form Edits, field string, stored *T, posted T) {
	if form.Changed(field) {
		*stored = posted
	}
}

// StillHere answers a page that has come back into view. Had its person gone, the guards would have led it away.
func StillHere(c echo.Context) error { return c.NoContent(http.StatusNoContent) }
