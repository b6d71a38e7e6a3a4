package db

import (
	"errors"
	"path/filepath"
	"sync"
	"testing"

	"mancala/internal/enginetest"
)

func TestSchoolSettingsOutliveARestartAndNoChangeIsLost(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	d := open(t, path)
	var admins sync.WaitGroup
	for range 12 {
		admins.Go(func() {
			err := d.ChangeSchoolSettings(t.Context(), func(s *SchoolSettings) error {
				s.RetentionMonths++
				s.TimeZone, s.PrivacyContact = "Africa/Nairobi", "007"
				return nil
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	admins.Wait()
	refused := d.ChangeSchoolSettings(t.Context(), func(s *SchoolSettings) error {
		s.PrivacyContact = "Nobody"
		return ErrStale
	})
	want := SchoolSettings{TimeZone: "Africa/Nairobi", RetentionMonths: 12, PrivacyContact: "007"}
	if got := d.SchoolSettings(); got != want || !errors.Is(refused, ErrStale) {
		t.Errorf("the settings are %+v: %v", got, refused)
	}
	enginetest.Must(t, d.Close())

	d = open(t, path)
	if got := d.SchoolSettings(); got != want || d.Zone().String() != want.TimeZone {
		t.Errorf("after a restart the settings are %+v, in %s", got, d.Zone())
	}
	enginetest.Must(t, d.Close())
}
