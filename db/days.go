package db

import (
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files
)

// keptSettings are the settings in memory, with their time zone looked up.
type keptSettings struct {
	SchoolSettings
	// zone is nil while the school has none.
	zone *time.Location
}

func (d *DB) keepSettings(settings SchoolSettings) {
	kept := keptSettings{SchoolSettings: settings}
	if settings.TimeZone != "" {
		kept.zone, _ = time.LoadLocation(settings.TimeZone) // a name that is not known counts as none
	}
	d.settings.Store(&kept)
}

// SchoolNow is the time on the school's clock, which is the server's own until a zone is set.
// Whatever turns the time into a day, or shows it, starts from this and not from Now.
func (d *DB) SchoolNow() time.Time {
	now := d.Now()
	if zone := d.settings.Load().zone; zone != nil {
		return now.In(zone)
	}
	return now
}

// Zone is the time zone of the school's clock.
func (d *DB) Zone() *time.Location { return d.SchoolNow().Location() }

// Today is the school's date, as YYYY-MM-DD. Every start and due date is compared with it.
func (d *DB) Today() string { return DayOf(d.SchoolNow()) }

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
