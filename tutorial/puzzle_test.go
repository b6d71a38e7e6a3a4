package tutorial

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func TestEachSkillHasAThousandFairPuzzles(t *testing.T) {
	for _, skill := range allSkills {
		t.Run(skill.ID, func(t *testing.T) {
			if !skill.IsCore() {
				enginetest.SkipUnlessLong(t)
			}
			t.Parallel()
			// The same generator serves the other games, so a sample of each will do.
			each, fewest := enginetest.Thinned(460), enginetest.Thinned(1000)
			if !skill.IsCore() && !skill.IsNumber() {
				each, fewest = enginetest.Thinned(30), enginetest.Thinned(70)
			}
			distinct, first := map[string]bool{}, map[string]int{}
			for level := 1; level <= Levels; level++ {
				answers := map[string]int{}
				for seed := range each {
					p := Generate(PuzzleSpec{Skill: skill, Level: level}, uint64(seed))
					end := solved(t, p.Step, State{})[0]
					if guessChance := blindChance(t, p.Step, State{}); guessChance > 0.25 || skill.level(p.Step) != level {
						t.Fatalf("%s: luck %.2f, level %d", p.ID, guessChance, skill.level(p.Step))
					}
					distinct[p.ID] = true
					answer, opening := p.Solutions(State{})[0], p.Open(State{})
					first[fmt.Sprint(answer)]++
					if opening.Input == InputNumber {
						answers[fmt.Sprint("button ", slices.Index(opening.Choices, answer))]++
					}
					// Small sums have few answers, so only their places can be even.
					if !skill.IsNumber() {
						answers[fmt.Sprint(answer, end.State.Moves)]++
					}
				}
				if commonest := slices.Max(slices.Collect(maps.Values(answers))); commonest > each/4 && each > 100 {
					t.Errorf("level %d repeats an answer: %v", level, answers)
				}
			}
			t.Log(len(distinct), "puzzles; first answers:", first)
			if len(distinct) < fewest {
				t.Fail()
			}
		})
	}
}

// blindChance tries every tap, where guessChance trusts the goal's list of right ones.
func blindChance(t *testing.T, s *Step, state State) (chance float64) {
	offered := s.Offered(state)
	for _, value := range offered {
		r, err := s.goal.answer(s, state, value)
		enginetest.Must(t, err)
		if r.state.Solved {
			chance++
		} else if r.attempt.Verdict == Right {
			chance += blindChance(t, s, r.state)
		}
	}
	return chance / float64(len(offered))
}

func TestAPuzzleComesBackFromItsSeedAndFromItsID(t *testing.T) {
	for _, skill := range allSkills {
		for _, probe := range append(skill.Shows(), "") {
			spec := PuzzleSpec{Skill: skill, Level: 2, Probe: probe}
			p := Generate(spec, 7)
			parsed, err := ParsePuzzle(p.ID)
			enginetest.Must(t, err)
			if Generate(spec, 7).ID != p.ID || fmt.Sprint(parsed.Open(State{})) != fmt.Sprint(p.Open(State{})) {
				t.Errorf("%s came back changed", p.ID)
			}
		}
	}
}

func TestAnIDThatSpellsNoFairPuzzleIsRefused(t *testing.T) {
	const start = "3-3-3-3-3-3-0-3-3-3-3-3-3-0"
	_, err := ParsePuzzle("landing_landing_" + start + "_4")
	enginetest.Must(t, err)
	for _, id := range []string{"", "landing", "chess_landing_" + start + "_4", "landing_watch_" + start + "_4", "landing_landing_" + start + "_7",
		"landing_landing_" + start + "_04", "win_winning-line_" + start + "_0", "extra-turn_extra-turn_" + start + "_1",
		"extra-turn_extra-turn_0-0-0-3-0-0-15-3-3-3-3-3-3-0_0", "chain_chain_6-5-4-3-2-1-0-9-9-9-9-9-6-0_0", "defend_defend_" + start + "_0"} {
		if _, err := ParsePuzzle(id); !errors.Is(err, ErrNoPuzzle) {
			t.Errorf("%q: %v", id, err)
		}
	}
}

func TestEveryWrongRuleHasPuzzlesThatTellItFromTheOthers(t *testing.T) {
	for _, mistake := range mistakes {
		for seed := range uint64(5) {
			p := Generate(PuzzleSpec{Skill: mistake.Skill(), Probe: mistake, Alone: true}, seed)
			if !slices.ContainsFunc(p.Offered(State{}), func(value int) bool {
				return slices.Equal(act(t, p.Step, State{}, Action{Answer, value}).Attempt.Mistakes, []Mistake{mistake})
			}) {
				t.Errorf("%s does not show %s", p.ID, mistake)
			}
		}
	}
}

func TestAFailedDefenceShowsTheCapture(t *testing.T) {
	for seed := range uint64(50) {
		p := Generate(PuzzleSpec{Skill: SkillNamed("defend"), Level: 1 + int(seed%3)}, seed)
		for _, pit := range p.Offered(State{}) {
			scene := act(t, p.Step, State{}, Action{Answer, pit})
			if last := scene.Clips[len(scene.Clips)-1].Move; scene.Feedback.Key == "wrong.defend" && (last.Mover() != rival || !last.Steals()) {
				t.Errorf("%s, pit %d: no capture is shown", p.ID, pit)
			}
		}
	}
}

func TestTheChallengesLimitIsTheMostThatOneTurnBanks(t *testing.T) {
	most, seen := 0, map[engine.Position]bool{}
	var explore func(engine.Position)
	explore = func(p engine.Position) {
		most = max(most, p.Score(learner))
		if p.Turn() == learner && !seen[p] {
			seen[p] = true
			for _, pit := range engine.Bao.Legal(p) {
				after, err := engine.Bao.After(p, pit)
				enginetest.Must(t, err)
				explore(after)
			}
		}
	}
	explore(engine.Bao.Start())
	if most != ChallengeLimit {
		t.Errorf("one turn banks %d", most)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, skill := range allSkills {
		b.Run(skill.ID, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				Generate(PuzzleSpec{Skill: skill, Level: 1 + int(seed%Levels)}, seed)
			}
		})
	}
}
