package tutorial

import (
	"iter"
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// Order says what kind of puzzle is wanted.
type Order struct {
	Skill *Skill
	// Level is from 1 to Levels.
	Level int
	// Probe, if the skill shows it, takes the level's place: this wrong rule must
	// give a wrong answer and, with Alone, one that no other rule gives.
	Probe Mistake
	Alone bool
}

// patience is how many positions are tried for one answer before another is
// drawn, since some never come up. A question about any move has more chances in each.
func patience(goal string) int {
	if goal == "landing" || goal == "captured" {
		return 300
	}
	return 3000
}

// Generate finds a puzzle in games of random play. The same order and seed give the same puzzle.
func Generate(order Order, seed uint64) Puzzle {
	goal := order.Skill.goal
	if i := slices.Index(order.Skill.Shows(), order.Probe); i >= 0 {
		goal = order.Skill.probes[i].goal
	} else {
		order.Probe, order.Level = "", min(max(order.Level, 1), Levels)
	}
	random := rand.New(rand.NewPCG(seed, uint64(order.Level)))
	// The answer is drawn first, or the likeliest would come up so often that repeating it paid.
	wanted, seen := drawAnswer(goal, random), 0
	for p := range randomPlay(order.Skill.Rules, random) {
		for _, pit := range order.pitsToAsk(goal, p, wanted) {
			puzzle, possible := order.Skill.ask(goal, p, pit)
			if possible && order.metBy(puzzle, wanted) {
				return puzzle
			}
		}
		seen++
		if seen%patience(goal) == 0 {
			wanted = drawAnswer(goal, random)
			if order.Probe != "" {
				wanted = anyAnswer // a wrong rule may show in only a few
			}
		}
	}
	panic("random play never ends")
}

const anyAnswer = -1

// drawAnswer picks a pit, a cell, or a place among the numbers on offer.
func drawAnswer(goal string, random *rand.Rand) int {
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
func (o Order) pitsToAsk(goal string, p engine.Position, wanted int) []int {
	rules := o.Skill.Rules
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
		useful = slices.Contains(legal, wanted) && len(legal) > 3 && (after(wanted).Turn() == learner) == (o.Level == Levels) &&
			!mayBeSafe(rules, p, wanted) && gradeDefence(&Step{rules: rules, start: p}, wanted) == o.Level
	}
	if !useful {
		return nil
	}
	return []int{0}
}

func (o Order) metBy(p Puzzle, wanted int) bool {
	right := p.goal.right(p.Step, State{})
	numbered := p.Goal() == "extra-turn-pits" || len(p.moves) > 0 && p.Goal() != "landing"
	if len(right) != 1 || !numbered && wanted != anyAnswer && right[0] != wanted {
		return false
	}
	level := p.Skill.level(p.Step)
	if level == 0 || o.Probe == "" && level != o.Level {
		return false
	}
	p.name()
	offered := p.Offered(State{})
	// Among numbers, what must have no usual place is the answer that the puzzle is after.
	if numbered && wanted != anyAnswer {
		offered = offered[wanted : wanted+1]
	}
	return p.luck(State{}) <= mostLuck && slices.ContainsFunc(offered, func(value int) bool {
		if o.Probe == "" {
			return value == right[0]
		}
		r, _ := p.goal.answer(p.Step, State{}, value) // it is on offer
		return slices.Contains(r.attempt.Mistakes, o.Probe) && (!o.Alone || len(r.attempt.Mistakes) == 1)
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

// randomPlay yields the positions of one random game after another, each turned so that South moves.
func randomPlay(rules engine.Rules, random *rand.Rand) iter.Seq[engine.Position] {
	return func(yield func(engine.Position) bool) {
		// Openings are few, so the search starts some way in.
		for p, skip := rules.Start(), random.IntN(60); ; skip-- {
			legal := rules.Legal(p)
			p, _ = rules.After(p, legal[random.IntN(len(legal))]) // the pit is legal
			if p.Turn() == rival {
				p = p.Mirror()
			}
			if p.Over() {
				p = rules.Start()
			} else if skip < 0 && !yield(p) {
				return
			}
		}
	}
}
