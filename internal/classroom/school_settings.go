package classroom

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"mancala/db"
	"mancala/internal/roster"
)

// LongestContact is how many characters can say whom to ask about privacy.
const LongestContact = 200

// The reasons that a school's setting is refused.
const (
	ErrBadZone      Problem = "refused.time-zone"
	ErrBadRetention Problem = "refused.retention"
	ErrBadContact   Problem = "refused.contact"
)

// RetentionPeriods are the months for which a school can keep an archived class. 0 keeps it until someone erases it.
func RetentionPeriods() []int { return []int{0, 3, 6, 12, 18, 24, 36, 48, 60, 72, 84, 120} }

// zoneName keeps out "Local" and the other files in a system's folder of zones, which would mean something else on another computer.
var zoneName = regexp.MustCompile(`^(UTC|[A-Z][A-Za-z]{1,15}(/[A-Z][A-Za-z0-9_+-]{1,30}){1,2})$`)

// ParseZone checks the name of a time zone, such as Africa/Nairobi. A space stands for an underscore.
func ParseZone(typed string) (string, error) {
	name := strings.ReplaceAll(roster.Tidy(typed), " ", "_")
	if !zoneName.MatchString(name) {
		return "", ErrBadZone
	}
	if _, err := time.LoadLocation(name); err != nil {
		return "", ErrBadZone
	}
	return name, nil
}

// ParseRetention checks that a number of months is on offer.
func ParseRetention(typed string) (int, error) {
	months, err := strconv.Atoi(typed)
	if err != nil || !slices.Contains(RetentionPeriods(), months) {
		return 0, ErrBadRetention
	}
	return months, nil
}

// ParseContact tidies whom to ask about privacy. It may be empty.
func ParseContact(typed string) (string, error) {
	contact := roster.Tidy(typed)
	if utf8.RuneCountInString(contact) > LongestContact || strings.ContainsRune(contact, utf8.RuneError) {
		return "", ErrBadContact
	}
	return contact, nil
}

// AdoptZone gives the school the time zone of an admin's browser, unless it has one.
func (s *School) AdoptZone(ctx context.Context, typed string) error {
	zone, err := ParseZone(typed)
	if err != nil {
		return err
	}
	return s.DB.ChangeSchoolSettings(ctx, func(settings *db.SchoolSettings) error {
		if settings.TimeZone == "" {
			settings.TimeZone = zone
		}
		return nil
	})
}
