package classroom

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"

	"mancala/db"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
)

const wholeDay = 24 * time.Hour

// archive is a school with one class, which was archived on 15 January 2027, at noon in London.
type archive struct {
	*School
	t    *testing.T
	file string
	now  time.Time
}

var archivesAdmin = db.Teacher{ID: 99, Admin: true}

func newArchive(t *testing.T, months int) *archive {
	t.Parallel()
	a := &archive{t: t, file: filepath.Join(t.TempDir(), "school.db"), now: time.Date(2027, 1, 15, 12, 0, 0, 0, time.UTC)}
	a.open()
	link, err := a.SetUpLink(t.Context())
	enginetest.Must(t, err)
	_, err = a.DB.UseLink(t.Context(), link, "ms lee", "no password")
	enginetest.Must(t, err)
	_, err = a.CreateClass(t.Context(), 1, "2B")
	enginetest.Must(t, errors.Join(err, a.AdoptZone(t.Context(), "Europe/London")))
	a.setArchived(true)
	a.keepFor(months)
	a.wakeAfter(0)
	return a
}

func (a *archive) open() {
	a.School = &School{DB: dbtest.OpenAt(a.t, a.file)}
	a.DB.Now = func() time.Time { return a.now }
}

func (a *archive) setArchived(archived bool) {
	enginetest.Must(a.t, a.DB.ChangeClass(a.t.Context(), 1, func(c *db.Class) { c.Archived = archived }))
}

func (a *archive) keepFor(months int) {
	enginetest.Must(a.t, a.DB.ChangeSchoolSettings(a.t.Context(), func(s *db.SchoolSettings) error {
		s.RetentionMonths = months
		return nil
	}))
}

// wakeAfter moves the clock with the server off, and reports whether the class outlives its next chores.
func (a *archive) wakeAfter(gap time.Duration) (kept bool) {
	a.now = a.now.Add(gap)
	enginetest.Must(a.t, a.ApplyRetention(a.t.Context()))
	_, err := a.DB.Class(a.t.Context(), 1, 1)
	return !errors.Is(err, db.ErrNotFound)
}

// look has an admin sign in, and returns the day that they are warned of, if any.
func (a *archive) look() string {
	warned, err := a.WarnOfErasures(a.t.Context(), archivesAdmin)
	enginetest.Must(a.t, err)
	if len(warned) == 0 {
		return ""
	}
	return db.DayOf(warned[0].NotBefore)
}

func (a *archive) runFor(days int) {
	a.t.Helper()
	for day := range days {
		if !a.wakeAfter(wholeDay) {
			a.t.Fatalf("it was erased after %d days of %d", day+1, days)
		}
	}
}

// wantErasedAfter checks that it lasts so many more days and no longer, and goes on the day that the warning gives.
func (a *archive) wantErasedAfter(days int) {
	a.t.Helper()
	promised := a.look()
	a.runFor(days)
	if a.wakeAfter(wholeDay) || a.DB.Today() != promised {
		a.t.Errorf("it was to go on %s; on %s it is kept: %t", promised, a.DB.Today(), a.wakeAfter(0))
	}
}

func TestAClassGoesAtTheEndOfItsPeriodAfterAMonthsWarning(t *testing.T) {
	a := newArchive(t, 3)
	a.wakeAfter(58 * wholeDay)
	if warned := a.look(); warned != "" {
		t.Errorf("on %s it is to go on %s", a.DB.Today(), warned)
	}
	a.runFor(1)
	if warned := a.look(); warned != "2027-04-15" {
		t.Errorf("on %s it is to go on %q", a.DB.Today(), warned)
	}
	a.wantErasedAfter(30) // the clocks change on 28 March
}

func TestWithNoPeriodNothingIsErasedAndSwitchingOneOnWarnsFirst(t *testing.T) {
	a := newArchive(t, 0)
	if !a.wakeAfter(5000*wholeDay) || a.look() != "" {
		t.Fatal("it is erased, or to be")
	}
	a.keepFor(12)
	a.wantErasedAfter(30)
}

