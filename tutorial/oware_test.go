package tutorial

import (
	"errors"
	"slices"
	"testing"

	"mancala/engine"
)

func TestWhoeverBeginsWithOwareIsLedThroughOwareAlone(t *testing.T) {
	c := course(t)
	var want []string
	for _, lesson := range c.Lessons {
		if lesson.Rules.IsOware() {
			want = append(want, lesson.ID)
		}
	}
	if got := follow(c, Progress{}, "oware-board"); len(got) < 10 || !slices.Equal(got, want) {
		t.Errorf("order %v", got)
	}
}

func TestAWrongRuleIsNamedOnlyInAGameWhereItIsWrong(t *testing.T) {
	inEveryGame := []Mistake{"counts-start", "clockwise"}
	onlyInOware := []Mistake{"sows-into-store", "sows-emptied-house", "captures-own-side", "captures-past-break", "takes-grand-slam"}
	check := func(t *testing.T, s *Step) {
		for _, answer := range s.Offered(State{}) {
			a := act(t, s, State{}, Action{Answer, answer}).Attempt
			if a == nil {
				continue
			}
			for _, k := range slices.Concat(a.Mistakes, a.Tests) {
				if !slices.Contains(inEveryGame, k) && slices.Contains(onlyInOware, k) != s.rules.IsOware() {
					t.Errorf("%s names %s in %s", s.ID, k, s.rules)
				}
			}
		}
	}
	eachStep(t, check)
	for _, skill := range SkillsIn(engine.Oware) {
		for _, probe := range append(skill.Shows(), "") {
			check(t, Generate(PuzzleSpec{Skill: skill, Level: 3, Probe: probe}, 1).Step)
		}
	}
}

func TestEachOfOwaresWrongRulesGivesItsOwnAnswer(t *testing.T) {
	for _, c := range []struct {
		lesson, step string
		answer       int
		want         Mistake
		cross        engine.Cell
	}{
		{"oware-corner", "just-round", 6, sowsIntoStore, 6},
		{"oware-corner", "just-round", 5, countsStart, 3},
		{"oware-lap", "twelve", 1, sowsEmptiedHouse, 1},
		{"oware-captures", "find-it", 1, capturesOwnSide, 0},
		{"oware-chains", "break", 5, capturesPastBreak, 8},
		{"oware-grand-slam", "leave-some", 6, takesGrandSlam, 5},
	} {
		scene := act(t, course(t).Lesson(c.lesson).Step(c.step), State{}, Action{Answer, c.answer})
		if !slices.Equal(scene.Attempt.Mistakes, []Mistake{c.want}) || !slices.Contains(scene.Marks, Mark{c.cross, Cross, 0}) {
			t.Errorf("%v: fits %v, with marks %v", c, scene.Attempt.Mistakes, scene.Marks)
		}
	}
}

// Oware cannot be solved, so its strategy lessons are held to a move and the reply.
func TestNoMoveThatAnOwareStrategyStepRefusesGainsMoreThanOneThatItTakes(t *testing.T) {
	gain := func(m engine.Move) int {
		worst := m.After.Margin(learner)
		for _, reply := range engine.Oware.Moves(m.After) {
			worst = min(worst, reply.After.Margin(learner))
		}
		return worst
	}
	for _, lesson := range course(t).Lessons {
		if lesson.Unit != Strategy || !lesson.Rules.IsOware() {
			continue
		}
		for _, step := range lesson.Steps {
			for _, taken := range acceptedMoves(t, step, State{}) {
				for _, other := range engine.Oware.Moves(taken.Before) {
					if gain(other) > gain(taken) {
						t.Errorf("%s/%s takes house %d, and %d gains more", lesson.ID, step.ID, taken.Pit, other.Pit)
					}
				}
			}
		}
	}
}

func TestOwareRefusesTheGoalsOfOtherGames(t *testing.T) {
	for rules, goal := range map[string]string{"oware": "win", "kalah": "feed"} {
		step := "{id: a, goal: " + goal + ", position: '1,0,0,0,0,1,20,1,0,0,0,0,1,20:S', say: {en: A}, then: {en: B}}"
		if _, err := sharing(course(t), rules, step); err == nil {
			t.Errorf("%s takes %s", rules, goal)
		}
	}
}

func TestATeachersOwnPuzzleInOwareIsJudgedAsOware(t *testing.T) {
	board := course(t).Lesson("oware-grand-slam").Step("leave-some").start
	step, err := Compose(engine.Oware, board, "capture", 0)
	if err != nil || !slices.Equal(step.Solutions(State{}), []int{4}) || act(t, step, State{}, Action{Answer, 6}).Feedback.Key != "mistake.takes-grand-slam" {
		t.Errorf("the capture is misjudged: %v", err)
	}
	if _, err := Compose(engine.Oware, board, "winning-line", 0); err == nil {
		t.Error("it asks for a win that only the solver could judge")
	}
}

func TestAFeedingPuzzleLeavesAGuessAmongAtLeastFourHouses(t *testing.T) {
	for seed := range uint64(30) {
		p := Generate(PuzzleSpec{Skill: SkillNamed("feed"), Level: 1 + int(seed%Levels)}, seed)
		houses := slices.DeleteFunc(rowOf(learner), func(cell int) bool { return p.start.Seeds(engine.Cell(cell)) == 0 })
		if len(houses) < 4 || len(engine.Oware.Legal(p.start)) != 1 {
			t.Errorf("%s is too easy to guess", p.ID)
		}
	}
	for _, id := range []string{"feed_feed_4-4-4-4-4-4-0-4-4-4-4-4-4-0_0", "feed_feed_1-1-1-1-3-3-19-0-0-0-0-0-0-19_0", "feed_feed_0-0-0-0-0-2-23-0-0-0-0-0-0-23_0"} {
		if _, err := ParsePuzzle(id); !errors.Is(err, ErrNoPuzzle) {
			t.Errorf("%s: %v", id, err)
		}
	}
}
