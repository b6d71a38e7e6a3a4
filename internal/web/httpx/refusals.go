package httpx

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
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

// Refusal is an error that the user is told about.
type Refusal struct {
	status int
	key    string
	cause  error
	// wait is how many seconds to wait before trying again, if any.
	wait int
}

// Refuse makes a refusal from a status and a message's key.
func Refuse(status int, key string) Refusal { return Refusal{status: status, key: key} }

func (r Refusal) Error() string { return r.key }

// Because adds the exact cause, for a grown-up.
func (r Refusal) Because(cause error) Refusal {
	r.cause = cause
	return r
}

// The commonest refusals.
var (
	ErrBadRequest = Refuse(http.StatusBadRequest, "problem.bad-request")
	ErrTooLarge   = Refuse(http.StatusRequestEntityTooLarge, "problem.too-large")
	ErrNotSure    = Refuse(http.StatusUnprocessableEntity, "refused.not-sure")
	ErrNotFound   = Refuse(http.StatusNotFound, "problem.not-found")
)

// refusals maps the other packages' errors to HTTP, once. An error with several causes gets the first that it matches.
var refusals = []struct {
	cause   error
	refusal Refusal
}{
	{db.ErrDiskFull, Refuse(http.StatusInsufficientStorage, "problem.disk-full")},
	{db.ErrStillInFile, Refuse(http.StatusConflict, "problem.still-in-file")},
	{db.ErrDisabled, Refuse(http.StatusForbidden, "refused.disabled")},
	{db.ErrNotAdmin, Refuse(http.StatusForbidden, "refused.admin-only")},
	{db.ErrLastAdmin, Refuse(http.StatusConflict, "refused.last-admin")},
	{db.ErrNoHeir, Refuse(http.StatusUnprocessableEntity, "refused.no-heir")},
	{db.ErrNotFound, ErrNotFound},
	{tutorial.ErrNoPuzzle, ErrNotFound},
	{db.ErrFull, Refuse(http.StatusConflict, "problem.device-full")},
	{classroom.ErrWrongCode, Refuse(http.StatusNotFound, "refused.code")},
	{roster.ErrTooLarge, Refuse(http.StatusRequestEntityTooLarge, "roster.too-large")},
	{roster.ErrSchoolTooLarge, Refuse(http.StatusRequestEntityTooLarge, roster.ErrSchoolTooLarge.Key())},
	{echo.ErrNotFound, ErrNotFound},
	{echo.ErrMethodNotAllowed, Refuse(http.StatusMethodNotAllowed, "problem.not-found")},
	{engine.ErrEmptyPit, Refuse(http.StatusUnprocessableEntity, "problem.empty-pit")},
	{engine.ErrNotInThisGame, Refuse(http.StatusBadRequest, "problem.not-in-oware")},
	{engine.ErrMustFeed, Refuse(http.StatusUnprocessableEntity, "problem.must-feed")},
	{engine.ErrNoSuchPit, Refuse(http.StatusUnprocessableEntity, "problem.wrong-side")},
	{engine.ErrGameOver, Refuse(http.StatusConflict, "problem.game-over")},
	{play.ErrNotYours, Refuse(http.StatusForbidden, "problem.not-yours")},
	{play.ErrNotYourTurn, Refuse(http.StatusConflict, "problem.not-your-turn")},
	{play.ErrNoSlide, ErrNotFound},
	{play.ErrNotInGame, Refuse(http.StatusNotFound, "problem.not-in-game")},
	{play.ErrNoUndo, Refuse(http.StatusConflict, "problem.no-undo")},
	{play.ErrNoHint, Refuse(http.StatusConflict, "problem.no-hint")},
	{play.ErrLocked, Refuse(http.StatusConflict, "problem.locked")},
	{play.ErrNoOpponent, Refuse(http.StatusBadRequest, "problem.no-opponent")},
	{tutorial.ErrNotOffered, Refuse(http.StatusUnprocessableEntity, "problem.not-offered")},
}

func refusalFor(err error) (Refusal, bool) {
	for _, known := range refusals {
		if errors.Is(err, known.cause) {
			return known.refusal, true
		}
	}
	if wait, ok := errors.AsType[classroom.Wait](err); ok {
		return Refusal{status: http.StatusTooManyRequests, key: "problem.wait", wait: wait.Seconds()}, true
	}
	if problem, ok := errors.AsType[locale.Error](err); ok {
		return Refuse(http.StatusUnprocessableEntity, problem.Key()), true
	}
	return errors.AsType[Refusal](err)
}

func (r Refusal) message(c echo.Context) string {
	if r.wait > 0 {
		c.Response().Header().Set("Retry-After", fmt.Sprint(r.wait))
		return Visit(c).Printer.T(r.key, "n", r.wait)
	}
	return Visit(c).Printer.T(r.key)
}

// ShowForm shows a form with the reason that it was refused, if it was, so that nothing typed is lost.
func ShowForm(c echo.Context, err error, form templ.Component) error {
	if err == nil {
		return Show(c, form)
	}
	r, expected := refusalFor(err)
	if !expected {
		return err
	}
	Visit(c).Refusal = r.message(c)
	return render(c, r.status, form)
}

// IsRefusal reports whether an error is one that the user is told the reason for.
func IsRefusal(err error) bool {
	_, known := refusalFor(err)
	return known
}

// AnswerErrors shows what went wrong, and logs what was not expected.
func AnswerErrors(log *slog.Logger) echo.HTTPErrorHandler {
	return func(err error, c echo.Context) { answerError(log, err, c) }
}

func answerError(log *slog.Logger, err error, c echo.Context) {
	if c.Response().Committed || errors.Is(err, context.Canceled) {
		return
	}
	r, expected := refusalFor(err)
	if !expected || errors.Is(err, db.ErrDiskFull) {
		// The route's pattern is logged, since a path can hold a secret.
		log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", err)
	}
	if !expected {
		r = Refuse(http.StatusInternalServerError, "problem.server")
	}
	Visit(c).Unidentified = c.Get("identity") == nil
	text := r.message(c)
	page := views.Problem(text, r.explain(Visit(c).Printer), cameFrom(c))
	if IsPartial(c) {
		page = views.Notice(text)
		c.Response().Header().Set("HX-Retarget", "#notice")
		c.Response().Header().Set("HX-Reswap", "innerHTML")
		c.Response().Header().Set("HX-Replace-Url", "false")
	}
	if err := render(c, r.status, page); err != nil {
		log.Warn("cannot send an error page", "error", err)
	}
}
