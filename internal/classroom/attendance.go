package classroom

import (
	"context"

	"mancala/db"
	"mancala/internal/live"
)

// Attendance is who is in the room, and who is known to have left it. A pupil may be neither.
type Attendance struct{ Present, Gone []int64 }

// Attendance goes by this lesson's marks. A pupil with no mark is present if they have been seen lately.
func (s *School) Attendance(ctx context.Context, classID int64) (Attendance, error) {
	pupils, err := s.Pupils(ctx, classID)
	if err != nil {
		return Attendance{}, err
	}
	return s.attendanceOf(ctx, classID, pupils)
}

// MarkAttendance notes that a pupil is here, or has gone.
func (s *School) MarkAttendance(ctx context.Context, classID, pupilID int64, here bool) error {
	defer s.Notifier.Publish(live.TeachersTopic(classID))
	return s.DB.MarkAttendance(ctx, classID, pupilID, here)
}

func (s *School) attendanceOf(ctx context.Context, classID int64, pupils []db.Pupil) (Attendance, error) {
	marks, err := s.DB.Attendance(ctx, classID, s.DB.Now().Add(-lessonLength))
	var found Attendance
	for _, p := range pupils {
		here, marked := marks[p.ID]
		if marked && !here {
			found.Gone = append(found.Gone, p.ID)
		} else if here || s.Notifier.SeenLately(p.ID) {
			found.Present = append(found.Present, p.ID)
		}
	}
	return found, err
}
