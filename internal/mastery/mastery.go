// Package mastery measures skills from the results of puzzles, and picks the
// next puzzle. docs/puzzles.md describes the model.
package mastery

import (
	"slices"
	"time"

	"mancala/engine"
	"mancala/tutorial"
)

// Outcome is how a learner's first go at a puzzle ended. It is stored.
type Outcome string

// Helped is a solve after a hint, with no miss. Passed is "not sure", which costs nothing.
const (
	Unaided Outcome = "unaided"
	Helped  Outcome = "helped"
	Missed  Outcome = "missed"
	Passed  Outcome = "passed"
)

// OutcomeOf reports whether an attempt settles its puzzle, and how.
func OutcomeOf(a *tutorial.Attempt) (Outcome, bool) {
	switch {
	case a == nil || a.Misses > 0:
		return "", false
	case a.Passed():
		return Passed, true
	case a.Verdict == tutorial.Wrong:
		return Missed, true
	case a.Hints > 0:
		return Helped, a.Solved
	}
	return Unaided, a.Solved
}

// Result is a learner's first go at a puzzle.
type Result struct {
	// Serial rises from one result to the next.
	Serial  int64
	Skill   string
	Outcome Outcome
	// CheckUp is the Stored number of the learner's check-up that asked it, or 0.
	CheckUp int
	At      time.Time
}

const (
	// FullPoints is the points that master a skill. An unaided solve earns one.
	FullPoints = 6
	missCost   = 2
	// lapsePoints is the points at which a mastered skill is lost, so that one slip does not lose it.
	lapsePoints = FullPoints - 2*missCost
	// Window is how many of a skill's latest results are read.
	Window = 30

	firstReviewGap, longestReviewGap = 3 * 24 * time.Hour, 48 * 24 * time.Hour
)

// Standing is where a learner is in one skill.
type Standing struct {
	*tutorial.Skill
	Points   int
	Mastered bool
	// Results are the latest, oldest first.
	Results []Result
	// due is when a mastered skill should be practised again, and reviewGap is the wait that led to it.
	due       time.Time
	reviewGap time.Duration
}

func (s *Standing) add(r Result) {
	switch r.Outcome {
	case Missed:
		s.Points = max(0, s.Points-missCost)
		s.due, s.reviewGap = r.At, 0
		s.Mastered = s.Mastered && s.Points > lapsePoints
	case Unaided:
		s.Points = min(FullPoints, s.Points+1)
		if s.Points == FullPoints && !r.At.Before(s.due) {
			s.Mastered = true
			s.reviewGap = min(max(firstReviewGap, 2*s.reviewGap), longestReviewGap)
			s.due = r.At.Add(s.reviewGap)
		}
	}
}

// Due reports whether a mastered skill is ready to be brought back.
func (s Standing) Due(now time.Time) bool { return s.Mastered && !now.Before(s.due) }

// Struggling reports a run of puzzles that has earned next to nothing.
func (s Standing) Struggling() bool { return len(s.Results) >= FullPoints && s.Points < missCost }

// Since counts the puzzles practised from a time on. A check-up is no practice.
func (s Standing) Since(at time.Time) (n int) {
	for _, r := range s.Results {
		if !r.At.Before(at) && r.CheckUp == 0 && r.Outcome != Passed {
			n++
		}
	}
	return n
}

// Profile is a learner's standing in each core skill, then in any other that they have tried, and their check-ups.
type Profile struct {
	Skills []Standing
	// CheckUps are the game's. Begun has those of any kind.
	CheckUps []CheckUp
	results  []Result
}

// ProfileOf works a profile out from results, oldest first.
func ProfileOf(results []Result) Profile {
	profile := Profile{CheckUps: checkUps(results, GameCheck), results: results}
	for _, skill := range tutorial.Skills() {
		profile.Skills = append(profile.Skills, standingIn(skill, results))
	}
	for _, skill := range tutorial.AllSkills() {
		if !skill.IsCore() && slices.ContainsFunc(results, func(r Result) bool { return r.Skill == skill.ID }) {
			profile.Skills = append(profile.Skills, standingIn(skill, results))
		}
	}
	return profile
}

func standingIn(skill *tutorial.Skill, results []Result) Standing {
	standing := Standing{Skill: skill}
	for _, r := range results {
		if r.Skill == skill.ID {
			standing.Results = append(standing.Results, r)
		}
	}
	standing.Results = standing.Results[max(0, len(standing.Results)-Window):]
	for _, r := range standing.Results {
		standing.add(r)
	}
	return standing
}

// With returns the profile that one more result would give.
func (p Profile) With(r Result) Profile { return ProfileOf(append(slices.Clip(p.results), r)) }

// Serial is that of the latest result, or 0.
func (p Profile) Serial() int64 { return latestOf(p.results) }

// LatestResult returns the result of the latest puzzle, if there has been one.
func (p Profile) LatestResult() (Result, bool) {
	if len(p.results) == 0 {
		return Result{}, false
	}
	return p.results[len(p.results)-1], true
}

func latestOf(results []Result) int64 {
	if len(results) == 0 {
		return 0
	}
	return results[len(results)-1].Serial
}

// In returns the standing in one skill.
func (p Profile) In(skill *tutorial.Skill) Standing {
	if i := slices.IndexFunc(p.Skills, func(s Standing) bool { return s.Skill == skill }); i >= 0 {
		return p.Skills[i]
	}
	return Standing{Skill: skill}
}

// InGame returns the profile with every skill of one game, and no other.
func (p Profile) InGame(rules engine.Rules) Profile { return p.only(tutorial.SkillsIn(rules)) }

// InGameOrTried returns the profile with every skill of one game, and then any other that has been tried.
func (p Profile) InGameOrTried(rules engine.Rules) Profile {
	skills := tutorial.SkillsIn(rules)
	for _, s := range p.Skills {
		if len(s.Results) > 0 && !slices.Contains(skills, s.Skill) {
			skills = append(skills, s.Skill)
		}
	}
	return p.only(skills)
}

// InNumbers returns the profile with every number skill, and no other.
func (p Profile) InNumbers() Profile { return p.only(tutorial.NumberSkills()) }

func (p Profile) only(skills []*tutorial.Skill) Profile {
	var standings []Standing
	for _, skill := range skills {
		standings = append(standings, p.In(skill))
	}
	p.Skills = standings
	return p
}

// Mastered counts the game's skills that are. One that is mastered in several games counts once, and a number skill not at all.
func (p Profile) Mastered() int {
	topics := map[string]bool{}
	for _, s := range p.Skills {
		if s.Mastered && !s.IsNumber() {
			topics[s.Topic] = true
		}
	}
	return len(topics)
}

// MasteredEveryCoreSkill reports whether each is mastered in some game. Oware's feeding stands in for none of them.
func (p Profile) MasteredEveryCoreSkill() bool {
	for _, core := range tutorial.Skills() {
		if !slices.ContainsFunc(p.Skills, func(s Standing) bool { return s.Mastered && s.Topic == core.Topic }) {
			return false
		}
	}
	return true
}
