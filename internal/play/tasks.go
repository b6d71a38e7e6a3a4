package play

import (
	"slices"
	"strings"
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

// Task is something that a teacher can assign: a lesson, a set of puzzles in a skill, some games, a teacher's own set or, with none of those, a check-up.
//
// A new skill is a task by itself. To add another kind of task:
//  1. Give it an id with a prefix of its own, and a field here.
//  2. Read the id in TaskOf. List it in Tasks too, if it is the same for every class.
//  3. Judge it in Done, and say in Set whether puzzles do it. If Done needs more facts, add them to CourseProgress:
//     Lessons.Progress loads them for one learner, and classroom's rowsWithEvidence for a class.
//  4. Give it a title in taskTitle, and a link and a picture in lookOfTask, both in views/learn_tasks.templ.
//  5. For the pupil's home, add it to workedAt and Count in today.go. If it is ticked, give it a heading in views' taskSections.
type Task struct {
	db.Assignment
	Lesson *tutorial.Lesson
	Skill  *tutorial.Skill
	Games  *GameGoal
	Own    *db.PuzzleSet
}

// TaskOf reads an assignment's task, or returns false if there is no such task.
func TaskOf(course *tutorial.Course, assignment db.Assignment) (Task, bool) {
	id := assignment.Task
	task := Task{Assignment: assignment, Lesson: course.Lesson(id), Games: gameGoalNamed(id), Own: ownSetOf(assignment)}
	if skill, isPuzzles := strings.CutPrefix(id, puzzlePrefix); isPuzzles {
		task.Skill = tutorial.SkillNamed(skill)
	}
	switch {
	case task.Lesson != nil, task.Skill != nil, task.Games != nil, task.Own != nil:
		return task, true
	case id == checkOfTask(id).first, id == checkOfTask(id).later:
		return task, true
	}
	return task, false
}

// Tasks lists the tasks that a teacher ticks, in the order that they would be done. GameGoals lists the games.
func Tasks(course *tutorial.Course) []Task {
	tasks := []Task{{Assignment: db.Assignment{Task: FirstCheckUp}}}
	for _, lesson := range course.Lessons {
		tasks = append(tasks, Task{Assignment: db.Assignment{Task: lesson.ID}, Lesson: lesson})
	}
	for _, skill := range tutorial.AllSkills() {
		tasks = append(tasks, Task{Assignment: db.Assignment{Task: SkillTask(skill)}, Skill: skill})
	}
	for _, id := range []string{LaterCheckUp, FirstNumberCheck, LaterNumberCheck, FirstOlderNumberCheck, LaterOlderNumberCheck} {
		tasks = append(tasks, Task{Assignment: db.Assignment{Task: id}})
	}
	return tasks
}

// SkillTask is the id of a set of puzzles in a skill.
func SkillTask(skill *tutorial.Skill) string { return puzzlePrefix + skill.ID }

// Set returns the puzzles that do a task, unless it is a lesson, games or a teacher's own set.
func (t Task) Set() Set {
	switch {
	case t.Lesson != nil, t.Games != nil, t.Own != nil:
		return ""
	case t.Skill != nil:
		return Set(t.Skill.ID)
	}
	return checkOfTask(t.Task).set
}

// AssignmentOf finds a task among those assigned.
func AssignmentOf(task string, assigned []db.Assignment) (db.Assignment, bool) {
	if i := slices.IndexFunc(assigned, func(a db.Assignment) bool { return a.Task == task }); i >= 0 {
		return assigned[i], true
	}
	return db.Assignment{}, false
}

// ToDo lists what has been assigned and is not done, the soonest due first. A task that is owed twice is listed once.
func (p CourseProgress) ToDo() (left []Task) {
	for _, assignment := range p.Assigned {
		task, known := TaskOf(p.Course, assignment)
		if known && !p.Done(task) && !hasTask(left, task.Task) {
			left = append(left, task)
		}
	}
	return left
}

func hasTask(tasks []Task, id string) bool {
	return slices.ContainsFunc(tasks, func(t Task) bool { return t.Task == id })
}

// Done reports whether the learner has done an assigned task. Puzzles, games and a later check-up count
// from the assignment's start. A lesson and a first check-up are done once and for all.
func (p CourseProgress) Done(task Task) bool {
	since := p.countsFrom(task)
	switch {
	case task.Lesson != nil:
		return p.In(task.Lesson).Stars > 0
	case task.Skill != nil:
		return p.Skills.In(task.Skill).Since(since) >= PuzzlesASet
	case task.Own != nil:
		return len(p.Unsolved(*task.Own)) == 0
	case task.Games != nil:
		return len(task.Games.counted(p.Games, since)) >= task.Games.Count
	}
	check := checkOfTask(task.Task)
	finished := p.Skills.FinishedOf(check.kind)
	if task.Task == check.first || len(finished) == 0 {
		return len(finished) > 0
	}
	// One check-up cannot be both the before and the after.
	_, owesFirst := AssignmentOf(check.first, p.Assigned)
	return !finished[len(finished)-1].At.Before(since) && (len(finished) > 1 || !owesFirst)
}

func (p CourseProgress) countsFrom(task Task) time.Time { return task.CountsFrom(p.Now.Location()) }
