package play

import (
	"time"

	"mancala/tutorial"
)

// WayOn is where a returning learner goes on. At most one field is set; with none, every lesson is done.
type WayOn struct {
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

// WayOn picks the teacher's work first, and then whatever the learner was doing last. Recent has the latest game first.
func (p CourseProgress) WayOn(recent []Game) WayOn {
	if left := p.ToDo(); len(left) > 0 {
		return WayOn{Task: &left[0]}
	}
	way, latest := WayOn{Lesson: p.Next()}, time.Unix(p.latestAt, 0)
	result, practised := p.Skills.LatestResult()
	if practised && !result.At.Before(latest) {
		latest = result.At
		switch {
		case result.CheckUp == p.Skills.OpenCheckUp().Number:
			way = WayOn{Set: CheckUp}
		case result.CheckUp == 0 && p.Skills.In(tutorial.SkillNamed(result.Skill)).Mastered:
			way = WayOn{Set: Practise}
		case result.CheckUp == 0:
			way = WayOn{Set: Set(result.Skill)}
		}
	}
	if len(recent) > 0 && !recent[0].Over() && !recent[0].PlayedAt().Before(latest) {
		way = WayOn{Game: &recent[0]}
	}
	return way
}
