package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
	"mancala/internal/play"
	"mancala/internal/units"
)

// Today is what a teacher needs first on opening a class. Who needs help is in the Report that it is made from.
type Today struct {
	// Meetings has the next meeting of each unit that is not over, the soonest first.
	Meetings []PlannedMeeting
	// Tasks is the work outside units that has started and is not overdue, each task once.
	Tasks  []play.Task
	Behind []Behind
	Step   NextStep
}

// PlannedMeeting is a meeting, with its schedule and the group that it is for, if any.
type PlannedMeeting struct {
	units.Meeting
	Calendar units.Calendar
	Group    db.Group
}

// Today takes one query, and a few more if work is overdue, however large the class.
func (s *School) Today(ctx context.Context, classID int64, report Report) (Today, error) {
	calendars, noCalendars := s.Calendars(ctx, classID)
	behind, noBehind := s.behindQuickly(ctx, classID, report)
	if err := errors.Join(noCalendars, noBehind); err != nil {
		return Today{}, err
	}
	day, today := report.Today(), Today{Behind: behind}
	calendars = slices.DeleteFunc(calendars, func(c units.Calendar) bool { return !report.reaches(db.Assignment{GroupID: c.GroupID}) })
	for _, calendar := range calendars {
		if meeting, found := calendar.Next(day); found {
			today.Meetings = append(today.Meetings, PlannedMeeting{meeting, calendar, GroupIn(report.groups, calendar.GroupID)})
		}
	}
	slices.SortStableFunc(today.Meetings, func(a, b PlannedMeeting) int { return units.Date(a.Day).Compare(units.Date(b.Day)) })
	for _, a := range report.Assigned {
		_, listed := taskIn(today.Tasks, a.Task)
		if listed || !report.isPlannedOn(day, a) {
			continue
		}
		if task, known := play.TaskOf(s.Course, a); known {
			today.Tasks = append(today.Tasks, task)
		}
	}
	today.Step = s.nextStep(report, today, calendars)
	return today, nil
}

// Audience returns how many of the report's pupils have a task among Today's, and their group if it is set for one group alone.
func (r Report) Audience(task string) (pupils int, group db.Group) {
	day := r.Today()
	var open []db.Assignment
	for _, a := range r.Assigned {
		if a.Task == task && r.isPlannedOn(day, a) {
			open = append(open, a)
		}
	}
	for _, row := range r.Rows {
		if slices.ContainsFunc(open, func(a db.Assignment) bool { return r.isFor(a, row.ID) }) {
			pupils++
		}
	}
	if len(open) == 1 {
		group = GroupIn(r.groups, open[0].GroupID)
	}
	return pupils, group
}

// isPlannedOn reports whether a started assignment belongs in Today's Tasks.
func (r Report) isPlannedOn(day string, a db.Assignment) bool {
	return a.MeetingID == 0 && !a.OverdueOn(day) && r.reaches(a)
}

// reaches reports whether an assignment is for any of the report's pupils.
func (r Report) reaches(a db.Assignment) bool {
	return slices.ContainsFunc(r.Rows, func(row Row) bool { return r.isFor(a, row.ID) })
}

func taskIn(tasks []play.Task, id string) (play.Task, bool) {
	i := slices.IndexFunc(tasks, func(t play.Task) bool { return t.Task == id })
	if i < 0 {
		return play.Task{}, false
	}
	return tasks[i], true
}
