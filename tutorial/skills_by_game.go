package tutorial

import (
	"slices"

	"mancala/engine"
)

// allSkills has each game's skills in teaching order, each with the lesson that teaches it in that game.
// A game with no such lesson of its own has "", which stands for the core skill's.
var allSkills = slices.Concat(
	skillsOf(engine.Marble, []taught{{"landing", ""}, {"extra-turn", ""}, {"capture", ""}, {"final-count", ""}, {"chain", ""}, {"defend", ""}, {"win", ""}}),
	skillsOf(engine.Bao, []taught{{"landing", "bao-sowing"}, {"relay", ""}, {"extra-turn", ""}, {"capture", "bao-captures"},
		{"final-count", ""}, {"chain", ""}, {"defend", ""}, {"win", ""}}),
	skillsOf(engine.Kalah, []taught{{"landing", "kalah-corner"}, {"extra-turn", "kalah-extra-turns"}, {"capture", "kalah-captures"},
		{"final-count", "kalah-game"}, {"chain", "kalah-extra-turns"}, {"defend", "kalah-threats"}, {"win", "kalah-holding"}}),
	skillsOf(engine.Avalanche, []taught{{"landing", "avalanche-corner"}, {"relay", "avalanche-relay"}, {"extra-turn", "avalanche-extra-turns"},
		{"final-count", "avalanche-game"}, {"chain", "avalanche-chains"}, {"win", "avalanche-game"}}),
	owareSkills,
	numberSkills,
)

type taught struct{ topic, lesson string }

func skillsOf(rules engine.Rules, topics []taught) (ofGame []*Skill) {
	for _, t := range topics {
		core := skills[slices.IndexFunc(skills, func(k *Skill) bool { return k.ID == t.topic })]
		ofGame = append(ofGame, core.carriedTo(rules, t.lesson))
	}
	return ofGame
}

// carriedTo makes a core skill's form for a game.
func (k *Skill) carriedTo(rules engine.Rules, lesson string) *Skill {
	if rules == k.Rules {
		return k
	}
	carried := *k
	carried.ID, carried.Rules = k.ID+"-in-"+rules.Name(), rules
	if lesson != "" {
		carried.Lesson = lesson
	}
	if rules.Relay() {
		carried.adaptToRelays()
	}
	return &carried
}

// AllSkills lists every skill of every game, a game at a time, and then the number skills.
func AllSkills() []*Skill { return slices.Clone(allSkills) }

// SkillsIn lists a game's skills in teaching order. House rules have none.
func SkillsIn(rules engine.Rules) []*Skill {
	return slices.DeleteFunc(AllSkills(), func(k *Skill) bool { return k.Rules != rules || k.IsNumber() })
}

// IsCore reports whether the skill is one of Skills.
func (k *Skill) IsCore() bool { return slices.Contains(skills, k) }

// In returns the same skill in a game, or nil if it makes no sense there.
func (k *Skill) In(rules engine.Rules) *Skill {
	if i := slices.IndexFunc(allSkills, func(other *Skill) bool { return other.Topic == k.Topic && other.Rules == rules }); i >= 0 {
		return allSkills[i]
	}
	return nil
}

// SkillIn returns the skill whose puzzles bring the wrong rule out in a game, or nil.
func (k Mistake) SkillIn(rules engine.Rules) *Skill {
	if i := slices.IndexFunc(allSkills, func(s *Skill) bool { return s.Rules == rules && slices.Contains(s.Shows(), k) }); i >= 0 {
		return allSkills[i]
	}
	return nil
}
