package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/internal/roster"
	"mancala/tutorial"
	"mancala/views"
)

// refusal is an error that the user is told about.
type refusal struct {
	status      int
	key, detail string
	// wait is how many seconds to wait before trying again, if any.
	wait int
}

func refuse(status int, key string) refusal { return refusal{status: status, key: key} }

func (r refusal) Error() string { return r.key }

func (r refusal) because(cause error) refusal {
	r.detail = cause.Error()
	return r
}

var (
	errBadRequest = refuse(http.StatusBadRequest, "problem.bad-request")
	errTooLarge   = refuse(http.StatusRequestEntityTooLarge, "problem.too-large")
	errNotSure    = refuse(http.StatusUnprocessableEntity, "refused.not-sure")
	errNotFound   = refuse(http.StatusNotFound, "problem.not-found")
)

// refusals maps the other packages' errors to HTTP, once.
var refusals = map[error]refusal{
	db.ErrNotFound:           errNotFound,
	tutorial.ErrNoPuzzle:     errNotFound,
	db.ErrDiskFull:           refuse(http.StatusInsufficientStorage, "problem.disk-full"),
	db.ErrStillInFile:        refuse(http.StatusConflict, "problem.still-in-file"),
	db.ErrFull:               refuse(http.StatusConflict, "problem.device-full"),
	classroom.ErrWrongCode:   refuse(http.StatusNotFound, "refused.code"),
	roster.ErrTooLarge:       refuse(http.StatusRequestEntityTooLarge, "roster.too-large"),
	echo.ErrNotFound:         errNotFound,
	echo.ErrMethodNotAllowed: refuse(http.StatusMethodNotAllowed, "problem.not-found"),
	engine.ErrEmptyPit:       refuse(http.StatusUnprocessableEntity, "problem.empty-pit"),
	engine.ErrNoSuchPit:      refuse(http.StatusUnprocessableEntity, "problem.wrong-side"),
	engine.ErrGameOver:       refuse(http.StatusConflict, "problem.game-over"),
	play.ErrNotYours:         refuse(http.StatusForbidden, "problem.not-yours"),
	play.ErrNotYourTurn:      refuse(http.StatusConflict, "problem.not-your-turn"),
	play.ErrNoExhibit:        errNotFound,
	play.ErrNoUndo:           refuse(http.StatusConflict, "problem.no-undo"),
	play.ErrNoHint:           refuse(http.StatusConflict, "problem.no-hint"),
	play.ErrNoOpponent:       refuse(http.StatusBadRequest, "problem.no-opponent"),
	tutorial.ErrNotOffered:   refuse(http.StatusUnprocessableEntity, "problem.not-offered"),
}

func refusalFor(err error) (refusal, bool) {
	for cause, r := range refusals {
		if errors.Is(err, cause) {
			return r, true
		}
	}
	if wait, ok := errors.AsType[classroom.Wait](err); ok {
		return refusal{status: http.StatusTooManyRequests, key: "problem.wait", wait: wait.Seconds()}, true
	}
	if problem, ok := errors.AsType[locale.Error](err); ok {
		return refuse(http.StatusUnprocessableEntity, problem.Key()), true
	}
	return errors.AsType[refusal](err)
}

func (r refusal) announce(c echo.Context) string {
	if r.wait > 0 {
		c.Response().Header().Set("Retry-After", fmt.Sprint(r.wait))
		return visit(c).Printer.T(r.key, "n", r.wait)
	}
	return visit(c).Printer.T(r.key)
}

// examples show the right form of what was refused.
var examples = map[string]string{"problem.bad-rules": "marble,seeds=4", "problem.bad-position": engine.Marble.Start().String()}

// explain says more, for a grown-up. The exact cause is known only in English.
func (r refusal) explain(words locale.Printer) string {
	if words.Language() == locale.English {
		return r.detail
	}
	if example := examples[r.key]; example != "" {
		return words.T(r.key+"-help", "example", example)
	}
	return ""
}

// again shows a form with the reason that it was refused, if it was, so that nothing typed is lost.
func again(c echo.Context, err error, form templ.Component) error {
	r, expected := refusalFor(err)
	if !expected {
		return showUnless(c, err, form)
	}
	visit(c).Refusal = r.announce(c)
	return render(c, r.status, form)
}

func (s *server) answerError(err error, c echo.Context) {
	if c.Response().Committed || errors.Is(err, context.Canceled) {
		return
	}
	r, expected := refusalFor(err)
	if !expected || errors.Is(err, db.ErrDiskFull) {
		// The route's pattern is logged, since a path can hold a secret.
		s.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	if !expected {
		r = refuse(http.StatusInternalServerError, "problem.server")
	}
	text := r.announce(c)
	page := views.Problem(text, r.explain(visit(c).Printer), cameFrom(c))
	if partial(c) {
		page = views.Notice(text)
		c.Response().Header().Set("HX-Retarget", "#notice")
		c.Response().Header().Set("HX-Reswap", "innerHTML")
		c.Response().Header().Set("HX-Replace-Url", "false")
	}
	if err := render(c, r.status, page); err != nil {
		s.Log.Warn("cannot send an error page", "error", err)
	}
}
