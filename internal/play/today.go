package play

import (
	"slices"
	"time"

	"mancala/db"
	"mancala/internal/tinygame"
	"mancala/tutorial"
)

// Today is a pupil's work for the day: what they have finished today, and what is left, each in order.
type Today struct{ Done, Left []Task }

// Finished reports whether there was work today, and it is all done.
func (t Today) Finished() bool { return len(t.Done) > 0 && len(t.Left) == 0 }

// Today puts the lesson under way first among what is left. Work from earlier days is in it until it is done.
func (p CourseProgress) Today() Today {
	today := Today{Left: p.ToDo()}
	begun := slices.IndexFunc(today.Left, func(task Task) bool { return task.Lesson != nil && task.Lesson == p.Latest })
	if begun > 0 {
		today.Left = slices.Concat(today.Left[begun:begun+1], today.Left[:begun], today.Left[begun+1:])
	}
	day := db.DayOf(p.Now)
	for _, assignment := range p.Assigned {
		task, known := TaskOf(p.Course, assignment)
		if !known || hasTask(today.Left, task.Task) || hasTask(today.Done, task.Task) {
			continue
		}
		if task.Start == day || db.DayOf(p.workedAt(task).In(p.Now.Location())) == day {
			today.Done = append(today.Done, task)
		}
	}
	return today
}

// EndsWith reports whether the day's work is all done, and a lesson was part of it.
func (t Today) EndsWith(lesson *tutorial.Lesson) bool {
	return t.Finished() && slices.ContainsFunc(t.Done, func(task Task) bool { return task.Lesson == lesson })
}

// IsAtEndOfSet reports whether the learner's latest puzzle in a skill was the last of an assigned set.
// It goes by the count, since a missed puzzle is counted some taps before it is solved.
func (p CourseProgress) IsAtEndOfSet(skill *tutorial.Skill) bool {
	if skill == nil || hasTask(p.ToDo(), SkillTask(skill)) {
		return false
	}
	return slices.ContainsFunc(p.Assigned, func(a db.Assignment) bool {
		return a.Task == SkillTask(skill) && p.Skills.In(skill).Since(p.countsFrom(Task{Assignment: a})) == PuzzlesASet
	})
}

// workedAt is when the learner last did something towards a task, or zero if that is not known.
func (p CourseProgress) workedAt(task Task) (at time.Time) {
	switch {
	case task.Lesson != nil, task.Own != nil:
		for _, result := range p.stepResults {
			if result.Lesson == task.Task && result.At > at.Unix() {
				at = time.Unix(result.At, 0)
			}
		}
	case task.Skill != nil:
		for _, result := range p.Skills.In(task.Skill).Results {
			if result.CheckUp == 0 {
				at = result.At
			}
		}
	case task.Games != nil:
		if counted := task.Games.counted(p.Games, p.countsFrom(task)); len(counted) >= task.Games.Count {
			at = time.Unix(counted[task.Games.Count-1].At, 0)
		}
	case task.Set().IsCheck():
		for _, checkUp := range p.Skills.FinishedOf(checkOfTask(task.Task).kind) {
			at = checkUp.At
		}
	}
	return at
}

// Count returns how many of a task's puzzles or games are done, and how many it has. Other tasks have none.
func (p CourseProgress) Count(task Task) (done, all int) {
	switch {
	case task.Skill != nil:
		done, all = p.Skills.In(task.Skill).Since(p.countsFrom(task)), PuzzlesASet
	case task.Own != nil:
		all = len(task.Own.Puzzles)
		done = all - len(p.Unsolved(*task.Own))
	case task.Games != nil:
		done, all = len(task.Games.counted(p.Games, p.countsFrom(task))), task.Games.Count
	}
	return min(done, all), all
}

// hasJustFinished reports whether today's work is done, and nothing has been done since. Latest is the time of the latest answer.
func (p CourseProgress) hasJustFinished(today Today, latest time.Time) bool {
	return today.Finished() && slices.ContainsFunc(today.Done, func(task Task) bool { return !p.workedAt(task).Before(latest) })
}

// treat is a game for a pupil who has finished: a whole one if they have learnt its rules, or else
// the tiny one that follows the furthest lesson that they have done. With neither, it is their next lesson.
func (p CourseProgress) treat() NextActivity {
	if p.Latest == nil {
		return NextActivity{Lesson: p.Next()}
	}
	knowsRules := true
	var tiny *tinygame.Game
	for _, lesson := range p.Course.Lessons {
		if lesson.Rules != p.Latest.Rules || lesson.Unit != tutorial.Basics {
			continue
		}
		if p.In(lesson).Stars == 0 {
			knowsRules = false
		} else if game := tinygame.After(lesson.ID); game != nil {
			tiny = game
		}
	}
	switch {
	case knowsRules:
		return NextActivity{}
	case tiny != nil:
		return NextActivity{TinyGame: tiny}
	}
	return NextActivity{Lesson: p.Next()}
}
