package mastery

import (
	"cmp"
	"slices"
	"time"

	"mancala/engine"
	"mancala/tutorial"
)

// skillsAtOnce is how many unmastered skills take turns in practice.
const skillsAtOnce = 2

// SkillToPractise returns the skill to practise next. Taught reports whether a lesson has been finished.
func (p Profile) SkillToPractise(now time.Time, taught func(lesson string) bool) *tutorial.Skill {
	var due, open, rest []Standing
	for _, s := range p.Skills {
		switch {
		case s.Due(now):
			due = append(due, s)
		case s.Mastered:
		case s.Points > 0 || taught(s.Lesson):
			open = append(open, s)
		default:
			rest = append(rest, s)
		}
	}
	pool := slices.Concat(due, open[:min(skillsAtOnce, len(open))])
	if len(pool) == 0 {
		pool = rest[:min(1, len(rest))]
	}
	if len(pool) == 0 {
		pool = p.Skills
	}
	return slices.MinFunc(pool, func(a, b Standing) int { return cmp.Compare(latestOf(a.Results), latestOf(b.Results)) }).Skill
}

// NextPuzzle returns the kind of puzzle that comes next in a skill, given the
// learner's first answers, newest first. The seed settles what is left to chance. A detour never leaves the skill's game.
func (s Standing) NextPuzzle(answers []tutorial.Evidence, seed uint64) tutorial.PuzzleSpec {
	if s.IsNumber() {
		return s.ownSpec() // a slip in a sum is no reason to check the rules
	}
	basic := tutorial.SkillsIn(s.Rules)[0]
	if s.Skill != basic && needsSowingCheck(answers, basic) {
		return tutorial.PuzzleSpec{Skill: basic, Probe: basic.Shows()[len(basic.Shows())-1]}
	}
	// Probe a suspected wrong rule. Once it is confirmed, do so only half of the time, for variety.
	k := likeliestMistake(answers, s.Rules)
	if k != "" && (seed%2 == 0 || !slices.Contains(tutorial.Beliefs(answers), k)) {
		return tutorial.PuzzleSpec{Skill: k.SkillIn(s.Rules), Probe: k, Alone: true}
	}
	return s.ownSpec()
}

// mostDetours is how many puzzles in a row may come from other skills than the one that the learner chose.
const mostDetours = 2

// NextPuzzleIn is NextPuzzle, for a skill that the learner chose. It starts with that skill, and soon comes back to it.
func (p Profile) NextPuzzleIn(skill *tutorial.Skill, answers []tutorial.Evidence, seed uint64) tutorial.PuzzleSpec {
	latest := p.results[max(0, len(p.results)-mostDetours):]
	if slices.ContainsFunc(latest, func(r Result) bool { return r.Skill == skill.ID }) {
		return p.In(skill).NextPuzzle(answers, seed)
	}
	return p.In(skill).ownSpec()
}

func (s Standing) ownSpec() tutorial.PuzzleSpec {
	spec := tutorial.PuzzleSpec{Skill: s.Skill, Level: min(tutorial.Levels, 1+s.Points*tutorial.Levels/FullPoints)}
	if s.IsNumber() {
		spec.Way = 1 + s.Points%2 // so that nobody masters half of a skill
	}
	// The way to mastery passes a puzzle for each wrong rule, and ends on a hard one.
	probes := s.Shows()
	if s.Points < FullPoints-1 && s.Points >= FullPoints-1-len(probes) {
		spec.Probe = probes[s.Points-(FullPoints-1-len(probes))]
		// In the other games' endings the two wrong rules too often give one answer, which delays naming either.
		spec.Alone = s.Topic == "final-count" && !s.IsCore()
	}
	return spec
}

const answersSuspected = 4

// likeliestMistake returns the wrong rule that fits most of the latest answers, among
// those that fit the last answer to test them and that the game has puzzles for.
func likeliestMistake(answers []tutorial.Evidence, rules engine.Rules) (likeliest tutorial.Mistake) {
	most := 0
	for _, k := range tutorial.Mistakes() {
		fits := 0
		for _, a := range answers[:min(len(answers), answersSuspected)] {
			if slices.Contains(a.Fits, k) {
				fits++
			} else if slices.Contains(a.Tests, k) {
				break
			}
		}
		if fits > most && k.SkillIn(rules) != nil {
			likeliest, most = k, fits
		}
	}
	return likeliest
}

// needsSowingCheck reports two recent wrong answers from a learner whose sowing has not been looked at lately.
func needsSowingCheck(answers []tutorial.Evidence, sowing *tutorial.Skill) bool {
	const lately = 12
	wrong := 0
	for _, a := range answers[:min(len(answers), answersSuspected)] {
		if a.Wrong {
			wrong++
		}
	}
	testsSowing := func(a tutorial.Evidence) bool {
		return !slices.ContainsFunc(sowing.Shows(), func(k tutorial.Mistake) bool { return !slices.Contains(a.Tests, k) })
	}
	return wrong > 1 && !slices.ContainsFunc(answers[:min(len(answers), lately)], testsSowing)
}
