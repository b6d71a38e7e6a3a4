package tutorial

import (
	"slices"

	"mancala/engine"
)

// Main reports whether a lesson is about one of the games that newcomers are offered first.
func (l *Lesson) Main() bool { return !l.Elective && l.Unit != Bridge }

// CourseOf returns the lessons that make up a learner's own course, in teaching order. That is the
// main games and the bridges from them, unless the learner has begun only other games; and any other
// game's lessons from the unit where the learner came in. The latest lesson, which may be nil, counts as begun.
func (p Progress) CourseOf(c *Course, latest *Lesson) []*Lesson {
	type unit struct {
		rules engine.Rules
		name  string
	}
	begun, begunMain := map[unit]bool{}, false
	for _, l := range c.Lessons {
		if l == latest || p.In(l).Started {
			begun[unit{l.Rules, l.Unit}] = true
			begunMain = begunMain || l.Main()
		}
	}
	takesMain := begunMain || len(begun) == 0
	takes := func(l *Lesson) bool {
		basics, bridge := begun[unit{l.Rules, Basics}], begun[unit{l.Rules, Bridge}]
		switch {
		case begun[unit{l.Rules, l.Unit}]:
			return true
		case l.Main():
			return takesMain
		case l.Unit == Bridge:
			return takesMain && !basics // the basics teach all that the bridge would
		case l.Unit == Strategy:
			return basics || bridge && !takesMain
		}
		return false
	}
	return slices.DeleteFunc(slices.Clone(c.Lessons), func(l *Lesson) bool { return !takes(l) })
}
