package classroom

import (
	"context"
	"errors"
	"slices"
	"time"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

// How time spent is reckoned. The page states both.
const (
	// LongestGap is the longest wait between two answers that counts as work.
	LongestGap = 3 * time.Minute
	// LongestMove is the most that a game counts for each of its moves.
	LongestMove = 20 * time.Second
)

// Growth is what a class, or a group, could do before and after.
type Growth struct {
	At     time.Time
	Pupils []PupilGrowth
	// Checks has each kind of check-up that anyone has finished.
	Checks []CheckGrowth
}

// PupilGrowth is one pupil's part of it.
type PupilGrowth struct {
	Row
	Spent time.Duration
}

// Comparison is a pupil's first finished check-up of a kind, and the latest after it. Either may be nil.
type Comparison struct {
	db.Pupil
	Kind          mastery.CheckKind
	Before, After *mastery.CheckUp
}

// CheckGrowth sorts pupils by what they have finished of one kind of check-up. Every figure is of Both alone.
type CheckGrowth struct {
	Kind                    mastery.CheckKind
	Both, NoAfter, NoBefore []Comparison
}

// Growth takes seven queries, however large the class. The zero Group is the whole class.
func (s *School) Growth(ctx context.Context, classID int64, group db.Group) (Growth, error) {
	report, noReport := s.SkillsReport(ctx, classID)
	times, noTimes := s.DB.ClassTimeSpent(ctx, classID, LongestGap, LongestMove)
	if err := errors.Join(noReport, noTimes); err != nil {
		return Growth{}, err
	}
	spent := map[int64]time.Duration{}
	for _, t := range times {
		spent[t.LearnerID] = time.Duration(t.Answering+t.Playing) * time.Second
	}
	growth := Growth{At: report.At}
	for _, row := range report.InGroup(group).Rows {
		growth.Pupils = append(growth.Pupils, PupilGrowth{row, spent[row.ID]})
	}
	for _, kind := range mastery.CheckKinds() {
		if check := checkGrowth(kind, growth.Pupils); len(check.Both)+len(check.NoAfter) > 0 {
			growth.Checks = append(growth.Checks, check)
		}
	}
	return growth, nil
}

func checkGrowth(kind mastery.CheckKind, pupils []PupilGrowth) CheckGrowth {
	check := CheckGrowth{Kind: kind}
	for _, p := range pupils {
		switch c := p.Compare(kind); {
		case c.After != nil:
			check.Both = append(check.Both, c)
		case c.Before != nil:
			check.NoAfter = append(check.NoAfter, c)
		// A pupil who took the other age band's number check does not owe this one.
		case kind == mastery.GameCheck || len(p.Journey.Skills.FinishedNumberChecks()) == 0:
			check.NoBefore = append(check.NoBefore, c)
		}
	}
	return check
}

// Compare returns the pupil's before and after in a kind of check-up.
func (p PupilGrowth) Compare(kind mastery.CheckKind) Comparison {
	c := Comparison{Pupil: p.Pupil, Kind: kind}
	finished := p.Journey.Skills.FinishedOf(kind)
	if len(finished) > 0 {
		c.Before = &finished[0]
	}
	if len(finished) > 1 {
		c.After = &finished[len(finished)-1]
	}
	return c
}

// Measured lists the pupil's comparisons that have at least a before.
func (p PupilGrowth) Measured() (measured []Comparison) {
	for _, kind := range mastery.CheckKinds() {
		if c := p.Compare(kind); c.Before != nil {
			measured = append(measured, c)
		}
	}
	return measured
}

// Latest is the after, or else the before.
func (c Comparison) Latest() *mastery.CheckUp {
	if c.After != nil {
		return c.After
	}
	return c.Before
}

// Scores needs both check-ups.
func (c Comparison) Scores() (before, after, most int) {
	before, most = c.Before.Score()
	after, _ = c.After.Score()
	return before, after, most
}

// Gained lists the skills that were shown after, and not before. It needs both check-ups.
func (c Comparison) Gained() []*tutorial.Skill {
	return slices.DeleteFunc(c.Kind.Skills(), func(skill *tutorial.Skill) bool { return c.Before.Knows(skill) || !c.After.Knows(skill) })
}

// Knowing counts the pupils who showed a skill before, and after.
func (g CheckGrowth) Knowing(skill *tutorial.Skill) (before, after int) {
	for _, c := range g.Both {
		if c.Before.Knows(skill) {
			before++
		}
		if c.After.Knows(skill) {
			after++
		}
	}
	return before, after
}

// MeanScores needs a pupil who did both.
func (g CheckGrowth) MeanScores() (before, after float64, most int) {
	for _, c := range g.Both {
		first, latest, all := c.Scores()
		before, after, most = before+float64(first), after+float64(latest), all
	}
	return before / float64(len(g.Both)), after / float64(len(g.Both)), most
}

// Movement sorts the pupils who did both. One with full marks both times had no room to move, and is kept apart.
func (g CheckGrowth) Movement() (higher, full, unmoved []Comparison) {
	for _, c := range g.Both {
		switch before, after, most := c.Scores(); {
		case after > before:
			higher = append(higher, c)
		case after == most:
			full = append(full, c)
		default:
			unmoved = append(unmoved, c)
		}
	}
	return higher, full, unmoved
}

// Dates returns when each before and each after was finished, in order.
func (g CheckGrowth) Dates() (before, after []time.Time) {
	for _, c := range g.Both {
		before, after = append(before, c.Before.At), append(after, c.After.At)
	}
	slices.SortFunc(before, time.Time.Compare)
	slices.SortFunc(after, time.Time.Compare)
	return before, after
}

// TimeSpent returns the least, the median and the most among the pupils, and the sum. It needs a pupil.
func (g Growth) TimeSpent() (least, median, most, total time.Duration) {
	var times []time.Duration
	for _, p := range g.Pupils {
		times = append(times, p.Spent)
		total += p.Spent
	}
	slices.Sort(times)
	last := len(times) - 1
	return times[0], (times[last/2] + times[(last+1)/2]) / 2, times[last], total
}
