package play

import (
	"slices"

	"mancala/internal/mastery"
)

// The sets that are number checks: for ages 5 to 7, and for ages 8 to 11 with division.
const (
	NumberCheck      Set = "number-check"
	OlderNumberCheck Set = "number-check-older"
)

// The ids of the tasks that are number checks.
const (
	FirstNumberCheck      = puzzlePrefix + "number-check"
	LaterNumberCheck      = puzzlePrefix + "number-check-again"
	FirstOlderNumberCheck = puzzlePrefix + "number-check-older"
	LaterOlderNumberCheck = puzzlePrefix + "number-check-older-again"
)

// check is a kind of check-up, the set that asks it, and the tasks that assign it before and after teaching.
type check struct {
	kind         mastery.CheckKind
	set          Set
	first, later string
}

var checks = []check{
	{mastery.GameCheck, CheckUp, FirstCheckUp, LaterCheckUp},
	{mastery.NumberCheck, NumberCheck, FirstNumberCheck, LaterNumberCheck},
	{mastery.OlderNumberCheck, OlderNumberCheck, FirstOlderNumberCheck, LaterOlderNumberCheck},
}

// CheckKind returns the kind of check-up that a set asks, or false if it is practice.
func (s Set) CheckKind() (mastery.CheckKind, bool) {
	i := slices.IndexFunc(checks, func(c check) bool { return c.set == s })
	return checks[max(0, i)].kind, i >= 0
}

// IsCheck reports whether the set is the game's check-up or a number check.
func (s Set) IsCheck() bool {
	_, isCheck := s.CheckKind()
	return isCheck
}

// CheckSet returns the set that asks a kind of check-up.
func CheckSet(kind mastery.CheckKind) Set {
	return checks[max(0, slices.IndexFunc(checks, func(c check) bool { return c.kind == kind }))].set
}

// IsAboutNumbers reports whether a task is a number check, or puzzles in a number skill.
func (t Task) IsAboutNumbers() bool {
	return t.Skill != nil && t.Skill.IsNumber() || checkOfTask(t.Task).kind != mastery.GameCheck
}

// checkOfTask returns the check-up that a task assigns. For any other task it returns the game's.
func checkOfTask(task string) check {
	return checks[max(0, slices.IndexFunc(checks, func(c check) bool { return task == c.first || task == c.later }))]
}
