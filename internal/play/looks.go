package play

import (
	"context"
	"errors"

	"mancala/db"
	"mancala/internal/looks"
)

// ErrLocked refuses a look that does not exist, or that needs more stars.
var ErrLocked = errors.New("this look is not unlocked")

// WithLook returns a learner's choices with one of them changed. The first look of each kind is stored as none.
func WithLook(own db.Look, look looks.Look) db.Look {
	name := look.Name
	if look.Stars == 0 {
		name = ""
	}
	if look.Kind == looks.Seeds {
		own.Seeds = name
	} else {
		own.Board = name
	}
	return own
}

// MostStars returns the most stars that a learner has ever had at once, which is what unlocks looks.
func (s Lessons) MostStars(ctx context.Context, learnerID int64) (int, error) {
	progress, progressErr := s.LessonProgress(ctx, learnerID)
	kept, keptErr := s.DB.KeptStars(ctx, learnerID)
	stars, _ := progress.Stars()
	return max(stars, kept), errors.Join(progressErr, keptErr)
}

// ChooseLook changes a learner's seeds or board to a look that they have unlocked.
func (s Lessons) ChooseLook(ctx context.Context, learnerID int64, name string) error {
	stars, err := s.MostStars(ctx, learnerID)
	if err != nil {
		return err
	}
	look, exists := looks.Named(name)
	if !exists || look.Stars > stars {
		return ErrLocked
	}
	return s.DB.ChangeLook(ctx, learnerID, func(own db.Look) db.Look { return WithLook(own, look) })
}

// Reset deletes a learner's answers in one lesson. What its stars have unlocked stays.
func (s Lessons) Reset(ctx context.Context, learnerID int64, lessonID string) error {
	stars, err := s.MostStars(ctx, learnerID)
	if err != nil {
		return err
	}
	err = s.DB.KeepStars(ctx, learnerID, stars)
	if err != nil {
		return err
	}
	return s.DB.ResetLesson(ctx, learnerID, lessonID)
}
