package mastery

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"mancala/internal/enginetest"
	"mancala/tutorial"
)

// Simulated learners take real puzzles, in the order that the app would give them.

// question is a moment in a puzzle, with where each answer leads. Each is worked out once.
type question struct {
	skill          *tutorial.Skill
	input          tutorial.Input
	offered, right []int
	attempts       map[int]*tutorial.Attempt
	next           map[int]*question
}

func explore(t *testing.T, p tutorial.Puzzle, state tutorial.State) *question {
	q := &question{p.Skill, p.Open(state).Input, p.Offered(state), p.Solutions(state), map[int]*tutorial.Attempt{}, map[int]*question{}}
	for _, value := range q.offered {
		scene, err := p.Act(state, tutorial.Action{Verb: tutorial.Answer, Value: value})
		enginetest.Must(t, err)
		q.attempts[value] = scene.Attempt
		if _, settled := OutcomeOf(scene.Attempt); !settled {
			q.next[value] = explore(t, p, scene.State)
		}
	}
	return q
}

var puzzlesOfAKind = uint64(enginetest.Thinned(150))

type stocked struct {
	tutorial.PuzzleSpec
	seed uint64
}

var stock sync.Map

func fromStock(t *testing.T, order tutorial.PuzzleSpec, seed uint64) *question {
	if order.Probe != "" {
		order.Level = 0
	}
	key := stocked{order, seed % puzzlesOfAKind}
	// A puzzle that comes twice is evidence once, and the app has endless ones. Those that must come four times keep the whole stock.
	if !order.Skill.IsCore() && !order.Skill.IsNumber() && order.Probe != "first-out-wins" {
		key.seed %= puzzlesOfAKind / 5
	}
	q, found := stock.Load(key)
	if !found {
		q = explore(t, tutorial.Generate(order, key.seed), tutorial.State{})
		stock.Store(key, q)
	}
	return q.(*question)
}

// habit picks an answer. First is set on a puzzle's first question.
type habit func(q *question, first bool, random *rand.Rand) int

func anyOf(values []int, random *rand.Rand) int { return values[random.IntN(len(values))] }

func guesses(q *question, _ bool, random *rand.Rand) int { return anyOf(q.offered, random) }

// tapsTheSame taps one pit, or the button in the same place, and guesses when that pit is empty.
func tapsTheSame(pit int) habit {
	return func(q *question, first bool, random *rand.Rand) int {
		switch {
		case q.input == tutorial.InputCell:
			return pit - 1
		case q.input == tutorial.InputNumber:
			return q.offered[pit%len(q.offered)]
		case slices.Contains(q.offered, pit):
			return pit
		}
		return guesses(q, first, random)
	}
}

// slips gets one puzzle in ten wrong, by an answer beside the right one.
func slips(q *question, first bool, random *rand.Rand) int {
	if !first || random.IntN(10) > 0 {
		return q.right[0]
	}
	order := slices.Sorted(slices.Values(q.offered))
	return order[(slices.Index(order, q.right[0])+len(order)-1+2*random.IntN(2))%len(order)]
}

// follows gives an answer that is right under the wrong rule. Where a question
// is about more than sowing, a learner who cannot sow is no better than a guesser.
func follows(k tutorial.Mistake) habit {
	aboutSowing := k.Skill().Topic == "landing"
	return func(q *question, first bool, random *rand.Rand) int {
		fitting := slices.DeleteFunc(slices.Clone(q.offered), func(v int) bool { return !slices.Contains(q.attempts[v].Mistakes, k) })
		if q.input == tutorial.InputPit && !aboutSowing {
			fitting = append(fitting, q.right...)
		}
		switch {
		case len(fitting) > 0:
			return anyOf(fitting, random)
		case q.input == tutorial.InputPit, aboutSowing && q.skill.Topic != k.Skill().Topic:
			return guesses(q, first, random)
		}
		return q.right[0]
	}
}

// slipsOf returns the number slips that a skill's puzzles offer, and the goals that offer each.
func slipsOf(t *testing.T, skill *tutorial.Skill) map[string][]string {
	slips := map[string][]string{}
	for seed := range puzzlesOfAKind {
		q := fromStock(t, tutorial.PuzzleSpec{Skill: skill, Level: 1 + int(seed%tutorial.Levels)}, seed)
		for _, a := range q.attempts {
			if slip := tutorial.SlipIn(a.Goal); slip != "" {
				slips[slip] = append(slips[slip], q.attempts[q.right[0]].Goal)
			}
		}
	}
	return slips
}

