package classroom

import (
	"cmp"
	"context"
	"slices"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/play"
	"mancala/internal/units"
	"mancala/tutorial"
)

const (
	// practiceDays is how long pupils get for suggested practice, before it may be suggested again.
	practiceDays = 7
	// growthDays is how long after a unit's last meeting its results are suggested.
	growthDays = 14
)

// StepKind is a kind of suggestion. Its value is part of a message's key.
type StepKind string

// The kinds of suggestion.
const (
	Reteach     StepKind = "reteach"
	HoldMeeting StepKind = "meeting"
	CatchUp     StepKind = "catch-up"
	SeeGrowth   StepKind = "growth"
	ReadPlan    StepKind = "read-plan"
	FirstLesson StepKind = "first-lesson"
	SignIn      StepKind = "sign-in"
	PlayGames   StepKind = "play"
	PlanUnit    StepKind = "unit"
)

// NextStep is the one thing that a teacher is advised to do. Which fields are set depends on its Kind.
type NextStep struct {
	Kind StepKind
	// Pupils have the Mistake, or are behind with the Task.
	Pupils  []db.Pupil
	Mistake tutorial.Mistake
	// Task is what to assign, or what is overdue.
	Task    play.Task
	Meeting PlannedMeeting
	// Ended is a unit that has just ended.
	Ended units.Calendar
}

// nextStep returns the first suggestion that applies. A class that has done nothing yet never hears of units.
func (s *School) nextStep(report Report, today Today, calendars []units.Calendar) NextStep {
	day := report.Today()
	reteach := s.reteaching(report)
	catchUp := mostOwed(today.Behind)
	ended := slices.IndexFunc(calendars, func(c units.Calendar) bool {
		_, last := c.Span()
		return last < day && last >= units.DaysAfter(day, -growthDays)
	})
	begun := slices.ContainsFunc(report.Rows, func(row Row) bool { return !row.Active.IsZero() })
	switch {
	case len(reteach.Pupils) > 1:
		return reteach
	case len(today.Meetings) > 0 && today.Meetings[0].Day == day:
		return NextStep{Kind: HoldMeeting, Meeting: today.Meetings[0]}
	case len(reteach.Pupils) > 0:
		return reteach
	case ended >= 0:
		return NextStep{Kind: SeeGrowth, Ended: calendars[ended]}
	case len(catchUp.Pupils) > 0:
		return catchUp
	case len(today.Meetings) > 0:
		return NextStep{Kind: ReadPlan, Meeting: today.Meetings[0]}
	case !begun && len(report.Planned) == 0:
		first, _ := play.TaskOf(s.Course, db.Assignment{Task: s.Course.Lessons[0].ID})
		return NextStep{Kind: FirstLesson, Task: first}
	case !begun:
		return NextStep{Kind: SignIn}
	case len(calendars) == 0 && slices.ContainsFunc(report.Rows, finishedALesson):
		return NextStep{Kind: PlanUnit}
	}
	return NextStep{Kind: PlayGames}
}

func finishedALesson(row Row) bool {
	return slices.ContainsFunc(row.Cells, func(cell Cell) bool { return cell.Status == Done })
}

// reteaching finds the wrong rule with the most believers who have not lately been set its puzzles.
func (s *School) reteaching(report Report) (best NextStep) {
	lately := report.At.AddDate(0, 0, -practiceDays)
	for _, trouble := range report.Troubles {
		if len(trouble.Believers) == 0 {
			continue
		}
		rules, _ := engine.ParseRules(trouble.Example.Rules) // rules that do not parse have no puzzles
		skill := cmp.Or(trouble.Mistake.SkillIn(rules), trouble.Mistake.Skill())
		if skill == nil {
			continue
		}
		task, _ := play.TaskOf(s.Course, db.Assignment{Task: play.SkillTask(skill)})
		waiting := slices.DeleteFunc(slices.Clone(trouble.Believers), func(p db.Pupil) bool {
			return slices.ContainsFunc(report.Assigned, func(a db.Assignment) bool {
				// Another game's form of the skill is practice too.
				set, _ := play.TaskOf(s.Course, a)
				return set.Skill != nil && set.Skill.Topic == skill.Topic && report.isFor(a, p.ID) && a.CountsFrom(report.At.Location()).After(lately)
			})
		})
		if len(waiting) > len(best.Pupils) {
			best = NextStep{Kind: Reteach, Pupils: waiting, Mistake: trouble.Mistake, Task: task}
		}
	}
	return best
}

// mostOwed finds the overdue task that most pupils owe.
func mostOwed(behind []Behind) (most NextStep) {
	owing := map[string][]db.Pupil{}
	for _, pupil := range behind {
		for _, task := range pupil.Overdue {
			owing[task.Task] = append(owing[task.Task], pupil.Pupil)
			if len(owing[task.Task]) > len(most.Pupils) {
				most = NextStep{Kind: CatchUp, Pupils: owing[task.Task], Task: task}
			}
		}
	}
	return most
}

// AssignSuggested sets a task for a week for some pupils or, with none, with no dates for a group or the whole class.
func (s *School) AssignSuggested(ctx context.Context, classID, groupID int64, task string, pupilIDs []int64) error {
	if _, known := play.TaskOf(s.Course, db.Assignment{Task: task}); !known || slices.Contains(pupilIDs, 0) {
		return db.ErrNotFound
	}
	today := s.DB.Today()
	var assignments []db.Assignment
	for _, id := range pupilIDs {
		assignments = append(assignments, db.Assignment{Task: task, PupilID: id, Start: today, Due: units.DaysAfter(today, practiceDays-1)})
	}
	if len(pupilIDs) == 0 {
		assignments = []db.Assignment{{Task: task, GroupID: groupID}}
	}
	return instead(s.DB.AddAssignments(ctx, classID, assignments), db.ErrFull, ErrUnitTooMuchWork)
}
