package demo

import "time"

// lessonLength is how long ago a simulated lesson began on its day. It is short enough for today's troubles to count as "now".
const lessonLength = 25 * time.Minute

// lessonClock is a simulated pupil's time, which moves on as they think.
type lessonClock struct {
	// present is the real time, which it never passes.
	present, at time.Time
}

func (c *lessonClock) startLesson(daysAgo int) {
	c.at = c.present.AddDate(0, 0, -daysAgo).Add(-lessonLength)
}

func (c *lessonClock) think(d time.Duration) {
	c.at = c.at.Add(min(d, c.present.Sub(c.at)))
}

func (c *lessonClock) now() time.Time { return c.at }