// makes always makes one number slip. It guesses if that answer is not on offer, and is right about the skill's other questions.
func makes(slip string, goals []string) habit {
	return func(q *question, first bool, random *rand.Rand) int {
		if !slices.Contains(goals, q.attempts[q.right[0]].Goal) {
			return q.right[0]
		}
		for _, value := range q.offered {
			if tutorial.SlipIn(q.attempts[value].Goal) == slip {
				return value
			}
		}
		return guesses(q, first, random)
	}
}

// fate is the puzzle of the skill at which it was mastered, and the puzzle of any kind at which each label came.
type fate struct {
	mastered int
	labelled map[tutorial.Mistake]int
}

func simulate(t *testing.T, skill *tutorial.Skill, learner habit, random *rand.Rand, enough func(inSkill, all int) bool) fate {
	f, standing := fate{labelled: map[tutorial.Mistake]int{}}, Standing{Skill: skill}
	var answers []tutorial.Evidence
	for inSkill, all := 0, 0; !enough(inSkill, all); {
		seed := random.Uint64()
		order := standing.NextPuzzle(answers, seed)
		q, outcome := fromStock(t, order, seed/2), Outcome("")
		for first := true; q != nil; first = false {
			value := learner(q, first, random)
			a := q.attempts[value]
			answers = slices.Insert(answers[:min(len(answers), 59)], 0, tutorial.Evidence{Question: fmt.Sprintf("%p", q),
				Wrong: a.Verdict == tutorial.Wrong, Fits: a.Mistakes, Tests: a.Tests, Choices: a.Choices, Goal: a.Goal, Puzzle: true})
			outcome, _ = OutcomeOf(a)
			q = q.next[value]
		}
		all++
		if order.Skill == skill {
			inSkill++
			standing.add(Result{Outcome: outcome})
			if standing.Mastered && f.mastered == 0 {
				f.mastered = inSkill
			}
		}
		if len(answers[0].Fits) == 0 {
			continue
		}
		for _, k := range tutorial.Beliefs(answers) {
			if f.labelled[k] == 0 {
				f.labelled[k] = all
			}
		}
	}
	return f
}

func TestMasterySeparatesKnowingFromGuessing(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	for i, skill := range slices.Concat(tutorial.Skills(), slices.DeleteFunc(tutorial.AllSkills(), (*tutorial.Skill).IsCore)) {
		t.Run(skill.ID, func(t *testing.T) {
			t.Parallel()
			learners := 1000
			if !skill.IsCore() && !skill.IsNumber() {
				learners = 200
			}
			random := rand.New(rand.NewPCG(uint64(i), 1))
			check := func(what string, count int, least, most float64) {
				share := 100 * float64(count) / float64(learners)
				t.Logf("%s: %.1f%%", what, share)
				if share < least || share >= most {
					t.Errorf("%s: %.1f%% is outside %v to %v", what, share, least, most)
				}
			}
			group := func(name string, learner func(n int) habit, puzzles int, least, most float64) {
				mastered, labelled := 0, 0
				for n := range learners {
					f := simulate(t, skill, learner(n), random, func(inSkill, _ int) bool { return inSkill == 30 })
					if f.mastered > 0 && f.mastered <= puzzles {
						mastered++
					}
					labelled += min(1, len(f.labelled))
				}
				check(name+" master", mastered, least, most)
				check(name+" are labelled", labelled, 0, 5)
			}
			group("guessers", func(int) habit { return guesses }, 30, 0, 2)
			group("same-pit tappers", func(n int) habit { return tapsTheSame(1 + n%6) }, 30, 0, 2)
			group("slippers", func(int) habit { return slips }, 20, 95, 101)

			if skill.IsNumber() {
				// They are right about a skill's other questions, and so get further than a guesser can.
				learners /= 5
				usual := slipsOf(t, skill)
				for _, slip := range slices.Sorted(maps.Keys(usual)) {
					group("those who make "+slip, func(int) habit { return makes(slip, usual[slip]) }, 30, 0, 5)
				}
				return
			}
			rules := skill.Shows()
			if skill.Topic != "landing" && skill.Topic != "final-count" {
				rules = append(rules, tutorial.SkillsIn(skill.Rules)[0].Shows()[:3]...)
			}
			for _, k := range rules {
				named := 0
				for range learners {
					if simulate(t, skill, follows(k), random, func(_, all int) bool { return all == 10 }).labelled[k] > 0 {
						named++
					}
				}
				check(string(k)+" is diagnosed", named, 90, 101)
			}
		})
	}
}
