package mastery

import (
	"slices"

	"mancala/tutorial"
)

// CheckKind says what a check-up asks about. Each kind is counted and scored apart from the others. It is stored.
type CheckKind int

const (
	// GameCheck asks about the core skills of the game.
	GameCheck CheckKind = iota
	// NumberCheck is for ages 5 to 7. It asks about every number skill but division.
	NumberCheck
	// OlderNumberCheck is for ages 8 to 11. It starts a level higher and adds division.
	OlderNumberCheck
)

// CheckKinds lists every kind.
func CheckKinds() []CheckKind { return []CheckKind{GameCheck, NumberCheck, OlderNumberCheck} }

// numbersAKind is how many stored numbers each kind has to itself, so that one column holds both a kind and a count.
const numbersAKind = 1_000_000

// Stored is what a Result has for its CheckUp, in a learner's check-up of this kind with a number.
func (k CheckKind) Stored(number int) int { return int(k)*numbersAKind + number }

// KindOf undoes Stored.
func KindOf(stored int) CheckKind { return CheckKind(stored / numbersAKind) }

const division = "laps"

// Skills lists what a check-up of this kind asks about, in order.
func (k CheckKind) Skills() []*tutorial.Skill {
	switch k {
	case NumberCheck:
		return slices.DeleteFunc(tutorial.NumberSkills(), func(skill *tutorial.Skill) bool { return skill.ID == division })
	case OlderNumberCheck:
		return tutorial.NumberSkills()
	default:
		return tutorial.Skills()
	}
}

func (k CheckKind) firstLevel(skill *tutorial.Skill) int {
	if k == OlderNumberCheck && skill.ID != division {
		return 2
	}
	return 1
}

// Begun lists a learner's check-ups of one kind, finished or not, the first first.
func (p Profile) Begun(kind CheckKind) []CheckUp {
	if kind == GameCheck {
		return slices.Clone(p.CheckUps)
	}
	return checkUps(p.results, kind)
}

// Open returns the check-up of a kind that is under way, or else a new one.
func (p Profile) Open(kind CheckKind) CheckUp {
	begun := p.Begun(kind)
	if n := len(begun); n > 0 && !begun[n-1].Finished() {
		return begun[n-1]
	}
	return CheckUp{Kind: kind, Number: len(begun) + 1}
}

// FinishedOf lists the finished check-ups of a kind, the first first.
func (p Profile) FinishedOf(kind CheckKind) []CheckUp {
	return slices.DeleteFunc(p.Begun(kind), func(c CheckUp) bool { return !c.Finished() })
}

// FinishedNumberChecks is Finished for number checks. They are all of one kind, so that the first and the last can be compared.
// Of a learner who took both kinds, it returns the older band's, unless only the younger has both a before and an after.
func (p Profile) FinishedNumberChecks() []CheckUp {
	younger, older := p.FinishedOf(NumberCheck), p.FinishedOf(OlderNumberCheck)
	if len(older) >= min(2, len(younger)) {
		return older
	}
	return younger
}
