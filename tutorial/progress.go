package tutorial

import "slices"

// MostStars is what a lesson earns when every step has been solved unaided.
const MostStars = 3

// StepKey names a step of a lesson.
type StepKey struct{ Lesson, Step string }

// Grade is the best that a learner has done on a step.
type Grade int

// Unaided is a solve with no hint and no wrong answer before it.
const (
	Untried Grade = iota
	Tried
	Solved
	Unaided
)

// Progress is a learner's best on every step. Nil is a new learner's.
type Progress map[StepKey]Grade

// Standing sums up a learner's progress in one lesson.
type Standing struct {
	Lesson  *Lesson
	Started bool
	Solved  int
	// Stars is 0 until every step is solved.
	Stars int
	// Resume is the first unsolved step or, with none left, the first step.
	Resume *Step
}

// Solved reports whether a step has ever been solved.
func (p Progress) Solved(l *Lesson, s *Step) bool { return p.best(l, s) >= Solved }

// best counts what was earned on a withdrawn step towards the one in its place.
func (p Progress) best(l *Lesson, s *Step) Grade {
	if s.replaces == "" {
		return p[StepKey{l.ID, s.ID}]
	}
	return max(p[StepKey{l.ID, s.ID}], p[StepKey{l.ID, s.replaces}])
}

// In returns the learner's standing in a lesson.
func (p Progress) In(l *Lesson) Standing {
	standing, aided := Standing{Lesson: l, Resume: l.Steps[0]}, 0
	for _, step := range slices.Backward(l.Steps) {
		best := p.best(l, step)
		standing.Started = standing.Started || best > Untried
		if best < Solved {
			standing.Resume = step
			continue
		}
		standing.Solved++
		aided += oneIf(best < Unaided)
	}
	if standing.Solved == len(l.Steps) {
		standing.Stars = max(1, MostStars-(aided+1)/2)
	}
	return standing
}

// Next returns the lesson to do next, or nil when the learner's course is done. It keeps
// to the game of the latest lesson, which may be nil, until that game is learnt.
func (p Progress) Next(c *Course, latest *Lesson) *Lesson {
	lessons := p.CourseOf(c, latest)
	if len(lessons) == 0 {
		return nil
	}
	from := max(0, slices.Index(lessons, latest))
	unfinished := func(l *Lesson) bool { return p.In(l).Stars == 0 }
	for _, l := range slices.Concat(lessons[from:], lessons[:from]) {
		if l.Rules == lessons[from].Rules && unfinished(l) {
			return l
		}
	}
	if i := slices.IndexFunc(lessons, unfinished); i >= 0 {
		return lessons[i]
	}
	return nil
}
