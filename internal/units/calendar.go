package units

import (
	"slices"
	"strings"

	"mancala/db"
)

// checkPrefix starts the ids of the number checks' tasks.
const checkPrefix = "puzzles/number-check"

// Calendar is a schedule with the day of every meeting worked out. Days are YYYY-MM-DD.
type Calendar struct {
	ID, GroupID int64
	Unit        *Unit
	// Meets is when the class meets, and Uses is those of its days that the unit takes.
	Meets, Uses Weekdays
	Meetings    []Meeting
}

// Meeting is a plan on a day.
type Meeting struct {
	db.Meeting
	Plan *Plan
	// Day is when it is held, or would have been. Usual is its day if it is not moved.
	Day, Usual string
	// Earliest is the first day that it can be moved to, which is the day after the meeting before, or empty.
	Earliest string
	// Due is the last day for its Work: the eve of the next meeting. A skipped meeting has neither.
	Due  string
	Work []string
}

// Moved reports whether the meeting is away from its usual day.
func (m Meeting) Moved() bool { return m.Day != m.Usual }

// Schedule lays the unit out over six weeks. A class that meets once a week has only the core meetings.
func (u *Unit) Schedule(groupID int64, start string, meets Weekdays) db.Schedule {
	schedule := db.Schedule{GroupID: groupID, Unit: u.ID, Start: start, Weekdays: int(meets)}
	for _, plan := range u.Plans {
		if !plan.Extra || len(meets.List()) > 1 {
			schedule.Meetings = append(schedule.Meetings, db.Meeting{Plan: plan.ID})
		}
	}
	return schedule
}

// CalendarOf gives each meeting the next free meeting day. One that is moved later pushes the rest along, one that
// is moved earlier leaves them be, and one that is skipped hands its day to the next. It returns false for an unknown unit.
func CalendarOf(s db.Schedule) (Calendar, bool) {
	meets := Weekdays(s.Weekdays)
	c := Calendar{ID: s.ID, GroupID: s.GroupID, Unit: Named(s.Unit), Meets: meets, Uses: meets.usedFrom(s.Start)}
	if c.Unit == nil {
		return c, false
	}
	free, earliest := c.Uses.after(DaysAfter(s.Start, -1)), ""
	for _, stored := range s.Meetings {
		m := Meeting{Meeting: stored, Plan: c.Unit.Plan(stored.Plan), Day: free, Usual: free, Earliest: earliest}
		if m.Plan == nil {
			continue
		}
		// A move lapses while an earlier meeting has been pushed past it.
		if m.MovedTo != "" && m.MovedTo >= earliest {
			m.Day = m.MovedTo
		}
		free = max(m.Day, m.Usual)
		if !m.Skipped || m.KeptDay {
			free, earliest = c.Uses.after(free), DaysAfter(m.Day, 1)
		}
		c.Meetings = append(c.Meetings, m)
	}
	c.shareOutWork()
	return c, true
}

// shareOutWork gives each meeting its tasks and their due date. A skipped meeting's number check goes to
// the next meeting, or with none to the last, since growth cannot be shown without both checks.
func (c Calendar) shareOutWork() {
	var latest *Meeting
	var carried []string
	for i := range c.Meetings {
		m := &c.Meetings[i]
		if m.Skipped {
			carried = append(carried, slices.DeleteFunc(slices.Clone(m.Plan.Work), func(task string) bool { return !strings.HasPrefix(task, checkPrefix) })...)
			continue
		}
		if latest != nil {
			latest.Due = DaysAfter(m.Day, -1)
		}
		m.Work, m.Due = slices.Concat(carried, m.Plan.Work), DaysAfter(m.Day, 6)
		latest, carried = m, nil
	}
	if latest != nil {
		latest.Work = append(latest.Work, carried...)
	}
}

// Held lists the meetings that are not skipped.
func (c Calendar) Held() []Meeting {
	return slices.DeleteFunc(slices.Clone(c.Meetings), func(m Meeting) bool { return m.Skipped })
}

// Span returns the days of the first and last meetings, which are empty if all are skipped.
func (c Calendar) Span() (first, last string) {
	held := c.Held()
	if len(held) == 0 {
		return "", ""
	}
	return held[0].Day, held[len(held)-1].Day
}

// Next returns the first meeting on or after a day, or false once the unit is over.
func (c Calendar) Next(day string) (Meeting, bool) {
	return c.find(func(m Meeting) bool { return !m.Skipped && m.Day >= day })
}

// Meeting returns the meeting with a plan's id.
func (c Calendar) Meeting(plan string) (Meeting, bool) {
	return c.find(func(m Meeting) bool { return m.Plan.ID == plan })
}

func (c Calendar) find(wanted func(Meeting) bool) (Meeting, bool) {
	i := slices.IndexFunc(c.Meetings, wanted)
	if i < 0 {
		return Meeting{}, false
	}
	return c.Meetings[i], true
}

// PutOff returns the next meeting day after a meeting's own that is not yet past.
func (c Calendar) PutOff(m Meeting, today string) string {
	return c.Uses.after(max(m.Day, DaysAfter(today, -1)))
}

// CanBringBack reports whether a skipped meeting could have its day again without moving one that has been held.
func (m Meeting) CanBringBack(today string) bool { return m.KeptDay || max(m.Day, m.Usual) >= today }

// Assignments lists the work of every meeting, which starts on the meeting's day.
func (c Calendar) Assignments() (all []db.Assignment) {
	for _, m := range c.Meetings {
		for _, task := range m.Work {
			all = append(all, db.Assignment{Task: task, GroupID: c.GroupID, MeetingID: m.ID, Start: m.Day, Due: m.Due})
		}
	}
	return all
}
