package db

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

func TestWorkCountsFromADaysFirstMomentHoweverLongTheDay(t *testing.T) {
	// In the last four the clocks change at midnight, so 00:00 is skipped or comes twice.
	for _, name := range []string{"Europe/London", "Australia/Lord_Howe", "Pacific/Kiritimati", "America/Santiago", "America/Havana", "Asia/Beirut", "Atlantic/Azores"} {
		zone, err := time.LoadLocation(name)
		enginetest.Must(t, err)
		for date := time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC); date.Year() == 2025; date = date.AddDate(0, 0, 1) {
			day := DayOf(date)
			from := Assignment{Start: day}.CountsFrom(zone).In(zone)
			if DayOf(from) != day || DayOf(from.Add(-time.Second)) >= day {
				t.Errorf("in %s, %s counts from %s", name, day, from)
			}
		}
	}
}

func TestBackupsGoByTheSchoolsDayAndTheirTimeOutlivesARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "school.db")
	d := open(t, path)
	evening := time.Date(2027, 3, 2, 7, 30, 0, 0, time.UTC) // 23:30 on the 1st in Los Angeles
	d.Now = func() time.Time { return evening }
	enginetest.Must(t, d.ChangeSchoolSettings(t.Context(), func(s *SchoolSettings) error {
		s.TimeZone = "America/Los_Angeles"
		return nil
	}))
	_, _, err := d.CreateProfile(t.Context(), "", Learner{})
	enginetest.Must(t, err)
	if last := d.LastBackup(); !last.IsZero() {
		t.Errorf("with no backup, the last was at %s", last)
	}
	enginetest.Must(t, d.BackUpDaily(t.Context(), 7))
	enginetest.Must(t, d.Close())

	backup := filepath.Join(BackupFolder(path), "2027-03-01-daily.db")
	restored, err := Restore(t.Context(), path, backup)
	if got := restored.LatestWork.Format(time.DateTime); err != nil || got != "2027-03-01 23:30:00" {
		t.Errorf("the latest work is from %s: %v", got, err)
	}
	for _, other := range []string{"2027-03-02-daily.db.partial-1", "2099-01-01-daily.db", "mine.db"} {
		enginetest.Must(t, os.WriteFile(filepath.Join(BackupFolder(path), other), nil, 0o600))
	}
	d = open(t, path)
	defer func() { enginetest.Must(t, d.Close()) }()
	later := evening.AddDate(0, 1, 0)
	d.Now = func() time.Time { return later }
	if last := d.LastBackup(); !last.Equal(evening) {
		t.Errorf("the last backup was at %s", last)
	}
	enginetest.Must(t, os.Chtimes(backup, later, later))
	if last := d.LastBackup(); DayOf(last) != "2027-03-01" {
		t.Errorf("once copied, the last backup was at %s", last)
	}
}
