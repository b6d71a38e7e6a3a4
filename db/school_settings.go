package db

import (
	"context"
	"errors"
	"reflect"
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
	settings := d.SchoolSettings()
	if err := change(&settings); err != nil {
		return err
	}
	err := d.writeStatements(ctx, func(t *tx) {
		for name, field := range settings.byName() {
			t.exec(`INSERT OR REPLACE INTO school_settings VALUES (?, ?)`, name, reflect.ValueOf(field).Elem().Interface())
		}
	})
	if err == nil {
		d.keepSettings(settings)
	}
	return err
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
