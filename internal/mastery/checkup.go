package mastery

import (
	"slices"
	"time"

	"mancala/tutorial"
)

// askedEach is how many puzzles of a skill a check-up asks, unless one is missed.
const askedEach = 2

// CheckUp is one pass through every skill, with one try a puzzle and no hints.
type CheckUp struct {
	// Number counts a learner's check-ups from 1. At is the time of its latest answer.
	Number int
	At     time.Time
	right  map[string]int
	missed map[string]bool
}

func checkUps(results []Result) (all []CheckUp) {
	for _, r := range results {
		if r.CheckUp == 0 {
			continue
		}
		for len(all) < r.CheckUp {
			all = append(all, CheckUp{Number: len(all) + 1, right: map[string]int{}, missed: map[string]bool{}})
		}
		c := &all[r.CheckUp-1]
		c.At = r.At
		if r.Outcome == Unaided {
			c.right[r.Skill] = min(askedEach, c.right[r.Skill]+1)
		} else {
			c.missed[r.Skill] = true
		}
	}
	return all
}

// Knows reports whether every puzzle of a skill was solved.
func (c CheckUp) Knows(skill *tutorial.Skill) bool { return c.right[skill.ID] == askedEach }

// Next returns the kind of puzzle to ask, or false once the check-up is finished.
func (c CheckUp) Next() (tutorial.PuzzleSpec, bool) {
	for _, skill := range tutorial.Skills() {
		if !c.Knows(skill) && !c.missed[skill.ID] {
			return tutorial.PuzzleSpec{Skill: skill, Level: 1 + c.right[skill.ID]}, true
		}
	}
	return tutorial.PuzzleSpec{}, false
}

// Finished reports whether nothing is left to ask.
func (c CheckUp) Finished() bool {
	_, more := c.Next()
	return !more
}

// Score returns how many puzzles were solved, and how many could be.
func (c CheckUp) Score() (right, most int) {
	for _, skill := range tutorial.Skills() {
		right, most = right+c.right[skill.ID], most+askedEach
	}
	return right, most
}

// FirstGap returns the first skill that the learner did not show, or nil.
func (c CheckUp) FirstGap() *tutorial.Skill {
	skills := tutorial.Skills()
	if i := slices.IndexFunc(skills, func(s *tutorial.Skill) bool { return !c.Knows(s) }); i >= 0 {
		return skills[i]
	}
	return nil
}

// OpenCheckUp returns the check-up under way, or else a new one.
func (p Profile) OpenCheckUp() CheckUp {
	if n := len(p.CheckUps); n > 0 && !p.CheckUps[n-1].Finished() {
		return p.CheckUps[n-1]
	}
	return CheckUp{Number: len(p.CheckUps) + 1}
}

// Finished lists the finished check-ups, the first first.
func (p Profile) Finished() []CheckUp {
	return slices.DeleteFunc(slices.Clone(p.CheckUps), func(c CheckUp) bool { return !c.Finished() })
}
