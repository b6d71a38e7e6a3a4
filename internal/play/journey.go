package play

import (
	"context"
	"slices"
	"time"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

// Journey is a learner's way through the course so far.
type Journey struct {
	Course *tutorial.Course
	tutorial.Progress
	// Latest is the lesson last worked on, or nil.
	Latest *tutorial.Lesson
	// Assigned is what a pupil's teacher has set, the soonest due first.
	Assigned []db.Assignment
	// Skills is what puzzles have shown. Journey and JourneyOf leave out this, Assigned and Finished.
	Skills   mastery.Profile
	Finished FinishedWork
}

// Journey returns a learner's progress. Learner 0 has none.
func (s Lessons) Journey(ctx context.Context, learnerID int64) (Journey, error) {
	results, err := s.DB.StepResults(ctx, learnerID)
	return JourneyOf(s.Course, results), err
}

// JourneyOf sums up one learner's results.
func JourneyOf(course *tutorial.Course, results []db.StepResult) Journey {
	journey := Journey{Course: course, Progress: make(tutorial.Progress, len(results))}
	var latest db.StepResult
	for _, result := range results {
		grade := tutorial.Tried
		if result.Unaided {
			grade = tutorial.Unaided
		} else if result.Solved {
			grade = tutorial.Solved
		}
		journey.Progress[tutorial.StepKey{Lesson: result.Lesson, Step: result.Step}] = grade
		if result.Latest > latest.Latest {
			latest = result
		}
	}
	journey.Latest = course.Lesson(latest.Lesson)
	return journey
}

// Next returns the lesson to do next, or nil when all are done.
func (j Journey) Next() *tutorial.Lesson {
	for _, assignment := range j.Assigned {
		if lesson := j.Course.Lesson(assignment.Task); lesson != nil && j.In(lesson).Stars == 0 {
			return lesson
		}
	}
	if finished := j.Skills.Finished(); j.Latest == nil && len(finished) > 0 {
		if skill := finished[len(finished)-1].Place(); skill != nil {
			return j.Start(skill)
		}
	}
	return j.Progress.Next(j.Course, j.Latest)
}

// Start returns the lesson for a learner who lacks a skill. Without the first
// skill of a game, that is the game's first unfinished lesson.
func (j Journey) Start(skill *tutorial.Skill) *tutorial.Lesson {
	skills := tutorial.Skills()
	first := skills[slices.IndexFunc(skills, func(s *tutorial.Skill) bool { return s.Rules == skill.Rules })]
	for _, lesson := range j.Course.Lessons {
		if lesson.ID == skill.Lesson || skill == first && lesson.Rules == skill.Rules && j.In(lesson).Stars == 0 {
			return lesson
		}
	}
	return j.Course.Lessons[0]
}

// Need returns the skill that the learner should practise next.
func (j Journey) Need(now time.Time) *tutorial.Skill {
	return j.Skills.Need(now, func(lesson string) bool { return j.In(j.Course.Lesson(lesson)).Stars > 0 })
}

// Stars returns how many stars the learner has, and how many there are.
func (j Journey) Stars() (earned, most int) {
	for _, lesson := range j.Course.Lessons {
		earned += j.In(lesson).Stars
	}
	return earned, tutorial.MostStars * len(j.Course.Lessons)
}

// WholeJourney is Journey with the learner's skills, and what their class has been set. A guest's class is 0.
func (s Lessons) WholeJourney(ctx context.Context, learnerID, classID int64) (Journey, error) {
	journey, err := s.Journey(ctx, learnerID)
	if err != nil {
		return journey, err
	}
	journey.Skills, err = s.Skills(ctx, learnerID)
	if err != nil || classID == 0 {
		return journey, err
	}
	journey.Assigned, err = s.DB.Assignments(ctx, classID)
	return journey, err
}

// JourneyWithFinishedWork is WholeJourney with the work that earns no stars, which few pages show.
func (s Lessons) JourneyWithFinishedWork(ctx context.Context, learnerID, classID int64) (Journey, error) {
	journey, err := s.WholeJourney(ctx, learnerID, classID)
	if err != nil {
		return journey, err
	}
	journey.Finished, err = s.FinishedWork(ctx, learnerID)
	return journey, err
}
