package play

import (
	"context"
	"encoding/json"
	"errors"

	"mancala/db"
	"mancala/tutorial"
)

// Lessons runs learners through the course, and records their answers.
type Lessons struct {
	DB     *db.DB
	Course *tutorial.Course
}

// Run is where a learner is in one step.
type Run struct {
	Lesson *tutorial.Lesson
	Step   *tutorial.Step
	Scene  tutorial.Scene
	// Rev counts the learner's actions in the step.
	Rev int64
	// achievements, if set, returns what a scene has achieved.
	achievements func(tutorial.Scene) ([]db.Achievement, error)
}

// Latest returns the scene that the learner's latest action led to.
func (s Lessons) Latest(ctx context.Context, learnerID int64, lesson *tutorial.Lesson, step *tutorial.Step) (Run, error) {
	run := Run{Lesson: lesson, Step: step}
	row, err := s.DB.StepRun(ctx, learnerID, lesson.ID, step.ID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return run, err
	}
	var state tutorial.State
	var action tutorial.Action
	run.Rev = row.Rev
	if run.Rev > 0 {
		if err := errors.Join(json.Unmarshal([]byte(row.State), &state), json.Unmarshal([]byte(row.Action), &action)); err != nil {
			return run, err
		}
	}
	// With no action yet, or one that a reworded step no longer offers, the run starts.
	if run.Scene, err = step.Act(state, action); err != nil {
		run.Scene = step.Open(tutorial.State{})
	}
	return run, nil
}

// Act takes an action from revision rev of a run. From any other revision it
// changes nothing and returns the latest scene, so a retry counts once. Who
// is asked for the learner only once there is something to store.
func (s Lessons) Act(ctx context.Context, who func() (int64, error), run Run, rev int64, action tutorial.Action) (Run, error) {
	if rev != run.Rev {
		return run, nil
	}
	scene, err := run.Step.Act(run.Scene.State, action)
	if err != nil {
		return run, err
	}
	var achievements []db.Achievement
	if run.achievements != nil {
		if achievements, err = run.achievements(scene); err != nil {
			return run, err
		}
	}
	learnerID, err := who()
	if err != nil {
		return run, err
	}
	// Neither can fail: they hold only numbers and strings.
	stateJSON, _ := json.Marshal(run.Scene.State)
	actionJSON, _ := json.Marshal(action)
	err = s.DB.SaveStepRun(ctx, db.StepRun{LearnerID: learnerID, Lesson: run.Lesson.ID, Step: run.Step.ID, Rev: rev + 1,
		State: string(stateJSON), Action: string(actionJSON)}, attemptRow(scene.Attempt), achievements...)
	if errors.Is(err, db.ErrStale) {
		return s.Latest(ctx, learnerID, run.Lesson, run.Step)
	}
	run.Scene, run.Rev = scene, rev+1
	return run, err
}

func attemptRow(a *tutorial.Attempt) *db.Attempt {
	if a == nil {
		return nil
	}
	return &db.Attempt{Rules: a.Rules.String(), Position: a.Position.String(), Goal: a.Goal, Pit: a.Pit, Answer: a.Answer,
		Verdict: string(a.Verdict), Mistakes: spaced(a.Mistakes), Tests: spaced(a.Tests), Choices: a.Choices,
		Hints: a.Hints, Misses: a.Misses, Solved: a.Solved}
}
