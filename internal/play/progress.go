package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

// CourseProgress is what a learner has done so far, and has been set.
type CourseProgress struct {
	Course *tutorial.Course
	tutorial.Progress
	// Latest is the lesson last worked on, or nil.
	Latest *tutorial.Lesson
	// Assigned is what a pupil's teacher has set and has started, the soonest due first. Now is when it was read, on the school's clock.
	Assigned []db.Assignment
	Now      time.Time
	// Games are the finished games that may count towards Assigned.
	Games []db.GameResult
	// Skills is what puzzles have shown. LessonProgress and ProgressOf leave out this, Assigned and Finished.
	Skills   mastery.Profile
	Finished FinishedWork

	latestAt    int64
	stepResults []db.StepResult
}

// LessonProgress returns a learner's progress in lessons alone. Learner 0 has none.
func (s Lessons) LessonProgress(ctx context.Context, learnerID int64) (CourseProgress, error) {
	results, err := s.DB.StepResults(ctx, learnerID)
	return ProgressOf(s.Course, results), err
}

// ProgressOf sums up one learner's results.
func ProgressOf(course *tutorial.Course, results []db.StepResult) CourseProgress {
	progress := CourseProgress{Course: course, Progress: make(tutorial.Progress, len(results)), stepResults: results}
	var latest db.StepResult
	for _, result := range results {
		grade := tutorial.Tried
		if result.Unaided {
			grade = tutorial.Unaided
		} else if result.Solved {
			grade = tutorial.Solved
		}
		progress.Progress[tutorial.StepKey{Lesson: result.Lesson, Step: result.Step}] = grade
		if result.Latest > latest.Latest && !IsOwnSet(result.Lesson) {
			latest = result
		}
	}
	progress.Latest, progress.latestAt = course.Lesson(latest.Lesson), latest.At
	return progress
}

// Next returns the lesson to do next, or nil when the learner's own course is done.
func (p CourseProgress) Next() *tutorial.Lesson {
	for _, assignment := range p.Assigned {
		if lesson := p.Course.Lesson(assignment.Task); lesson != nil && p.In(lesson).Stars == 0 {
			return lesson
		}
	}
	if finished := p.Skills.Finished(); p.Latest == nil && len(finished) > 0 {
		if skill := finished[len(finished)-1].FirstGap(); skill != nil {
			return p.Start(skill)
		}
	}
	return p.Progress.Next(p.Course, p.Latest)
}

// Start returns the lesson for a learner who lacks a skill. Without the first
// skill of a game, that is the game's first unfinished lesson.
func (p CourseProgress) Start(skill *tutorial.Skill) *tutorial.Lesson {
	skills := tutorial.Skills()
	first := skills[slices.IndexFunc(skills, func(s *tutorial.Skill) bool { return s.Rules == skill.Rules })]
	for _, lesson := range p.Course.Lessons {
		if lesson.ID == skill.Lesson || skill == first && lesson.Rules == skill.Rules && p.In(lesson).Stars == 0 {
			return lesson
		}
	}
	return p.Course.Lessons[0]
}

// SkillToPractise returns the skill that the learner should practise next.
func (p CourseProgress) SkillToPractise(now time.Time) *tutorial.Skill {
	return p.Skills.SkillToPractise(now, func(lesson string) bool { return p.In(p.Course.Lesson(lesson)).Stars > 0 })
}

// InGame returns the progress with the skills of one game alone.
func (p CourseProgress) InGame(rules engine.Rules) CourseProgress {
	p.Skills = p.Skills.InGame(rules)
	return p
}

// Stars returns how many stars the learner has, and how many there are in their own course.
func (p CourseProgress) Stars() (earned, most int) {
	lessons := p.CourseOf(p.Course, nil)
	for _, lesson := range lessons {
		earned += p.In(lesson).Stars
	}
	return earned, tutorial.MostStars * len(lessons)
}

// Progress is LessonProgress with the learner's skills, and what they have been set. A guest's class is 0.
func (s Lessons) Progress(ctx context.Context, learnerID, classID int64) (CourseProgress, error) {
	progress, err := s.LessonProgress(ctx, learnerID)
	if err != nil {
		return progress, err
	}
	progress.Skills, err = s.Skills(ctx, learnerID)
	if err != nil || classID == 0 {
		return progress, err
	}
	progress.Now = s.DB.SchoolNow()
	progress.Assigned, err = s.DB.AssignedTo(ctx, learnerID, classID)
	if err != nil {
		return progress, err
	}
	if from, wanted := GamesCountFrom(progress.Assigned, progress.Now.Location()); wanted {
		progress.Games, err = s.DB.GameResults(ctx, learnerID, from.Unix())
	}
	return progress, err
}

// ProgressWithFinishedWork is Progress with the work that earns no stars, which few pages show.
func (s Lessons) ProgressWithFinishedWork(ctx context.Context, learnerID, classID int64) (CourseProgress, error) {
	progress, err := s.Progress(ctx, learnerID, classID)
	if err != nil {
		return progress, err
	}
	progress.Finished, err = s.FinishedWork(ctx, learnerID)
	return progress, err
}

// ProgressInLesson reads one lesson's steps alone, which is all that a tap needs.
func (s Lessons) ProgressInLesson(ctx context.Context, learnerID int64, lesson *tutorial.Lesson) (tutorial.Progress, error) {
	results, err := s.DB.LessonResults(ctx, learnerID, lesson.ID)
	return ProgressOf(s.Course, results).Progress, err
}

// ProgressAfter is Progress for a learner who has just finished a lesson, so that Next follows on from it.
func (s Lessons) ProgressAfter(ctx context.Context, learnerID, classID int64, finished *tutorial.Lesson) (CourseProgress, error) {
	progress, err := s.Progress(ctx, learnerID, classID)
	progress.Latest = finished
	return progress, err
}

// Record is all that a learner has to show.
type Record struct {
	Progress CourseProgress
	Tally    db.Tally
	Badges   []db.Badge
}

// Record returns a learner's progress with their games' results and their badges.
func (s Lessons) Record(ctx context.Context, learnerID, classID int64) (Record, error) {
	progress, progressErr := s.ProgressWithFinishedWork(ctx, learnerID, classID)
	tally, tallyErr := s.DB.Tally(ctx, learnerID)
	badges, badgesErr := s.DB.Badges(ctx, learnerID)
	return Record{progress, tally, badges}, errors.Join(progressErr, tallyErr, badgesErr)
}
