package play

import (
	"slices"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/tutorial"
)

// Set is a way of choosing puzzles: one of these, practice in one game, or a skill's id.
type Set string

// The sets that are not a skill.
const (
	Practise  Set = "practise"
	Daily     Set = "daily"
	CheckUp   Set = "check-up"
	Challenge Set = "challenge"
)

const practiseInPrefix = "practise-in-"

// PractiseIn is Practise, kept to one game.
func PractiseIn(rules engine.Rules) Set { return Set(practiseInPrefix + rules.Name()) }

// PractisedGame returns the game of a set that PractiseIn made.
func (s Set) PractisedGame() (engine.Rules, bool) {
	name, found := strings.CutPrefix(string(s), practiseInPrefix)
	if !found {
		return engine.Rules{}, false
	}
	rules, err := engine.ParseRules(name)
	return rules, err == nil && name == rules.Name() && HasPuzzles(rules)
}

// HasPuzzles reports whether there are puzzles under some rules. House rules have none.
func HasPuzzles(rules engine.Rules) bool { return len(tutorial.SkillsIn(rules)) > 0 }

// PuzzleGames lists the games that have puzzles.
func PuzzleGames() []engine.Rules {
	return slices.DeleteFunc(engine.Games(), func(rules engine.Rules) bool { return !HasPuzzles(rules) })
}

// Skill returns the skill that a set keeps to, or nil.
func (s Set) Skill() *tutorial.Skill { return tutorial.SkillNamed(string(s)) }

// Exists reports whether there is a set of this name.
func (s Set) Exists() bool {
	_, practises := s.PractisedGame()
	return practises || s.Skill() != nil || s.IsCheck() || slices.Contains([]Set{Practise, Daily, Challenge}, s)
}

// In returns the same set in a game, or false if the game has no such set.
func (s Set) In(rules engine.Rules) (Set, bool) {
	_, practises := s.PractisedGame()
	switch {
	case practises, s == Practise:
		return PractiseIn(rules), HasPuzzles(rules)
	case s == Daily:
		return s, HasPuzzles(rules)
	case s == Challenge:
		return s, rules == tutorial.Challenge().Rules()
	case s.Skill() != nil && s.Skill().In(rules) != nil:
		return Set(s.Skill().In(rules).ID), true
	}
	return s, false
}

// TopicName names a skill where its game is already plain.
func TopicName(words locale.Printer, skill *tutorial.Skill) string {
	return words.In(skill.Rules.Name()).T("skill." + skill.Topic)
}

// SkillName names a skill so that it cannot be taken for the same one in another game.
func SkillName(words locale.Printer, skill *tutorial.Skill) string {
	if skill.IsCore() || skill.IsNumber() {
		return TopicName(words, skill)
	}
	return words.T("skill.in-game", "skill", TopicName(words, skill), "game", words.In(skill.Rules.Name()).T("game.name"))
}
