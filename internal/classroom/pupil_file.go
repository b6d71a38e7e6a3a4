package classroom

import (
	"context"
	"errors"
	"slices"

	"mancala/db"
	"mancala/internal/play"
)

// PupilSummary is a pupil's row of the report, with their games' results.
type PupilSummary struct {
	Row
	Tally db.Tally
}

// PupilSummary sums up one pupil's work.
func (s *School) PupilSummary(ctx context.Context, pupil db.Pupil) (PupilSummary, error) {
	row, rowErr := s.Row(ctx, pupil)
	tally, tallyErr := s.DB.Tally(ctx, pupil.ID)
	return PupilSummary{row, tally}, errors.Join(rowErr, tallyErr)
}

// PupilFile is what a teacher sees of one pupil.
type PupilFile struct {
	PupilSummary
	Aliases []db.Alias
	// Attempts are the latest, and HasOlder says whether there are more.
	Attempts []db.Attempt
	HasOlder bool
	// OtherClasses are those that the teacher could move the pupil to.
	OtherClasses []db.Class
}

// PupilFile returns a pupil's work, with at most so many of their answers.
func (s *School) PupilFile(ctx context.Context, teacherID int64, pupil db.Pupil, mostAttempts int) (PupilFile, error) {
	summary, summaryErr := s.PupilSummary(ctx, pupil)
	aliases, aliasesErr := s.DB.Aliases(ctx, pupil.ID)
	attempts, attemptsErr := s.DB.Attempts(ctx, pupil.ID, mostAttempts+1)
	classes, classesErr := s.DB.Classes(ctx, teacherID)
	err := errors.Join(summaryErr, aliasesErr, attemptsErr, classesErr)
	if err != nil {
		return PupilFile{}, err
	}
	return PupilFile{
		PupilSummary: summary,
		Aliases:      aliases,
		Attempts:     play.Reassess(attempts[:min(mostAttempts, len(attempts))]),
		HasOlder:     len(attempts) > mostAttempts,
		OtherClasses: slices.DeleteFunc(classes, func(class db.Class) bool { return class.ID == pupil.ClassID || class.Archived }),
	}, nil
}

// OthersInClass lists the records that a pupil's could be merged with, removed ones too.
func (s *School) OthersInClass(ctx context.Context, pupil db.Pupil) ([]db.Pupil, error) {
	class, err := s.DB.Pupils(ctx, pupil.ClassID)
	others := slices.DeleteFunc(class, func(p db.Pupil) bool { return p.ID == pupil.ID })
	db.SortForReader(ctx, others, FullName)
	return others, err
}
