package views

import (
	"context"
	"fmt"
	"time"

	"mancala/db"
	"mancala/internal/units"
)

func weekdayName(ctx context.Context, day time.Weekday) string {
	return t(ctx, fmt.Sprint("units.weekday-", int(day)))
}

// meetingDay words a YYYY-MM-DD as "Monday 4 Jan".
func meetingDay(ctx context.Context, day string) string {
	at := units.Date(day)
	return t(ctx, "units.day", "weekday", weekdayName(ctx, at.Weekday()), "day", at.Day(), "month", t(ctx, fmt.Sprint("month.", int(at.Month()))))
}

// dayOrToday is meetingDay, or "Today".
func dayOrToday(ctx context.Context, day, today string) string {
	if day == today {
		return t(ctx, "units.today")
	}
	return meetingDay(ctx, day)
}

// calendarSummary says how many meetings there are, and when.
func calendarSummary(ctx context.Context, c units.Calendar) string {
	first, last := c.Span()
	if first == "" {
		return t(ctx, "units.all-skipped")
	}
	return t(ctx, "units.summary", "n", len(c.Held()), "first", meetingDay(ctx, first), "last", meetingDay(ctx, last))
}

// calendarRhythm says how the unit was fitted to the days that the class meets.
func calendarRhythm(ctx context.Context, c units.Calendar) string {
	used := c.Uses.List()
	if len(used) == 1 {
		return t(ctx, "units.once", "first", weekdayName(ctx, used[0]))
	}
	key := "units.twice"
	if c.Uses != c.Meets {
		key = "units.more-often"
	}
	return t(ctx, key, "first", weekdayName(ctx, used[0]), "second", weekdayName(ctx, used[1]))
}

func groupOrClassName(ctx context.Context, group db.Group) string {
	if group.ID == 0 {
		return t(ctx, "groups.whole-class")
	}
	return isolated(ctx, group.Name)
}
