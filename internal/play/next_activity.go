package play

import (
	"time"

	"mancala/internal/mastery"
	"mancala/internal/tinygame"
	"mancala/tutorial"
)

// NextActivity is where a returning learner goes on. At most one field is set; with none, it is a new game.
type NextActivity struct {
	Task     *Task
	Game     *Game
	Set      Set
	Lesson   *tutorial.Lesson
	TinyGame *tinygame.Game
}

// HasBegun reports whether a learner has done anything, or has been set anything to do.
func (p CourseProgress) HasBegun(recent []Game) bool {
	_, practised := p.Skills.LatestResult()
	return p.Latest != nil || practised || len(recent) > 0 || len(p.ToDo()) > 0
}

// NextActivity picks the teacher's work first (the lesson under way, or else the soonest due), and then whatever the learner was doing last. Recent has the latest game first.
func (p CourseProgress) NextActivity(recent []Game) NextActivity {
	today := p.Today()
	if len(today.Left) > 0 {
		task := &today.Left[0]
		if task.Games != nil && len(recent) > 0 && task.Games.couldCount(recent[0]) {
			return NextActivity{Game: &recent[0]}
		}
		return NextActivity{Task: task}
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
	// After the teacher's work, a game is better than more of the same.
	moreOfTheSame := activity.Lesson != nil || activity.Set.Skill() != nil
	if moreOfTheSame && p.hasJustFinished(today, latest) {
		activity = p.treat()
	}
	if len(recent) > 0 && !recent[0].Over() && !recent[0].PlayedAt().Before(latest) {
		activity = NextActivity{Game: &recent[0]}
	}
	return activity
}
