package play

import (
	"slices"
	"time"

	"mancala/internal/mastery"
	"mancala/tutorial"
)

// NextActivity is where a returning learner goes on. At most one field is set; with none, the learner's course is done.
type NextActivity struct {
	Task   *Task
	Game   *Game
	Set    Set
	Lesson *tutorial.Lesson
}

// HasBegun reports whether a learner has done anything, or has been set anything to do.
func (p CourseProgress) HasBegun(recent []Game) bool {
	_, practised := p.Skills.LatestResult()
	return p.Latest != nil || practised || len(recent) > 0 || len(p.ToDo()) > 0
}

// NextActivity picks the teacher's work first (the lesson under way, or else the soonest due), and then whatever the learner was doing last. Recent has the latest game first.
func (p CourseProgress) NextActivity(recent []Game) NextActivity {
	if left := p.ToDo(); len(left) > 0 {
		begun := slices.IndexFunc(left, func(task Task) bool { return task.Lesson != nil && task.Lesson == p.Latest })
		return NextActivity{Task: &left[max(0, begun)]}
	}
	activity, latest := NextActivity{Lesson: p.Next()}, time.Unix(p.latestAt, 0)
	result, practised := p.Skills.LatestResult()
	if practised && !result.At.Before(latest) {
		latest = result.At
		skill := tutorial.SkillNamed(result.Skill)
		kind := mastery.KindOf(result.CheckUp)
		switch {
		case result.CheckUp == p.Skills.Open(kind).Stored():
			activity = NextActivity{Set: CheckSet(kind)}
		case result.CheckUp == 0 && p.Skills.In(skill).Mastered && (skill.IsCore() || skill.IsNumber()):
			activity = NextActivity{Set: Practise}
		case result.CheckUp == 0 && p.Skills.In(skill).Mastered:
			activity = NextActivity{Set: PractiseIn(skill.Rules)}
		case result.CheckUp == 0:
			activity = NextActivity{Set: Set(result.Skill)}
		}
	}
	if len(recent) > 0 && !recent[0].Over() && !recent[0].PlayedAt().Before(latest) {
		activity = NextActivity{Game: &recent[0]}
	}
	return activity
}
