package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
	"mancala/internal/units"
)

// DaysAhead is how far ahead a unit can start, or a meeting be moved to.
const DaysAhead = 366

// The reasons that a change to a unit's schedule is refused.
const (
	ErrNoUnit          Problem = "refused.no-unit"
	ErrNoWeekdays      Problem = "refused.no-weekdays"
	ErrDayOutOfRange   Problem = "refused.day-out-of-range"
	ErrUnitOverlaps    Problem = "refused.unit-overlaps"
	ErrUnitTooMuchWork Problem = "refused.unit-too-much-work"
	ErrMeetingTooEarly Problem = "refused.meeting-too-early"
	ErrMeetingSkipped  Problem = "refused.meeting-skipped"
	ErrMeetingDayTaken Problem = "refused.meeting-day-taken"
)

// errScheduledAlready stops the write of a schedule that the same pupils have.
var errScheduledAlready = errors.New("already scheduled")

// UnitRequest is what a teacher typed to schedule a unit. Group 0 is the whole class.
type UnitRequest struct {
	Unit, Start string
	GroupID     int64
	Meets       units.Weekdays
}

// Calendars lists a class's schedules with their days, oldest first.
func (s *School) Calendars(ctx context.Context, classID int64) ([]units.Calendar, error) {
	schedules, err := s.DB.Schedules(ctx, classID)
	return calendarsOf(schedules), err
}

func calendarsOf(schedules []db.Schedule) (calendars []units.Calendar) {
	for _, schedule := range schedules {
		if calendar, known := units.CalendarOf(schedule); known {
			calendars = append(calendars, calendar)
		}
	}
	return calendars
}

// Calendar returns one of a class's schedules.
func (s *School) Calendar(ctx context.Context, classID, id int64) (units.Calendar, error) {
	calendars, err := s.Calendars(ctx, classID)
	if err != nil {
		return units.Calendar{}, err
	}
	i := slices.IndexFunc(calendars, func(c units.Calendar) bool { return c.ID == id })
	if i < 0 {
		return units.Calendar{}, db.ErrNotFound
	}
	return calendars[i], nil
}

// ScheduleUnit lays a unit out and assigns its work. If the same class or group has the unit in those weeks
// already, as when two teachers both ask, nothing changes and that schedule is returned, with isNew false.
func (s *School) ScheduleUnit(ctx context.Context, classID int64, asked UnitRequest) (id int64, isNew bool, err error) {
	unit := units.Named(asked.Unit)
	if unit == nil {
		return 0, false, ErrNoUnit
	}
	if len(asked.Meets.List()) == 0 {
		return 0, false, ErrNoWeekdays
	}
	start, err := s.dayAhead(asked.Start)
	if err != nil {
		return 0, false, err
	}
	schedule := unit.Schedule(asked.GroupID, start, asked.Meets)
	wanted, _ := units.CalendarOf(schedule) // the unit is known
	var clash units.Calendar
	id, err = s.DB.AddSchedule(ctx, classID, schedule, func(others []db.Schedule) error {
		clash = overlapping(wanted, calendarsOf(others))
		switch clash.Unit {
		case nil:
			return nil
		case unit:
			return errScheduledAlready
		}
		return ErrUnitOverlaps
	}, workOf)
	if errors.Is(err, errScheduledAlready) {
		return clash.ID, false, nil
	}
	return id, err == nil, instead(err, db.ErrFull, ErrUnitTooMuchWork)
}

// overlapping returns a calendar for the same class or group that shares some days with the wanted one, or the zero Calendar.
func overlapping(wanted units.Calendar, others []units.Calendar) units.Calendar {
	first, last := wanted.Span()
	for _, other := range others {
		otherFirst, otherLast := other.Span()
		if other.GroupID == wanted.GroupID && otherFirst <= last && first <= otherLast {
			return other
		}
	}
	return units.Calendar{}
}

func workOf(schedule db.Schedule) []db.Assignment {
	calendar, _ := units.CalendarOf(schedule) // an unknown unit has no work
	return calendar.Assignments()
}

// dayAhead reads a typed day, which must be from today to DaysAhead days on.
func (s *School) dayAhead(typed string) (string, error) {
	day, err := ParseDay(typed)
	if err != nil || day == "" {
		return "", ErrBadDate
	}
	today := s.DB.Today()
	if day < today || day > units.DaysAfter(today, DaysAhead) {
		return "", ErrDayOutOfRange
	}
	return day, nil
}

// MeetingChange is a teacher's decision about a meeting, given how it stands. Each can be made twice to the same effect.
type MeetingChange func(stored *db.Meeting, now units.Meeting) error

// ChangeMeeting makes a change, and gives every meeting's work its new dates.
func (s *School) ChangeMeeting(ctx context.Context, classID, scheduleID int64, plan string, change MeetingChange) error {
	err := s.DB.ChangeSchedule(ctx, classID, scheduleID, func(schedule *db.Schedule) ([]db.Assignment, error) {
		calendar, _ := units.CalendarOf(*schedule) // an unknown unit has no meetings
		meeting, found := calendar.Meeting(plan)
		if !found {
			return nil, db.ErrNotFound
		}
		err := change(&schedule.Meetings[slices.Index(schedule.Meetings, meeting.Meeting)], meeting)
		return workOf(*schedule), err
	})
	return instead(err, db.ErrFull, ErrUnitTooMuchWork)
}

// MoveTo moves a meeting to a typed day.
func (s *School) MoveTo(typed string) MeetingChange {
	return func(stored *db.Meeting, now units.Meeting) error {
		day, err := s.dayAhead(typed)
		switch {
		case err != nil:
			return err
		case now.Skipped:
			return ErrMeetingSkipped
		case day < now.Earliest:
			return ErrMeetingTooEarly
		case day == now.Usual:
			stored.MovedTo = ""
		default:
			stored.MovedTo = day
		}
		return nil
	}
}

// MoveBack undoes a move.
func MoveBack(stored *db.Meeting, _ units.Meeting) error {
	stored.MovedTo = ""
	return nil
}

// Skip leaves a meeting out. The next takes its day, unless that has passed.
func (s *School) Skip(stored *db.Meeting, now units.Meeting) error {
	if !stored.Skipped {
		stored.Skipped, stored.KeptDay = true, now.Day < s.DB.Today()
	}
	return nil
}

// BringBack undoes a skip.
func (s *School) BringBack(stored *db.Meeting, now units.Meeting) error {
	if stored.Skipped && !now.CanBringBack(s.DB.Today()) {
		return ErrMeetingDayTaken
	}
	stored.Skipped, stored.KeptDay = false, false
	return nil
}
