package tutorial

import (
	"iter"
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// PuzzleSpec says what kind of puzzle is wanted.
type PuzzleSpec struct {
	Skill *Skill
	// Level is from 1 to Levels.
	Level int
	// Probe asks for a puzzle, of any level, that someone who believes this wrong
	// rule gets wrong. It is ignored unless the skill Shows it.
	Probe Mistake
	// Alone also asks that no other wrong rule gives the same answer.
	Alone bool
	// Way is 1 or 2 to ask a number skill one way round, as in one more or one fewer. 0 leaves that to chance.
	Way int
}

// Order is the earlier name of PuzzleSpec.
type Order = PuzzleSpec

// positionsPerAnswer is how long to look for one answer before drawing another, since some
// never come up. A goal that can ask about any of a position's moves needs fewer positions.
func positionsPerAnswer(goal string) int {
	if goal == "landing" || goal == "captured" || goal == "feed" {
		return 300
	}
	return 3000
}

// Generate finds a puzzle in games of random play, or deals a number puzzle. The same spec and seed give the same puzzle.
func Generate(spec PuzzleSpec, seed uint64) Puzzle {
	goal := spec.Skill.goal
	if i := slices.Index(spec.Skill.Shows(), spec.Probe); i >= 0 {
		goal = spec.Skill.probes[i].goal
	} else {
		spec.Probe, spec.Level = "", min(max(spec.Level, 1), Levels)
	}
	random := rand.New(rand.NewPCG(seed, uint64(spec.Level)))
	if spec.Skill.IsNumber() {
		return spec.generateNumber(random)
	}
	// Pick the answer before the position. Otherwise one answer would be so common that always giving it would pay.
	wanted, seen := spec.drawAnswer(goal, random), 0
	positions := randomPlay(spec.Skill.Rules, random)
	if goal == "feed" {
		positions = hungryPositions(random)
	}
	for p := range positions {
		for _, pit := range spec.pitsToAsk(goal, p, wanted) {
			puzzle, possible := spec.Skill.ask(goal, p, pit)
			if possible && spec.metBy(puzzle, wanted) {
				return puzzle
			}
		}
		seen++
		if seen%positionsPerAnswer(goal) == 0 {
			wanted = spec.drawAnswer(goal, random)
			// In Oware the first position found would too often have the same wrong answer.
			if spec.Probe != "" && !spec.Skill.Rules.IsOware() {
				wanted = anyAnswer // a wrong rule may show in only a few
			}
		}
	}
	panic("random play never ends")
}

const anyAnswer = -1

// drawAnswer picks a pit, a cell, or a place among the numbers on offer.
func (spec PuzzleSpec) drawAnswer(goal string, random *rand.Rand) int {
	if spec.Probe == sowsIntoStore && spec.Alone {
		return int(rival.Pit(1)) // any further on, counting the start gives the same wrong answer
	}
	if goal == "feed" {
		return int(learner.Pit(1 + random.IntN(engine.Pits)))
	}
	switch q := goals[goal].(type) {
	case prediction:
		if q.input == InputCell {
			return random.IntN(engine.Cells - 1)
		}
	case find, winningLine:
		return 1 + random.IntN(engine.Pits)
	}
	return random.IntN(numbersOffered)
}

// mostSeedsToWin keeps a winning line short enough to see.
const mostSeedsToWin = 12

// pitsToAsk lists the moves to predict, or 0 alone for a goal that has none.
// It passes over what is plainly of no use, which saves most of the search.
func (spec PuzzleSpec) pitsToAsk(goal string, p engine.Position, wanted int) []int {
	rules := spec.Skill.Rules
	if isTooBigToSearch(rules, goals[goal], p) {
		return nil
	}
	if rules.IsOware() {
		return spec.housesToAsk(goal, p, wanted)
	}
	legal := rules.Legal(p)
	after := func(pit int) engine.Position {
		next, _ := rules.After(p, pit) // the pit is legal
		return next
	}
	useful := true
	switch goal {
	case "landing":
		// With no relay, a last seed that falls on others adds to them.
		return slices.DeleteFunc(legal, func(pit int) bool {
			return wanted != anyAnswer && !rules.Relay() && after(pit).Seeds(engine.Cell(wanted)) <= p.Seeds(engine.Cell(wanted)) && p.Seeds(engine.Cell(wanted)) > 0
		})
	case "captured":
		return legal
	case "other-score", "winning-score":
		return slices.DeleteFunc(legal, func(pit int) bool { return !after(pit).Over() })
	case "winning-line":
		useful = slices.Contains(legal, wanted) && len(legal) > 1 && p.Board().Row(learner)+p.Board().Row(rival) <= mostSeedsToWin &&
			max(p.Score(learner), p.Score(rival)) < majority(p)
	case "extra-turn", "chain":
		useful = slices.Contains(legal, wanted) && after(wanted).Turn() == learner
	case "capture":
		useful = slices.Contains(legal, wanted) && after(wanted).Score(learner) > p.Score(learner)+1
	case "defend":
		useful = slices.Contains(legal, wanted) && len(legal) > 3 && (after(wanted).Turn() == learner) == (spec.Level == Levels) &&
			!mayBeSafe(rules, p, wanted) && gradeDefence(&Step{rules: rules, start: p}, wanted) == spec.Level
	}
	if !useful {
		return nil
	}
	return []int{0}
}

func (spec PuzzleSpec) metBy(p Puzzle, wanted int) bool {
	right := p.goal.right(p.Step, State{})
	numbered := p.Goal() == "extra-turn-pits" || len(p.moves) > 0 && p.Goal() != "landing"
	if len(right) != 1 || !numbered && wanted != anyAnswer && right[0] != wanted {
		return false
	}
	level := p.Skill.level(p.Step)
	if level == 0 || spec.Probe == "" && level != spec.Level {
		return false
	}
	p.name()
	offered := p.Offered(State{})
	// The answer to the skill's other two probes is none, so always tapping the first button would pass all three.
	if spec.Probe == capturesPastBreak && offered[0] == right[0] {
		return false
	}
	// Where the choices are numbers, wanted is a place in their list, so that no place is the usual one.
	if numbered && wanted != anyAnswer {
		offered = offered[wanted : wanted+1]
	}
	return p.guessChance(State{}) <= mostGuessChance && slices.ContainsFunc(offered, func(value int) bool {
		if spec.Probe == "" {
			return value == right[0]
		}
		r, _ := p.goal.answer(p.Step, State{}, value) // it is on offer
		return slices.Contains(r.attempt.Mistakes, spec.Probe) && (!spec.Alone || len(r.attempt.Mistakes) == 1)
	})
}

// mayBeSafe reports whether another pit leaves the rival no move that banks
// more than one seed. That is a quick stand-in for "no capture", with no events.
func mayBeSafe(rules engine.Rules, p engine.Position, except int) bool {
	return slices.ContainsFunc(rules.Legal(p), func(pit int) bool {
		left, _ := rules.After(p, pit) // both pits are legal
		return pit != except && left.Turn() == rival && !slices.ContainsFunc(rules.Legal(left), func(reply int) bool {
			after, _ := rules.After(left, reply)
			return after.Score(rival) > left.Score(rival)+1
		})
	})
}

// longestOwareGame cuts random play off, since the last few seeds can chase each other for ever.
const longestOwareGame = 80

// randomPlay yields the positions of one random game after another, each turned so that South moves.
func randomPlay(rules engine.Rules, random *rand.Rand) iter.Seq[engine.Position] {
	return func(yield func(engine.Position) bool) {
		played := 0
		// Openings are few, so the search starts some way in.
		for p, skip := rules.Start(), random.IntN(60); ; skip-- {
			legal := rules.Legal(p)
			p, _ = rules.After(p, legal[random.IntN(len(legal))]) // the pit is legal
			if p.Turn() == rival {
				p = p.Mirror()
			}
			played++
			if p.Over() || rules.IsOware() && played > longestOwareGame {
				p, played = rules.Start(), 0
			} else if skip < 0 && !yield(p) {
				return
			}
		}
	}
}
