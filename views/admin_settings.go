package views

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"time"

	"mancala/db"
)

// The fields of the school's settings.
const (
	ZoneField      = "zone"
	RetentionField = "retention"
	ContactField   = "contact"
)

// SchoolSettingsForm is what the form of the school's settings sends if nothing on it is changed.
func SchoolSettingsForm(s db.SchoolSettings) url.Values {
	return url.Values{ZoneField: {s.TimeZone}, RetentionField: {strconv.Itoa(s.RetentionMonths)}, ContactField: {s.PrivacyContact}}
}

// SchoolSettingsPage is the admins' page of settings.
type SchoolSettingsPage struct {
	Stored db.SchoolSettings
	// Values fill the form, and differ from what is stored after a refusal.
	Values url.Values
	// Contested are the fields that another admin changed while this one did.
	Contested []string
	Now       time.Time
}

func (p SchoolSettingsPage) isContested(field string) bool {
	return slices.Contains(p.Contested, field)
}

func retentionText(ctx context.Context, months int) string {
	switch {
	case months == 0:
		return t(ctx, "retention.never")
	case months%12 == 0:
		return t(ctx, "retention.years", "n", months/12)
	}
	return t(ctx, "retention.months", "n", months)
}

// bytesText rounds down, in the units that a disk is sold by.
func bytesText(ctx context.Context, bytes uint64) string {
	const megabyte, gigabyte = 1_000_000, 1_000_000_000
	switch {
	case bytes >= 10*gigabyte:
		return t(ctx, "size.gigabytes", "size", int(bytes/gigabyte))
	case bytes >= megabyte:
		return t(ctx, "size.megabytes", "size", int(bytes/megabyte))
	}
	return t(ctx, "size.kilobytes", "size", int(bytes/1000))
}

// dayAndHour has the year too, since a wrong clock or an old backup shows in it.
func dayAndHour(ctx context.Context, at time.Time) string {
	return visit(ctx).Printer.Date("format.year-moment", onSchoolClock(ctx, at))
}
