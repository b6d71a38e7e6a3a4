package classroom

import (
	"context"
	"errors"
	"slices"
	"time"

	"mancala/db"
)

const (
	// WarningDays is how many whole days a warning stands before a class is erased. They are counted one
	// at a time as the server runs, so neither a shutdown nor a clock that jumps can use them up.
	WarningDays = 30
	// After the server has been off for longer than longestPause, or its clock has jumped as far, at least daysAfterPause are left.
	longestPause   = 14 * 24 * time.Hour
	daysAfterPause = 7
	// A clock that is set back by more than this was wrong before, or is wrong now, so the warning starts again.
	// After a smaller step the count only waits: starting again from yesterday would beat the date that was shown.
	largestCorrection = 48 * time.Hour
)

// Expiry is an archived class, and when the retention period will erase it.
type Expiry struct {
	db.ArchivedClass
	// NotBefore is on the first day that it can be erased, if the server runs every day until then.
	NotBefore time.Time
	// Soon is set while its teachers and the admins are warned.
	Soon bool
	// over is set once the period has passed and the warning has stood.
	over bool
	// warning is the stored one, brought up to now.
	warning db.ErasureWarning
}

// expiryOf applies a period to a class. Now is on the school's clock.
func expiryOf(class db.ArchivedClass, months int, now time.Time) Expiry {
	keptUntil := time.Unix(class.ArchivedAt, 0).In(now.Location()).AddDate(0, months, 0)
	e := Expiry{ArchivedClass: class, NotBefore: keptUntil}
	// The day on which a warning is first seen is not a whole one.
	const daysToCount = WarningDays + 1
	e.Soon = !now.Before(keptUntil.AddDate(0, 0, -daysToCount))
	if !e.Soon {
		return e
	}
	e.warning = countDay(class.Warning, now)
	daysLeft := max(0, daysToCount-e.warning.Days)
	// From noon, since an hour near midnight may not exist on that day.
	warnedUntil := time.Date(now.Year(), now.Month(), now.Day()+daysLeft, 12, 0, 0, 0, now.Location())
	if warnedUntil.After(keptUntil) {
		e.NotBefore = warnedUntil
	}
	e.over = daysLeft == 0 && !now.Before(keptUntil)
	return e
}

// countDay adds today to a warning that has been seen, unless it is counted already.
func countDay(warning db.ErasureWarning, now time.Time) db.ErasureWarning {
	counted := time.Unix(warning.CountedAt, 0).In(now.Location())
	switch {
	case warning.CountedAt == 0, counted.Sub(now) > largestCorrection:
		return db.ErasureWarning{}
	case now.Sub(counted) > longestPause:
		return db.ErasureWarning{Days: min(warning.Days, WarningDays-daysAfterPause), CountedAt: now.Unix()}
	case db.DayOf(now) > db.DayOf(counted):
		return db.ErasureWarning{Days: warning.Days + 1, CountedAt: now.Unix()}
	}
	return warning
}

// expiries lists every archived class, or none if the school keeps them all.
func (s *School) expiries(ctx context.Context, teacherID int64) ([]Expiry, error) {
	months := s.DB.SchoolSettings().RetentionMonths
	if months == 0 {
		return nil, nil
	}
	classes, err := s.DB.ArchivedClasses(ctx, teacherID)
	now := s.DB.SchoolNow()
	expiries := make([]Expiry, len(classes))
	for i, class := range classes {
		expiries[i] = expiryOf(class, months, now)
	}
	slices.SortStableFunc(expiries, func(a, b Expiry) int { return a.NotBefore.Compare(b.NotBefore) })
	return expiries, err
}

// ExpiryOfClass says when an archived class will be erased. It is nil if it will not be.
func (s *School) ExpiryOfClass(ctx context.Context, classID int64) (*Expiry, error) {
	expiries, err := s.expiries(ctx, 0)
	i := slices.IndexFunc(expiries, func(e Expiry) bool { return e.ID == classID })
	if i < 0 {
		return nil, err
	}
	return &expiries[i], err
}

// WarnOfErasures lists the classes that will soon be erased: all of them for an admin, and else the teacher's own.
// The caller must show them, since a warning's days are counted from the first time that it is listed here.
func (s *School) WarnOfErasures(ctx context.Context, teacher db.Teacher) ([]Expiry, error) {
	expiries, err := s.expiries(ctx, teacher.ID)
	if err != nil {
		return nil, err
	}
	expiries = slices.DeleteFunc(expiries, func(e Expiry) bool { return !e.Soon || !e.Taught && !teacher.Admin })
	seen := map[int64]db.ErasureWarning{}
	for _, e := range expiries {
		if e.Warning.CountedAt == 0 {
			seen[e.ID] = db.ErasureWarning{CountedAt: s.DB.Now().Unix()}
		}
	}
	err = s.DB.SetErasureWarnings(ctx, classesOf(expiries), seen)
	// Pages can still be read when the disk is full. The days are then counted from a later visit.
	if errors.Is(err, db.ErrDiskFull) {
		return expiries, nil
	}
	return expiries, err
}

// ApplyRetention counts today towards each warning, and erases the classes whose time is up. The server calls it many times a day.
func (s *School) ApplyRetention(ctx context.Context) error {
	// This is noted even with no period set, so that one which is set later runs from the archiving.
	if err := s.DB.NoteArchivedClasses(ctx); err != nil {
		return err
	}
	expiries, err := s.expiries(ctx, 0)
	if err != nil {
		return err
	}
	counted := map[int64]db.ErasureWarning{}
	for _, e := range expiries {
		if e.over {
			err = errors.Join(err, s.eraseExpired(ctx, e.ArchivedClass))
		} else if e.warning != e.Warning {
			counted[e.ID] = e.warning
		}
	}
	return errors.Join(err, s.DB.SetErasureWarnings(ctx, classesOf(expiries), counted))
}

func (s *School) eraseExpired(ctx context.Context, class db.ArchivedClass) error {
	err := s.DB.EraseExpiredClass(ctx, class)
	// In the first case someone has just chosen to keep it. In the second the file is wiped as soon as it can be.
	if errors.Is(err, db.ErrStale) || errors.Is(err, db.ErrStillInFile) {
		return nil
	}
	return err
}

func classesOf(expiries []Expiry) []db.ArchivedClass {
	classes := make([]db.ArchivedClass, len(expiries))
	for i, e := range expiries {
		classes[i] = e.ArchivedClass
	}
	return classes
}
