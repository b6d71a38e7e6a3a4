package play

import (
	"slices"
	"time"

	"mancala/db"
	"mancala/tutorial"
)

// PuzzlesASet is how many puzzles of a skill finish an assignment.
const PuzzlesASet = 10

// The ids of the tasks that are check-ups.
const (
	FirstCheckUp = puzzlePrefix + "check-up"
	LaterCheckUp = puzzlePrefix + "check-up-again"
)

// Task is something that a teacher can assign: a lesson, a set of puzzles in a skill or, with neither, a check-up.
type Task struct {
	db.Assignment
	Lesson *tutorial.Lesson
	Skill  *tutorial.Skill
}

// Tasks lists all that can be assigned, in the order that it would be done.
func Tasks(course *tutorial.Course) []Task {
	tasks := []Task{{Assignment: db.Assignment{Task: FirstCheckUp}}}
	for _, lesson := range course.Lessons {
		tasks = append(tasks, Task{Assignment: db.Assignment{Task: lesson.ID}, Lesson: lesson})
	}
	for _, skill := range tutorial.AllSkills() {
		tasks = append(tasks, Task{Assignment: db.Assignment{Task: SkillTask(skill)}, Skill: skill})
	}
	return append(tasks, Task{Assignment: db.Assignment{Task: LaterCheckUp}})
}

// SkillTask is the id of a set of puzzles in a skill.
func SkillTask(skill *tutorial.Skill) string { return puzzlePrefix + skill.ID }

// Set returns the puzzles that do a task, unless it is a lesson.
func (t Task) Set() Set {
	switch {
	case t.Lesson != nil:
		return ""
	case t.Skill != nil:
		return Set(t.Skill.ID)
	}
	return CheckUp
}

// AssignmentOf finds a task among those assigned.
func AssignmentOf(task string, assigned []db.Assignment) (db.Assignment, bool) {
	if i := slices.IndexFunc(assigned, func(a db.Assignment) bool { return a.Task == task }); i >= 0 {
		return assigned[i], true
	}
	return db.Assignment{}, false
}

// ToDo lists what has been assigned and is not done, the soonest due first.
func (p CourseProgress) ToDo() (left []Task) {
	tasks := Tasks(p.Course)
	for _, assignment := range p.Assigned {
		if i := slices.IndexFunc(tasks, func(t Task) bool { return t.Task == assignment.Task }); i >= 0 {
			tasks[i].Assignment = assignment
			if !p.done(tasks[i]) {
				left = append(left, tasks[i])
			}
		}
	}
	return left
}

func (p CourseProgress) done(task Task) bool {
	since, finished := time.Unix(task.Since, 0), p.Skills.Finished()
	switch {
	case task.Lesson != nil:
		return p.In(task.Lesson).Stars > 0
	case task.Skill != nil:
		return p.Skills.In(task.Skill).Since(since) >= PuzzlesASet
	case task.Task == FirstCheckUp || len(finished) == 0:
		return len(finished) > 0
	}
	// One check-up cannot be both the before and the after.
	_, owesFirst := AssignmentOf(FirstCheckUp, p.Assigned)
	return !finished[len(finished)-1].At.Before(since) && (len(finished) > 1 || !owesFirst)
}
