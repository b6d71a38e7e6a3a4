package units

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/db"
)

const monday = "2027-01-04"

func calendar(t *testing.T, s db.Schedule) Calendar {
	c, known := CalendarOf(s)
	if !known {
		t.Fatal("the unit is unknown")
	}
	return c
}

func TestAUnitTakesSixWeeksFromAnyDayHoweverOftenAClassMeets(t *testing.T) {
	for meets := Weekdays(1); meets < 1<<7; meets++ {
		for offset := range 7 {
			// Clocks change in March, in many places.
			start := DaysAfter("2027-02-22", offset)
			c := calendar(t, All()[offset%2].Schedule(0, start, meets))
			aWeek := min(2, len(meets.List()))
			if len(c.Meetings) != aWeek*Weeks {
				t.Fatalf("%v has %d meetings", meets.List(), len(c.Meetings))
			}
			for i, m := range c.Meetings {
				week := int(Date(m.Day).Sub(Date(start))/(7*24*time.Hour)) + 1
				if m.Day < start || week != m.Plan.Week || !meets.Has(Date(m.Day).Weekday()) || m.Due < m.Day || i > 0 && m.Day <= c.Meetings[i-1].Due {
					t.Fatalf("%v from %s: %s, of week %d, is on %s and due on %s", meets.List(), start, m.Plan.ID, m.Plan.Week, m.Day, m.Due)
				}
			}
		}
	}
}

func TestAClassThatMeetsDailyUsesTwoDaysThatAreWellApart(t *testing.T) {
	daily := WeekdaysOf(Week[:5]...)
	for start, want := range map[string]Weekdays{monday: WeekdaysOf(time.Monday, time.Thursday), "2027-01-05": WeekdaysOf(time.Tuesday, time.Friday)} {
		if got := calendar(t, All()[0].Schedule(0, start, daily)).Uses; got != want {
			t.Errorf("from %s it uses %v", start, got.List())
		}
	}
}

func TestTheRestFollowAMeetingThatIsMovedOrSkipped(t *testing.T) {
	// Mondays and Thursdays in January 2027 are the 4th, 7th, 11th, 14th, 18th, 21st, 25th and 28th.
	for name, c := range map[string]struct {
		changes map[int]db.Meeting
		want    string
	}{
		"untouched":                        {nil, "04 07 11 14 18"},
		"a day later, with room":           {map[int]db.Meeting{1: {MovedTo: "2027-01-08"}}, "04 08 11 14 18"},
		"onto the next meeting's day":      {map[int]db.Meeting{1: {MovedTo: "2027-01-11"}}, "04 11 14 18 21"},
		"past a holiday":                   {map[int]db.Meeting{2: {MovedTo: "2027-01-21"}}, "04 07 21 25 28"},
		"earlier":                          {map[int]db.Meeting{1: {MovedTo: "2027-01-06"}}, "04 06 11 14 18"},
		"skipped":                          {map[int]db.Meeting{1: {Skipped: true}}, "04 -- 07 11 14"},
		"skipped after its day":            {map[int]db.Meeting{1: {Skipped: true, KeptDay: true}}, "04 -- 11 14 18"},
		"past a holiday, and skipped":      {map[int]db.Meeting{2: {MovedTo: "2027-01-21", Skipped: true}}, "04 07 -- 21 25"},
		"pushed past a later one's move":   {map[int]db.Meeting{1: {MovedTo: "2027-01-14"}, 2: {MovedTo: "2027-01-12"}}, "04 14 18 21 25"},
		"skipped, before one that's moved": {map[int]db.Meeting{1: {Skipped: true}, 3: {MovedTo: "2027-01-21"}}, "04 -- 07 21 25"},
	} {
		s := All()[0].Schedule(0, monday, WeekdaysOf(time.Monday, time.Thursday))
		for i, change := range c.changes {
			change.Plan = s.Meetings[i].Plan
			s.Meetings[i] = change
		}
		var days []string
		for _, m := range calendar(t, s).Meetings[:5] {
			if m.Skipped {
				m.Day = "2027-01---"
			}
			days = append(days, m.Day[8:])
		}
		if got := strings.Join(days, " "); got != c.want {
			t.Errorf("%s: %s, not %s", name, got, c.want)
		}
	}
}

func TestSkippingAMeetingKeepsItsNumberCheck(t *testing.T) {
	s := All()[0].Schedule(0, monday, WeekdaysOf(time.Monday))
	s.Meetings[0].Skipped, s.Meetings[5].Skipped = true, true
	var tasks []string
	for _, a := range calendar(t, s).Assignments() {
		tasks = append(tasks, a.Task)
	}
	if tasks[0] != "puzzles/number-check" || tasks[len(tasks)-1] != "puzzles/number-check-again" || slices.Contains(tasks, "board") || slices.Contains(tasks, "ending") {
		t.Errorf("the work is %v", tasks)
	}
}

func TestAScheduleOutlivesAPlanOrAUnitThatIsWithdrawn(t *testing.T) {
	s := All()[0].Schedule(0, monday, WeekdaysOf(time.Monday))
	s.Meetings[2].Plan = "withdrawn"
	if got := len(calendar(t, s).Meetings); got != 5 {
		t.Errorf("%d meetings are left", got)
	}
	s.Unit = "withdrawn"
	if _, known := CalendarOf(s); known {
		t.Error("the unit is known")
	}
}
