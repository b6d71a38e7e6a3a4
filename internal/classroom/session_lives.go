package classroom

import "time"

// SessionLives are how long people stay signed in.
type SessionLives struct{ Pupil, TeacherIdle, Teacher time.Duration }

// Sessions returns the limits that sign-in keeps to.
func Sessions() SessionLives {
	return SessionLives{Pupil: pupilSessionLife, TeacherIdle: teacherIdle, Teacher: longestSession}
}
