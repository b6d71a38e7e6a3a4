package tutorial

import (
	"slices"

	"mancala/engine"
)

// Skill is something that puzzles exercise, in one game. Its id is stored, so it never changes its meaning.
type Skill struct {
	ID string
	// Topic is the id of the core skill that this is, or is another game's form of. A skill with no such form has its own id.
	Topic string
	Rules engine.Rules
	Icon  string
	// Lesson is the id of the lesson that teaches it.
	Lesson string
	// Standards are the Common Core codes of the maths in it, by our own mapping.
	Standards []string

	// goal is what a puzzle usually asks, and probes are what it asks to bring out a wrong rule.
	goal   string
	probes []probe
	// level grades a question from 1 to Levels, or 0 if it makes no puzzle.
	level func(*Step) int
}

type probe struct {
	mistake Mistake
	goal    string
}

// Levels is how many grades of difficulty a skill has.
const Levels = 3

const oneToOne, comparing, countingOn = "K.CC.B.4", "K.CC.C.6", "1.OA.C.5"

// skills are the core skills: one of each topic, in the game that teaches it first.
var skills = []*Skill{
	{"landing", "landing", engine.Marble, "sow", "corner", []string{oneToOne}, "landing",
		[]probe{{countsStart, "landing"}, {clockwise, "landing"}, {skipsOwnStore, "landing"}, {feedsOtherStore, "landing"}}, handfulLevel},
	{"extra-turn", "extra-turn", engine.Marble, "again", "extra-turns", []string{oneToOne, comparing}, "extra-turn",
		[]probe{{passingEarnsTurn, "extra-turn-pits"}}, nearMissLevel},
	{"capture", "capture", engine.Marble, "capture", "captures", []string{oneToOne}, "capture",
		[]probe{{capturesAnySide, "captured"}}, decoyLevel},
	{"final-count", "final-count", engine.Marble, "sweep", "ending", []string{countingOn, comparing}, "other-score",
		[]probe{{forgetsSweep, "other-score"}, {firstOutWins, "winning-score"}}, sweepLevel},
	{"chain", "chain", engine.Marble, "chain", "chains", []string{oneToOne, countingOn}, "chain", nil, chainLevel},
	{"defend", "defend", engine.Marble, "shield", "threats", []string{oneToOne}, "defend", nil, defenceLevel},
	{"win", "win", engine.Marble, "trophy", "racing", []string{comparing, countingOn}, "winning-line", nil, lineLevel},
	{"relay", "relay", engine.Bao, "relay", "bao-relay", []string{oneToOne, countingOn}, "landing",
		[]probe{{stopsBeforeRelay, "landing"}}, relayLevel},
}

// Skills lists the core skills in teaching order. AllSkills has those of every game.
func Skills() []*Skill { return slices.Clone(skills) }

// SkillNamed returns the skill with an id, or nil.
func SkillNamed(id string) *Skill {
	if i := slices.IndexFunc(allSkills, func(k *Skill) bool { return k.ID == id }); i >= 0 {
		return allSkills[i]
	}
	return nil
}

// Shows lists the wrong rules that the skill has puzzles to bring out.
func (k *Skill) Shows() (shown []Mistake) {
	for _, p := range k.probes {
		shown = append(shown, p.mistake)
	}
	return shown
}

// Skill returns the core skill whose puzzles bring the wrong rule out, or Oware's skill for one of its own.
func (k Mistake) Skill() *Skill {
	if i := slices.IndexFunc(skills, func(s *Skill) bool { return slices.Contains(s.Shows(), k) }); i >= 0 {
		return skills[i]
	}
	return k.SkillIn(engine.Oware)
}

// grade turns n into a level. Level i starts at the i-th bound, and the last bound
// is where n becomes too hard. Too easy and too hard are both 0.
func grade(n int, bounds ...int) int {
	passed, _ := slices.BinarySearch(bounds, n+1)
	return passed % len(bounds)
}

func handfulLevel(s *Step) int { return grade(s.moves[0].Seeds(engine.Lift), 2, 4, 7, 20) }

func relayLevel(s *Step) int {
	level := grade(s.moves[0].Count(engine.Relay), 1, 2, 3, 5)
	return level * oneIf(s.moves[0].Count(engine.Drop) <= 7*level)
}

func nearMissLevel(s *Step) int {
	near := 0
	for _, m := range s.rules.Moves(s.start) {
		near += oneIf(m.Landing() == learner.Pit(engine.Pits) || m.Landing() == rival.Pit(1))
	}
	return min(Levels, max(1, near))
}

// decoyLevel counts the moves that end in an empty pit, on either side.
func decoyLevel(s *Step) int {
	empty := 0
	for _, m := range s.rules.Moves(s.start) {
		empty += oneIf(!m.Landing().IsStore() && s.start.Seeds(m.Landing()) == 0)
	}
	return min(Levels, empty)
}

func sweepLevel(s *Step) int {
	if !slices.Contains(sweptTo(s.moves[0]), rival.Store()) {
		return 0
	}
	level := grade(s.moves[0].Seeds(engine.Sweep), 1, 4, 7, 15)
	if level > 0 && s.moves[0].Steals() {
		return Levels // there is a capture to take off first
	}
	return level
}

func chainLevel(s *Step) int { return grade(s.Target(), 2, 3, 4, 8) }

func defenceLevel(s *Step) int { return gradeDefence(s, s.Solutions(State{})[0]) }

// gradeDefence is 3 for a move that needs its extra turn. Otherwise it is 1 for
// moving a threatened pit away among few seeds, and 2 for the rest.
func gradeDefence(s *Step, pit int) int {
	atRisk := threatened(s.rules, s.start)
	if !slices.ContainsFunc(atRisk, func(c int) bool { return s.start.Seeds(engine.Cell(c)) > 1 }) {
		return 0
	}
	if after, _ := s.rules.After(s.start, pit); after.Turn() == learner {
		return Levels
	}
	const few = 12
	return 2 - oneIf(slices.Contains(atRisk, int(learner.Pit(pit))) && s.start.Board().Row(learner) <= few)
}

func lineLevel(s *Step) int {
	const tooLong = 7
	return grade(s.longestLine(State{}, tooLong), 1, 3, 5, tooLong)
}

// longestLine returns the most right answers that a step can take, up to a limit.
func (s *Step) longestLine(state State, limit int) (longest int) {
	if state.Solved || limit == 0 {
		return 0
	}
	for _, value := range s.goal.right(s, state) {
		r, _ := s.goal.answer(s, state, value) // a right answer is on offer
		longest = max(longest, 1+s.longestLine(r.state, limit-1))
		if longest == limit {
			break
		}
	}
	return longest
}