func TestAWarningThatNobodyHasSeenErasesNothing(t *testing.T) {
	a := newArchive(t, 3)
	a.wakeAfter(400 * wholeDay)
	if others, err := a.WarnOfErasures(t.Context(), db.Teacher{ID: 2}); len(others) > 0 || err != nil {
		t.Errorf("another class's teacher is shown %v: %v", others, err)
	}
	a.runFor(40)
	if theirs, err := a.WarnOfErasures(t.Context(), db.Teacher{ID: 1}); len(theirs) != 1 || err != nil {
		t.Errorf("its teacher is shown %v: %v", theirs, err)
	}
	a.runFor(10)
	a.wantErasedAfter(20)
}

func TestWhatHappensDuringAWarningNeverCutsItShort(t *testing.T) {
	for name, c := range map[string]struct {
		happen   func(*archive)
		daysLeft int
	}{
		"nothing":                    {func(*archive) {}, 2},
		"a restart":                  {func(a *archive) { a.open() }, 2},
		"a shorter period":           {func(a *archive) { a.keepFor(3) }, 30},
		"off and on":                 {func(a *archive) { a.keepFor(0); a.keepFor(6) }, 30},
		"a week's shutdown":          {func(a *archive) { a.wakeAfter(7 * wholeDay) }, 1},
		"a year's shutdown, or jump": {func(a *archive) { a.wakeAfter(365 * wholeDay) }, 7},
		"a jump that is put right":   {func(a *archive) { a.wakeAfter(365 * wholeDay); a.wakeAfter(-365 * wholeDay) }, 30},
		"a restore": {func(a *archive) {
			backup := a.file + ".backup"
			enginetest.Must(a.t, db.Backup(a.t.Context(), a.file, backup))
			a.file += ".restored"
			_, err := db.Restore(a.t.Context(), a.file, backup)
			enginetest.Must(a.t, err)
			a.open()
		}, 30},
	} {
		t.Run(name, func(t *testing.T) {
			a := newArchive(t, 6)
			a.wakeAfter(400 * wholeDay)
			a.look()
			a.runFor(28)
			c.happen(a)
			a.wantErasedAfter(c.daysLeft)
		})
	}
}

func TestAClassThatIsReopenedStartsItsPeriodAgain(t *testing.T) {
	a := newArchive(t, 3)
	a.wakeAfter(400 * wholeDay)
	a.look()
	a.runFor(30)
	read, err := a.DB.ArchivedClasses(t.Context(), 0)
	enginetest.Must(t, err)
	a.setArchived(false)
	a.setArchived(true)
	if err := a.DB.EraseExpiredClass(t.Context(), read[0]); !errors.Is(err, db.ErrStale) {
		t.Errorf("an erasure that was under way gave %v", err)
	}
	if !a.wakeAfter(wholeDay) || a.look() != "" {
		t.Error("it is erased, or soon to be")
	}
}

func TestAClockThatHasLostTheDateStartsNoPeriod(t *testing.T) {
	a := newArchive(t, 3)
	a.setArchived(false)
	a.setArchived(true)
	a.wakeAfter(-20000 * wholeDay)
	a.wakeAfter(20000 * wholeDay)
	if warned := a.look(); warned != "" {
		t.Errorf("it is to go on %s", warned)
	}
}

func TestNoClockErasesAClassEarly(t *testing.T) {
	zone, err := time.LoadLocation("America/Santiago")
	enginetest.Must(t, err)
	archived := time.Date(2027, 1, 31, 23, 30, 0, 0, zone)
	steps := rapid.OneOf(rapid.Just(24*60), rapid.IntRange(0, 48*60), rapid.IntRange(-3*60, 40*24*60))
	enginetest.Check(t, func(t *rapid.T) {
		now := archived.AddDate(0, 0, rapid.IntRange(0, 200).Draw(t, "days"))
		class, daysShown, promised := db.ArchivedClass{ArchivedAt: archived.Unix()}, map[string]bool{}, ""
		for range 300 {
			e := expiryOf(class, 3, now)
			if e.over {
				if len(daysShown) <= WarningDays || now.Before(archived.AddDate(0, 3, 0)) || db.DayOf(now) < promised {
					t.Fatalf("erased at %s, after a warning on %d days that said %s", now, len(daysShown), promised)
				}
				return
			}
			class.Warning = e.warning
			if e.Soon {
				daysShown[db.DayOf(now)], promised = true, max(promised, db.DayOf(e.NotBefore))
				if e.warning.CountedAt == 0 {
					class.Warning.CountedAt = now.Unix()
				}
			}
			now = now.Add(time.Duration(steps.Draw(t, "minutes")) * time.Minute)
		}
	})
}
