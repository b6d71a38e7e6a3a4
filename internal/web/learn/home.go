// Package learn serves lessons, puzzles, progress, the free board and the sheets to print.
package learn

import (
	"errors"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/coach"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

// Handler serves the pages that anyone learns on.
type Handler struct {
	Now           func() time.Time
	Course        *tutorial.Course
	Coach         *coach.Coach
	Lessons       play.Lessons
	Games         play.Games
	EnsureLearner httpx.EnsureLearner
}

func (h *Handler) progress(c echo.Context) (play.CourseProgress, error) {
	return h.Lessons.Progress(httpx.Context(c), httpx.Who(c).LearnerID(), httpx.Who(c).Pupil.ClassID)
}

// Home shows the way on.
func (h *Handler) Home(c echo.Context) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	recent, err := h.Games.Recent(httpx.Context(c), httpx.Who(c).LearnerID(), 1, 0)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Home(progress, recent))
}

// Rules shows one game's rules.
func (h *Handler) Rules(c echo.Context) error {
	text, _ := url.PathUnescape(c.Param("rules")) // a broken escape leaves no rules
	rules, err := engine.ParseRules(text)
	if errors.Is(err, engine.ErrNotInThisGame) {
		return err
	}
	if err != nil {
		return httpx.ErrNotFound.Because(err)
	}
	return httpx.Show(c, views.RulesToShare(rules, httpx.Origin(c)))
}

// Progress shows the learner's stars, skills, badges and games.
func (h *Handler) Progress(c echo.Context) error {
	record, err := h.Lessons.Record(httpx.Context(c), httpx.Who(c).LearnerID(), httpx.Who(c).Pupil.ClassID)
	if err != nil {
		return err
	}
	games, err := httpx.GameList(c, h.Games, httpx.Who(c).LearnerID())
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Progress(record.Progress, record.Tally, games, record.Badges, h.Now()))
}
