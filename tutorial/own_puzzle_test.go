package tutorial

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func ownBoard(t *testing.T, rulesText, positionText string) (engine.Rules, engine.Position) {
	rules, badRules := engine.ParseRules(rulesText)
	p, badPosition := rules.ParsePosition(positionText)
	if err := errors.Join(badRules, badPosition); err != nil {
		t.Fatal(err)
	}
	return rules, p
}

func TestABoardThatMakesNoPuzzleSaysWhy(t *testing.T) {
	for _, c := range []struct {
		rules, position, goal string
		want                  Flaw
	}{
		{"kalah", "1,1,1,1,1,0,0,1,1,1,1,1,1,0:S", "extra-turn", "no-extra-turn"},
		{"kalah", "0,0,0,3,2,1,0,1,1,1,1,1,1,0:S", "extra-turn", cannotBeFailed},
		{"kalah", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "chain", "no-chain"},
		{"kalah", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "capture", "no-capture"},
		{"kalah", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "winning-line", tooManySeeds},
		{"kalah", "1,1,0,0,0,0,0,1,1,0,0,0,0,20:S", "winning-line", "no-winning-line"},
		{"kalah", "1,1,0,0,0,0,20,1,1,0,0,0,0,0:S", "winning-line", alreadyWon},
		{"kalah", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "defend", nothingAtRisk},
		{"kalah", "0,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "landing", "no-landing"},
		{"kalah", "0,0,0,0,0,0,9,0,0,0,0,0,0,3:-", "bank", gameIsOver},
		{"kalah,again=capture", "1,0,1,1,1,0,0,2,2,2,2,2,2,0:S", "extra-turn", turnByCapture},
		{"kalah,capture=none,sweep=none", "2,1,1,0,0,0,10,1,1,1,0,0,0,10:S", "winning-line", tooLongATurn},
		{"avalanche", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "bank", tooLongATurn},
		{"kalah", "4,4,4,4,4,4,0,4,4,4,4,4,4,0:S", "watch", unknownGoal},
	} {
		rules, p := ownBoard(t, c.rules, c.position)
		if _, err := Compose(rules, p, c.goal, 1); !errors.Is(err, c.want) {
			t.Errorf("%s on %s %s gives %v, not %v", c.goal, c.rules, c.position, err, c.want)
		}
	}
}

func TestTheSideToMoveBecomesThePupil(t *testing.T) {
	rules, p := ownBoard(t, "kalah", "1,1,1,1,1,0,0,1,1,1,1,2,5,0:N")
	step, err := Compose(rules, p, "extra-turn", 0)
	enginetest.Must(t, err)
	if right := step.Solutions(State{}); !slices.Equal(right, []int{5}) {
		t.Errorf("the answers are %v", right)
	}
}

func TestEveryComposedPuzzleCanBeSolvedAndFailedAndReadBack(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	made := map[string]int{}
	for _, text := range []string{"marble", "bao", "kalah", "avalanche", "oware", "kalah,again=capture,clockwise=on", "marble,relay=on,sweep=none", "kalah,capture=none"} {
		rules, err := engine.ParseRules(text)
		enginetest.Must(t, err)
		boards := 0
		for p := range randomPlay(rules, rand.New(rand.NewPCG(1, 2))) {
			for _, goal := range OwnGoals() {
				if step, err := Compose(rules, p, goal, rules.Legal(p)[0]); err == nil {
					made[goal]++
					checkComposed(t, step)
				}
			}
			boards++
			if boards == 60 {
				break
			}
		}
	}
	for _, goal := range OwnGoals() {
		if made[goal] == 0 {
			t.Errorf("no board made a puzzle of %s", goal)
		}
	}
}

func checkComposed(t *testing.T, step *Step) {
	again, err := ParseOwnPuzzle(step.ID)
	if err != nil || again.Start() != step.Start() || again.Rules() != step.Rules() {
		t.Fatalf("%s is not read back: %v", step.ID, err)
	}
	if !slices.ContainsFunc(step.Offered(State{}), func(value int) bool {
		scene, err := step.Act(State{}, Action{Answer, value})
		return err == nil && scene.Attempt.Verdict == Wrong
	}) {
		t.Errorf("%s cannot be failed", step.ID)
	}
	var state State
	for hints := 0; !state.Solved; hints++ {
		scene, err := step.Act(state, Action{Verb: Hint})
		if err != nil || hints > 200 || scene.State.Misses > 0 {
			t.Fatalf("hints do not solve %s: %v", step.ID, err)
		}
		state = scene.State
	}
}
