package units

import "time"

// Weekdays is a set of days of the week.
type Weekdays int

// Week lists the days from Monday.
var Week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

// WeekdaysOf makes a set.
func WeekdaysOf(days ...time.Weekday) (set Weekdays) {
	for _, day := range days {
		set |= 1 << day
	}
	return set
}

// Has reports whether a day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&WeekdaysOf(day) != 0 }

// List returns the days, from Monday.
func (w Weekdays) List() (days []time.Weekday) {
	for _, day := range Week {
		if w.Has(day) {
			days = append(days, day)
		}
	}
	return days
}

// usedFrom returns the days that a unit takes, which are two at most: the two
// that are furthest apart and, of several such pairs, the one that begins soonest.
func (w Weekdays) usedFrom(start string) Weekdays {
	used, widest := w, 0
	first := Date(start).Weekday()
	for a := range time.Weekday(7) {
		for b := a + 1; b < 7; b++ {
			pair := WeekdaysOf((first+a)%7, (first+b)%7)
			gap := int(min(b-a, 7-(b-a)))
			if w&pair == pair && gap > widest {
				used, widest = pair, gap
			}
		}
	}
	return used
}

// after returns the first of these weekdays that is later than a day.
func (w Weekdays) after(day string) string {
	date := Date(day)
	for range 7 {
		date = date.AddDate(0, 0, 1)
		if w.Has(date.Weekday()) {
			break
		}
	}
	return date.Format(time.DateOnly)
}

// Date reads a stored YYYY-MM-DD. It is in UTC, where every day is as long as the next.
func Date(day string) time.Time {
	date, _ := time.Parse(time.DateOnly, day) // days are checked before they are stored
	return date
}

// DaysAfter returns the day that is some days later than another.
func DaysAfter(day string, days int) string {
	return Date(day).AddDate(0, 0, days).Format(time.DateOnly)
}
