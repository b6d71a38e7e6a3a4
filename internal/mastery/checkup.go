package mastery

import (
	"slices"
	"time"

	"mancala/tutorial"
)

// askedEach is how many puzzles of a skill a check-up asks, unless one is missed.
const askedEach = 2

// CheckUp is one pass through every skill of its kind, with one try a puzzle and no hints.
type CheckUp struct {
	Kind CheckKind
	// Number counts a learner's check-ups of this kind from 1. At is the time of its latest answer.
	Number int
	At     time.Time
	right  map[string]int
	missed map[string]bool
}

func checkUps(results []Result, kind CheckKind) (all []CheckUp) {
	for _, r := range results {
		if r.CheckUp == 0 || KindOf(r.CheckUp) != kind {
			continue
		}
		number := r.CheckUp % numbersAKind
		for len(all) < number {
			all = append(all, CheckUp{Kind: kind, Number: len(all) + 1, right: map[string]int{}, missed: map[string]bool{}})
		}
		c := &all[number-1]
		c.At = r.At
		if r.Outcome == Unaided {
			c.right[r.Skill] = min(askedEach, c.right[r.Skill]+1)
		} else {
			c.missed[r.Skill] = true
		}
	}
	return all
}

// Skills lists what the check-up asks about, in order.
func (c CheckUp) Skills() []*tutorial.Skill { return c.Kind.Skills() }

// Stored is what a Result of this check-up has for its CheckUp.
func (c CheckUp) Stored() int { return c.Kind.Stored(c.Number) }

// Knows reports whether every puzzle of a skill was solved.
func (c CheckUp) Knows(skill *tutorial.Skill) bool { return c.right[skill.ID] == askedEach }

// Next returns the kind of puzzle to ask, or false once the check-up is finished.
func (c CheckUp) Next() (tutorial.PuzzleSpec, bool) {
	for _, skill := range c.Skills() {
		if !c.Knows(skill) && !c.missed[skill.ID] {
			spec := tutorial.PuzzleSpec{Skill: skill, Level: c.Kind.firstLevel(skill) + c.right[skill.ID]}
			if skill.IsNumber() {
				spec.Way = 1 + c.right[skill.ID]
			}
			return spec, true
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
	for _, skill := range c.Skills() {
		right, most = right+c.right[skill.ID], most+askedEach
	}
	return right, most
}

// Asked counts the puzzles that the learner was given. A miss skips the rest of its skill.
func (c CheckUp) Asked() (asked int) {
	for _, skill := range c.Skills() {
		asked += c.right[skill.ID]
		if c.missed[skill.ID] && !c.Knows(skill) {
			asked++
		}
	}
	return asked
}

// FirstGap returns the first skill that the learner did not show, or nil.
func (c CheckUp) FirstGap() *tutorial.Skill {
	skills := c.Skills()
	if i := slices.IndexFunc(skills, func(s *tutorial.Skill) bool { return !c.Knows(s) }); i >= 0 {
		return skills[i]
	}
	return nil
}

// OpenCheckUp returns the game's check-up that is under way, or else a new one.
func (p Profile) OpenCheckUp() CheckUp { return p.Open(GameCheck) }

// Finished lists the game's finished check-ups, the first first.
func (p Profile) Finished() []CheckUp { return p.FinishedOf(GameCheck) }
