package tutorial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
)

// Puzzle is a step that exercises a skill. It has no words of its own: its goal
// names them. Its ID spells out the question, so it outlives any generator.
type Puzzle struct {
	*Step
	Skill *Skill
}

// ErrNoPuzzle refuses an id that spells no fair puzzle.
var ErrNoPuzzle = errors.New("no such puzzle")

// mostGuessChance is the best chance that a blind guess may have.
const mostGuessChance = 0.25

// ask sets a question about a position. Pit is the move that a prediction is about.
func (k *Skill) ask(goal string, p engine.Position, pit int) (Puzzle, bool) {
	s := &Step{rules: k.Rules, start: p, name: goal, goal: goalIn(k.Rules, goal), generated: true}
	if _, predicts := s.goal.(prediction); predicts {
		move, err := k.Rules.Play(p, pit)
		if err != nil {
			return Puzzle{}, false
		}
		s.moves = []engine.Move{move}
	} else if pit != 0 || isTooBigToSearch(k.Rules, s.goal, p) {
		return Puzzle{}, false
	}
	return Puzzle{s, k}, s.goal.check(s) == nil
}

func (p Puzzle) name() {
	pit := 0
	if len(p.moves) > 0 {
		pit = p.moves[0].Pit
	}
	p.nameAfter(pit)
}

func (p Puzzle) nameAfter(pit int) {
	p.ID = fmt.Sprintf("%s_%s_%s_%d", p.Skill.ID, p.Goal(), strings.ReplaceAll(p.start.Board().String(), ",", "-"), pit)
}

// ParsePuzzle returns the puzzle that an id spells.
func ParsePuzzle(id string) (Puzzle, error) {
	parts := strings.Split(id, "_")
	skill := SkillNamed(parts[0])
	if len(parts) != 4 || skill == nil {
		return Puzzle{}, ErrNoPuzzle
	}
	goal := parts[1]
	position, err := skill.Rules.ParsePosition(strings.ReplaceAll(parts[2], "-", ",") + ":S")
	pit, _ := strconv.Atoi(parts[3]) // any other spelling fails a comparison of ids below
	if err == nil && skill.IsNumber() {
		puzzle, possible := skill.askNumber(goal, position, pit)
		if !possible || puzzle.ID != id {
			return Puzzle{}, ErrNoPuzzle
		}
		return puzzle, nil
	}
	// As many seeds as the game has, and no more, keeps every search small.
	if err != nil || majority(position) != majority(skill.Rules.Start()) ||
		goal != skill.goal && !slices.ContainsFunc(skill.probes, func(p probe) bool { return p.goal == goal }) {
		return Puzzle{}, ErrNoPuzzle
	}
	puzzle, possible := skill.ask(goal, position, pit)
	if possible {
		puzzle.name()
	}
	if !possible || puzzle.ID != id || skill.level(puzzle.Step) == 0 || puzzle.guessChance(State{}) > mostGuessChance {
		return Puzzle{}, ErrNoPuzzle
	}
	return puzzle, nil
}

// guessChance is the chance of finishing a step with no miss, by tapping at random.
func (s *Step) guessChance(state State) (chance float64) {
	if state.Solved {
		return 1
	}
	for _, value := range s.goal.right(s, state) {
		r, _ := s.goal.answer(s, state, value) // a right answer is on offer
		chance += s.guessChance(r.state)
	}
	return chance / float64(len(s.Offered(state)))
}
