package learn

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

// CourseMap lists every lesson.
func (h *Handler) CourseMap(c echo.Context) error {
	progress, err := h.progress(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.CourseMap(progress))
}

// standing finds the lesson in the path, and how far the learner is in it.
func (h *Handler) standing(c echo.Context) (tutorial.Progress, tutorial.Standing, error) {
	lesson := h.Course.Lesson(c.Param("lesson"))
	if lesson == nil {
		return nil, tutorial.Standing{}, httpx.ErrNotFound
	}
	httpx.UseGameWords(c, lesson.Rules)
	progress, err := h.Lessons.ProgressInLesson(httpx.Context(c), httpx.Who(c).LearnerID(), lesson)
	return progress, progress.In(lesson), err
}

// run finds the learner's run of the step in the path, or of the one to resume.
func (h *Handler) run(c echo.Context) (play.Run, tutorial.Progress, error) {
	progress, standing, err := h.standing(c)
	if err != nil {
		return play.Run{}, nil, err
	}
	step := standing.Resume
	if id := c.Param("step"); id != "" {
		step = standing.Lesson.Step(id)
		if step == nil {
			return play.Run{}, nil, httpx.ErrNotFound
		}
	}
	run, err := h.Lessons.Latest(httpx.Context(c), httpx.Who(c).LearnerID(), standing.Lesson, step)
	return run, progress, err
}

// UnlessWithdrawn leads an old link or page to the step that has taken its step's place.
func (h *Handler) UnlessWithdrawn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		lesson := h.Course.Lesson(c.Param("lesson"))
		if lesson == nil {
			return httpx.ErrNotFound
		}
		if step := lesson.Replacement(c.Param("step")); step != nil {
			return httpx.SeeOther(c, views.StepURL(lesson, step))
		}
		return next(c)
	}
}

// ShowStep shows a step, or the one at which to resume a lesson.
func (h *Handler) ShowStep(c echo.Context) error {
	run, progress, err := h.run(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Step(reopened(c, run), progress))
}

// reopened drops the reply to the latest action, unless this is the page that the action redirected to.
func reopened(c echo.Context, run play.Run) play.Run {
	if c.QueryParam("after") != fmt.Sprint(run.Rev) {
		run.Scene = run.Step.Open(run.Scene.State)
	}
	return run
}

// afterAction is the link that shows a run with the reply to its latest action.
func afterAction(path string, run play.Run) string {
	return paths.WithQuery(path, "after", fmt.Sprint(run.Rev))
}

// act takes the action in the form.
func (h *Handler) act(c echo.Context, run play.Run) (play.Run, error) {
	rev, err := httpx.Number(c, "rev")
	if err != nil {
		return run, err
	}
	action, err := httpx.StepAction(c)
	if err != nil {
		return run, err
	}
	return h.Lessons.Act(httpx.Context(c), func() (int64, error) { return h.EnsureLearner(c) }, run, int64(rev), action)
}

// AnswerStep takes an answer, or a request for a hint.
func (h *Handler) AnswerStep(c echo.Context) error {
	run, progress, err := h.run(c)
	if err != nil {
		return err
	}
	run, err = h.act(c, run)
	if err != nil {
		return err
	}
	if run.Scene.State.Solved {
		key := tutorial.StepKey{Lesson: run.Lesson.ID, Step: run.Step.ID}
		progress[key] = max(progress[key], tutorial.Solved)
	}
	return httpx.ShowOrRedirect(c, views.Step(run, progress), afterAction(views.StepURL(run.Lesson, run.Step), run))
}

// LessonDone shows a finished lesson's stars.
func (h *Handler) LessonDone(c echo.Context) error {
	_, standing, err := h.standing(c)
	if err != nil {
		return err
	}
	if standing.Stars == 0 {
		return httpx.SeeOther(c, views.StepURL(standing.Lesson, standing.Resume))
	}
	progress, err := h.Lessons.ProgressAfter(httpx.Context(c), httpx.Who(c).LearnerID(), httpx.Who(c).Pupil.ClassID, standing.Lesson)
	if err != nil {
		return err
	}
	return httpx.Show(c, views.LessonDone(standing, progress))
}
