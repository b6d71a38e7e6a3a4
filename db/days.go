package db

import "time"

// Today is the school's date, as YYYY-MM-DD. Every start and due date is compared with it.
func (d *DB) Today() string { return DayOf(d.Now()) }

// DayOf is the date of a time on the school's clock, as YYYY-MM-DD. Such dates sort as text.
func DayOf(now time.Time) string { return now.Format(time.DateOnly) }

// CountsFrom is the time from which work counts towards an assignment: the beginning of its
// first day in the school's time zone or, if it has none, the moment that it was set.
func (a Assignment) CountsFrom(zone *time.Location) time.Time {
	start, err := time.ParseInLocation(time.DateOnly, a.Start, zone)
	if err != nil {
		return time.Unix(a.Since, 0)
	}
	return start
}
