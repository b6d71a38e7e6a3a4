package db

import (
	"context"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
)

// zoneNamed returns nil for no name, or for one that is not known.
func zoneNamed(name string) *time.Location {
	if name == "" {
		return nil
	}
	zone, _ := time.LoadLocation(name)
	return zone
}

// zoneOfFile is the school's time zone in a database that is not open, or else the server's.
func zoneOfFile(ctx context.Context, path string) *time.Location {
	conn := connectReadOnly(path)
	defer func() { _ = conn.Close() }() // nothing was written
	// An older file has no settings.
	name, _ := queryOne(ctx, conn, singleColumn[string], `SELECT value FROM school_settings WHERE name = 'time_zone'`)
	if zone := zoneNamed(name); zone != nil {
		return zone
	}
	return time.Local
}

// SchoolNow is the time on the school's clock, which is the server's own until a zone is set.
// Whatever turns the time into a day, or shows it, starts from this and not from Now.
func (d *DB) SchoolNow() time.Time { return d.Now().In(d.Zone()) }

// Zone is the time zone of the school's clock.
func (d *DB) Zone() *time.Location {
	if zone := d.settings.Load().zone; zone != nil {
		return zone
	}
	return d.Now().Location()
}

// Today is the school's date, as YYYY-MM-DD. Every start and due date is compared with it.
func (d *DB) Today() string { return DayOf(d.SchoolNow()) }

// DayOf is the date of a time in its own zone, as YYYY-MM-DD. Such dates sort as text.
func DayOf(now time.Time) string { return now.Format(time.DateOnly) }

// StartOfDay is the first moment of a YYYY-MM-DD. Where the clocks change at midnight, a day can have no 00:00, or two.
func StartOfDay(day string, zone *time.Location) (time.Time, error) {
	midnight, err := time.ParseInLocation(time.DateOnly, day, zone)
	if err != nil {
		return time.Time{}, err
	}
	lastChange, nextChange := midnight.ZoneBounds()
	if DayOf(midnight) < day {
		return nextChange, nil
	}
	if beforeChange := lastChange.Add(-time.Second); !lastChange.IsZero() && DayOf(beforeChange) == day {
		return time.ParseInLocation(time.DateOnly, day, time.FixedZone(beforeChange.Zone()))
	}
	return midnight, nil
}

// CountsFrom is the time from which work counts towards an assignment: the beginning of its
// first day in the school's time zone or, if it has none, the moment that it was set.
func (a Assignment) CountsFrom(zone *time.Location) time.Time {
	if a.beganAt != 0 {
		return time.Unix(a.beganAt, 0)
	}
	start, err := StartOfDay(a.Start, zone)
	if err != nil {
		return time.Unix(a.Since, 0)
	}
	return start
}

// keepBegunDays notes, before the time zone changes, when each assignment that has started did so.
func (t *tx) keepBegunDays(now time.Time) error {
	days, err := queryAll(t.ctx, t, singleColumn[string], `SELECT DISTINCT start FROM assignments WHERE start <> '' AND start <= ?`, DayOf(now))
	if err != nil {
		return err
	}
	for _, day := range days {
		began, err := StartOfDay(day, now.Location())
		if err != nil {
			return err
		}
		t.exec(`INSERT OR IGNORE INTO begun_days VALUES (?, ?)`, day, began.Unix())
	}
	return nil
}
