package tutorial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func eachNumberPuzzle(check func(Puzzle)) {
	for _, skill := range NumberSkills() {
		for seed := range enginetest.Thinned(600) {
			check(Generate(PuzzleSpec{Skill: skill, Level: 1 + seed%Levels}, uint64(seed)))
		}
	}
}

// answerOnTheBoard finds the answer by playing, or by plain arithmetic where the puzzle follows the engine's events.
func answerOnTheBoard(t *testing.T, p Puzzle) int {
	board, pit := p.start.Board(), p.sum.pit
	switch p.Goal() {
	case "how-many":
		return board[p.Open(State{}).Marks[0].Cell]
	case "one-more":
		return board[pit] + 1
	case "one-fewer":
		return board[pit-1] - 1
	case "store-after-capture":
		return board[learner.Store()] + board[(learner.Pit(pit)+engine.Cell(board[pit-1])).Opposite()] + 1
	case "difference":
		return max(board[6]-board[13], board[13]-board[6])
	case "hidden-part":
		return board[pit]
	case "whole-laps":
		return board[pit-1] / 13
	case "left-over":
		return board[pit-1] % 13
	}
	for more := 0; ; more++ {
		position, err := p.rules.NewPosition(board, learner)
		enginetest.Must(t, err)
		move, err := p.rules.Play(position, pit)
		enginetest.Must(t, err)
		if move.Landing() == learner.Store() {
			return more
		}
		board[pit-1]++
	}
}

// balances works out both sides of a number sentence from left to right.
func balances(terms []Term) bool {
	sides, sign := []int{0}, "+"
	for _, term := range terms {
		n, err := strconv.Atoi(term.Text)
		side := &sides[len(sides)-1]
		switch {
		case term.Text == "=":
			sides, sign = append(sides, 0), "+"
		case err != nil:
			sign = term.Text
		default:
			*side = map[string]int{"+": *side + n, "−": *side - n, "×": *side * n}[sign]
		}
	}
	return len(sides) == 2 && sides[0] == sides[1]
}

func TestANumberPuzzlesAnswerIsTheBoardsAndItsSentenceIsTrue(t *testing.T) {
	asked := map[string]bool{}
	eachNumberPuzzle(func(p Puzzle) {
		asked[p.Goal()] = true
		want := answerOnTheBoard(t, p)
		arithmetic, _ := p.Arithmetic()
		blank := slices.IndexFunc(arithmetic.Terms, func(term Term) bool { return term.Asked })
		if !slices.Equal(p.Solutions(State{}), []int{want}) || arithmetic.Terms[blank].Text != fmt.Sprint(want) || !balances(arithmetic.Terms) {
			t.Errorf("%s: the board gives %d, and the puzzle %v in %v", p.ID, want, p.Solutions(State{}), arithmetic.Terms)
		}
	})
	if len(asked) != len(numberQuestions) {
		t.Errorf("only %v were asked", asked)
	}
}

func TestNoAnswerToASumIsEvidenceOfAWrongRule(t *testing.T) {
	slips := map[string]map[string]bool{}
	eachNumberPuzzle(func(p Puzzle) {
		if slips[p.Skill.ID] == nil {
			slips[p.Skill.ID] = map[string]bool{}
		}
		for _, value := range p.Offered(State{}) {
			a := act(t, p.Step, State{}, Action{Answer, value}).Attempt
			if len(a.Mistakes)+len(a.Tests)+a.Choices > 0 || a.Verdict == Right && SlipIn(a.Goal) != "" {
				t.Errorf("%s, answer %d: %+v", p.ID, value, a)
			}
			if slip := SlipIn(a.Goal); slip != "" {
				slips[p.Skill.ID][slip] = true
			}
		}
	})
	for skill, met := range slips {
		if len(met) < 4 {
			t.Errorf("%s offers only the slips %v", skill, met)
		}
	}
}

func TestAnIDThatSpellsNoSumIsRefused(t *testing.T) {
	const start = "_3-3-3-3-3-3-0-3-3-3-3-3-3-0_"
	_, err := ParsePuzzle("at-a-glance_how-many" + start + "4")
	enginetest.Must(t, err)
	ids := []string{"at-a-glance_how-many" + start + "04", "at-a-glance_landing" + start + "4", "landing_how-many" + start + "4", "laps_how-many" + start + "4",
		"laps_left-over" + start + "4", "compare-stores_difference" + start + "0", "add-a-capture_store-after-capture" + start + "1", "laps_left-over_x_1"}
	for _, q := range numberQuestions {
		ids = append(ids, q.skill+"_"+q.goal+start+"7", q.skill+"_"+q.goal+start+"-1", q.skill+"_"+q.goal+start+"0")
	}
	for _, id := range ids {
		if _, err := ParsePuzzle(id); !errors.Is(err, ErrNoPuzzle) {
			t.Errorf("%q: %v", id, err)
		}
	}
}

func TestNumberSkillsAreNoPartOfAGamesSkills(t *testing.T) {
	if slices.ContainsFunc(slices.Concat(Skills(), SkillsIn(engine.Marble)), (*Skill).IsNumber) || slices.ContainsFunc(NumberSkills(), (*Skill).IsCore) {
		t.Error("that would change the check-up, or the puzzle of the day")
	}
}
