package classroom

import (
	"context"

	"mancala/db"
)

// Attendance is who is in the room, and who is known to have left it. A pupil may be neither.
type Attendance struct{ Present, Gone []int64 }

// Attendance goes by this lesson's marks. A pupil with no mark is present if they have been seen lately.
func (s *School) Attendance(ctx context.Context, classID int64, pupils []db.Pupil, seen func(pupilID int64) bool) (Attendance, error) {
	marks, err := s.DB.Attendance(ctx, classID, s.DB.Now().Add(-lessonLength))
	var found Attendance
	for _, p := range pupils {
		here, marked := marks[p.ID]
		if marked && !here {
			found.Gone = append(found.Gone, p.ID)
		} else if here || seen(p.ID) {
			found.Present = append(found.Present, p.ID)
		}
	}
	return found, err
}
