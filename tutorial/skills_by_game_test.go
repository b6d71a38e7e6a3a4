package tutorial

import (
	"errors"
	"slices"
	"testing"

	"mancala/engine"
)

func TestAGameHasEverySkillThatItsRulesAllow(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Marble, engine.Bao, engine.Kalah, engine.Avalanche} {
		captures := rules.Capture() != engine.CaptureNone
		for _, core := range skills {
			makesSense, isOptional := map[string]bool{"relay": rules.Relay(), "capture": captures, "defend": captures}[core.ID]
			skill := core.In(rules)
			if (skill != nil) != (makesSense || !isOptional) {
				t.Errorf("%s in %s: %v", core.ID, rules, skill)
			}
			if skill != nil && (SkillNamed(skill.ID) != skill || course(t).Lesson(skill.Lesson) == nil) {
				t.Errorf("%s has no id or lesson of its own", skill.ID)
			}
		}
	}
}

func TestReleasedSeedsGiveTheSamePuzzles(t *testing.T) {
	for skill, want := range map[string]string{
		"landing":     "landing_landing_4-0-1-5-5-5-0-3-0-4-4-4-0-1_4",
		"extra-turn":  "extra-turn_extra-turn_3-3-3-3-3-0-1-4-0-1-5-5-5-0_0",
		"capture":     "capture_capture_1-1-1-1-0-2-8-0-3-1-0-7-0-11_0",
		"final-count": "final-count_other-score_0-0-0-0-0-1-17-0-0-1-3-0-0-14_6",
		"chain":       "chain_chain_4-4-4-3-0-4-1-4-3-0-4-4-0-1_0",
		"defend":      "defend_defend_2-2-1-6-1-2-3-0-1-0-2-2-9-5_0",
		"win":         "win_winning-line_1-4-2-0-0-2-11-2-0-0-1-0-0-13_0",
		"relay":       "relay_landing_0-2-0-1-0-2-24-0-0-1-0-1-1-16_2",
	} {
		if got := Generate(PuzzleSpec{Skill: SkillNamed(skill), Level: 2}, 7).ID; got != want {
			t.Errorf("%s, not %s", got, want)
		}
	}
}

func TestEachGameTellsItsWrongRulesApart(t *testing.T) {
	for _, skill := range allSkills {
		for _, mistake := range skill.Shows() {
			p := Generate(PuzzleSpec{Skill: mistake.SkillIn(skill.Rules), Probe: mistake, Alone: true}, 1)
			if p.Rules() != skill.Rules || !slices.ContainsFunc(p.Offered(State{}), func(value int) bool {
				return slices.Equal(act(t, p.Step, State{}, Action{Answer, value}).Attempt.Mistakes, []Mistake{mistake})
			}) {
				t.Errorf("%s does not show %s", p.ID, mistake)
			}
		}
	}
}

func TestAnIDThatNeedsALongSearchThroughRelaysIsRefused(t *testing.T) {
	for _, id := range []string{"chain-in-bao_chain_4-4-4-4-4-4-0-4-4-4-4-4-4-0_0", "defend-in-bao_defend_4-4-4-4-4-4-0-4-4-4-4-4-4-0_0",
		"win-in-avalanche_winning-line_2-1-2-1-2-1-15-2-1-2-1-2-1-15_0"} {
		if _, err := ParsePuzzle(id); !errors.Is(err, ErrNoPuzzle) {
			t.Errorf("%s: %v", id, err)
		}
	}
}
