package db

import (
	"context"
	"errors"
	"reflect"
	"strconv"
	"time"
)

// What the audit log says of the settings.
const (
	auditTimeZone  AuditAction = "setting.time-zone"
	auditRetention AuditAction = "setting.retention"
	auditKeepAll   AuditAction = "setting.keep-all"
	auditContact   AuditAction = "setting.privacy-contact"
)

// SchoolSettings are what the admins have chosen for the whole school. The zero value is the default.
// A new one needs a field here and a line in byName, and no migration.
type SchoolSettings struct {
	// TimeZone is an IANA name, such as Africa/Nairobi. With none, the school keeps the server's time.
	TimeZone string
	// RetentionMonths is how long an archived class is kept. 0 keeps it until someone erases it.
	RetentionMonths int
	// PrivacyContact says whom to ask about privacy, in an admin's own words.
	PrivacyContact string
	// OpenDomain makes a teacher of anyone whom the school's sign-in provider places in it.
	OpenDomain string
}

// byName gives a pointer to each field, under the name that it is stored by.
func (s *SchoolSettings) byName() map[string]any {
	return map[string]any{
		"time_zone":        &s.TimeZone,
		"retention_months": &s.RetentionMonths,
		"open_domain":      &s.OpenDomain,
		"privacy_contact":  &s.PrivacyContact,
	}
}

// SchoolSettings returns the settings, from memory.
func (d *DB) SchoolSettings() SchoolSettings { return d.settings.Load().SchoolSettings }

// ChangeSchoolSettings stores what change does to the latest settings. If it fails, nothing is stored.
func (d *DB) ChangeSchoolSettings(ctx context.Context, change func(*SchoolSettings) error) error {
	// One at a time, so that the copy in memory is always that of the last commit.
	d.changingSettings.Lock()
	defer d.changingSettings.Unlock()
	before := d.SchoolSettings()
	settings := before
	if err := change(&settings); err != nil {
		return err
	}
	err := d.write(ctx, func(t *tx) error {
		for name, field := range settings.byName() {
			t.exec(`INSERT OR REPLACE INTO school_settings VALUES (?, ?)`, name, reflect.ValueOf(field).Elem().Interface())
		}
		return t.followSettings(before, settings, d.SchoolNow())
	})
	if err == nil {
		d.keepSettings(settings)
	}
	return err
}

// followSettings does what must go with a change of settings. Now is on the school's clock as it was before.
func (t *tx) followSettings(before, after SchoolSettings, now time.Time) error {
	if after.PrivacyContact != before.PrivacyContact {
		t.audit(AuditEntry{Action: auditContact})
	}
	if after.RetentionMonths != before.RetentionMonths {
		t.exec(restartWarnings)
		entry := AuditEntry{Action: auditRetention, Detail: strconv.Itoa(after.RetentionMonths)}
		if after.RetentionMonths == 0 {
			entry = AuditEntry{Action: auditKeepAll}
		}
		t.audit(entry)
	}
	if after.TimeZone != before.TimeZone {
		t.audit(AuditEntry{Action: auditTimeZone, Detail: after.TimeZone})
		return t.keepBegunDays(now)
	}
	return nil
}

// keptSettings are the settings in memory, with their time zone looked up.
type keptSettings struct {
	SchoolSettings
	// zone is nil while the school has none.
	zone *time.Location
}

func (d *DB) keepSettings(settings SchoolSettings) {
	d.settings.Store(&keptSettings{settings, zoneNamed(settings.TimeZone)})
}

func (d *DB) loadSettings(ctx context.Context) error {
	var settings SchoolSettings
	for name, field := range settings.byName() {
		intoField := func(*struct{}) []any { return []any{field} }
		_, err := queryOne(ctx, d.readers, intoField, `SELECT value FROM school_settings WHERE name = ?`, name)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	d.keepSettings(settings)
	return nil
}
