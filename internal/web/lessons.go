package web

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

// journey returns all of the learner's progress, and what they have been set.
func (s *server) journey(c echo.Context) (play.Journey, error) {
	journey, err := s.lessons.Journey(ctxOf(c), learnerID(c))
	if err == nil {
		journey.Skills, err = s.lessons.Skills(ctxOf(c), learnerID(c))
	}
	if visit(c).Pupil && err == nil {
		journey.Assigned, err = s.DB.Assignments(ctxOf(c), classID(c))
	}
	return journey, err
}

func (s *server) courseMap(c echo.Context) error {
	journey, err := s.journey(c)
	if err != nil {
		return err
	}
	return show(c, views.CourseMap(journey))
}

// standing finds the lesson in the path, and how far the learner is in it.
func (s *server) standing(c echo.Context) (tutorial.Progress, tutorial.Standing, error) {
	lesson := s.Course.Lesson(c.Param("lesson"))
	if lesson == nil {
		return nil, tutorial.Standing{}, errNotFound
	}
	speakOf(c, lesson.Rules)
	results, err := s.DB.LessonResults(ctxOf(c), learnerID(c), lesson.ID)
	progress := play.JourneyOf(s.Course, results).Progress
	return progress, progress.In(lesson), err
}

// run finds the learner's run of the step in the path, or of the one to resume.
func (s *server) run(c echo.Context) (play.Run, tutorial.Progress, error) {
	progress, standing, err := s.standing(c)
	if err != nil {
		return play.Run{}, nil, err
	}
	step := standing.Resume
	if id := c.Param("step"); id != "" {
		if step = standing.Lesson.Step(id); step == nil {
			return play.Run{}, nil, errNotFound
		}
	}
	run, err := s.lessons.Latest(ctxOf(c), learnerID(c), standing.Lesson, step)
	return run, progress, err
}

// unlessWithdrawn leads an old link or page to the step that has taken its step's place.
func (s *server) unlessWithdrawn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		lesson := s.Course.Lesson(c.Param("lesson"))
		if lesson == nil {
			return errNotFound
		}
		if step := lesson.Replacement(c.Param("step")); step != nil {
			return seeOther(c, views.StepURL(lesson, step))
		}
		return next(c)
	}
}

func (s *server) showStep(c echo.Context) error {
	run, progress, err := s.run(c)
	if err != nil {
		return err
	}
	return show(c, views.Step(reopened(c, run), progress))
}

// reopened drops the reply to the latest action, unless this is the page that the action redirected to.
func reopened(c echo.Context, run play.Run) play.Run {
	if c.QueryParam("after") != fmt.Sprint(run.Rev) {
		run.Scene = run.Step.Open(run.Scene.State)
	}
	return run
}

// act takes the action in the form.
func (s *server) act(c echo.Context, run play.Run) (play.Run, error) {
	rev, err := number(c, "rev")
	if err != nil {
		return run, err
	}
	action, err := stepAction(c)
	if err != nil {
		return run, err
	}
	return s.lessons.Act(ctxOf(c), func() (int64, error) { return s.ensureLearner(c) }, run, int64(rev), action)
}

func (s *server) answerStep(c echo.Context) error {
	run, progress, err := s.run(c)
	if err == nil {
		run, err = s.act(c, run)
	}
	if err != nil {
		return err
	}
	if key := (tutorial.StepKey{Lesson: run.Lesson.ID, Step: run.Step.ID}); run.Scene.State.Solved {
		progress[key] = max(progress[key], tutorial.Solved)
	}
	return showOrSee(c, views.Step(run, progress), fmt.Sprintf("%s?after=%d", views.StepURL(run.Lesson, run.Step), run.Rev))
}

func stepAction(c echo.Context) (tutorial.Action, error) {
	for _, name := range []string{"pit", "cell", "answer"} {
		if c.FormValue(name) != "" {
			value, err := number(c, name)
			return tutorial.Action{Verb: tutorial.Answer, Value: value}, err
		}
	}
	if verb := tutorial.Verb(c.FormValue("do")); verb == tutorial.Hint || verb == tutorial.Restart || verb == tutorial.Pass {
		return tutorial.Action{Verb: verb}, nil
	}
	return tutorial.Action{}, errBadRequest
}

func (s *server) lessonDone(c echo.Context) error {
	_, standing, err := s.standing(c)
	if err != nil {
		return err
	}
	if standing.Stars == 0 {
		return seeOther(c, views.StepURL(standing.Lesson, standing.Resume))
	}
	journey, err := s.journey(c)
	journey.Latest = standing.Lesson
	return showUnless(c, err, views.LessonDone(standing, journey))
}
