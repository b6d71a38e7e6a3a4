package tutorial

import (
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
)

// Evidence is a learner's first answer to a question.
type Evidence struct {
	// Question is the same for two answers to the same question.
	Question string
	Wrong    bool
	// Fits are the wrong rules that give this answer, and Tests all those that give a wrong one.
	Fits, Tests []Mistake
	// Choices gives the odds of a guess: one in this many would fit the same rule.
	Choices int
	// Goal is the attempt's, and Puzzle is set if it was at one.
	Goal   string
	Puzzle bool
}

const (
	// A wrong rule is judged on the latest few questions that test it, so
	// that a learner who has moved on loses the label.
	questionsJudged = 4
	// A wrong rule is reported only if guessing would match it no more than one time in this many.
	leastOdds = 12
	// A careless tap lands near the right answer, so fourteen cells count as only this many choices.
	mostChoices = 5
	// Wrong answers that fit no rule, among this many, mark a learner who is guessing.
	guessingWindow = 12
)

// odds says how unlikely it is that luck gave a fitting answer. Puzzles never
// end, so luck gets more tries at them, and each counts for less.
func (e Evidence) odds() int {
	if e.Puzzle {
		return 1 + e.Choices/mostChoices
	}
	return min(e.Choices, mostChoices)
}

func asksForAMove(goal string) bool {
	name, _, _ := strings.Cut(goal, " ")
	switch goals[name].(type) {
	case find, winningLine:
		return true
	}
	return name == "feed"
}

// Mistakes lists every wrong rule.
func Mistakes() []Mistake { return slices.Clone(mistakes) }

// Beliefs returns the wrong rules that a learner seems to follow, from their
// first answers, newest first. One answer never makes a belief.
func Beliefs(answers []Evidence) (held []Mistake) {
	for _, mistake := range mistakes {
		if mistake.heldIn(answers) {
			held = append(held, mistake)
		}
	}
	return held
}

func (k Mistake) heldIn(answers []Evidence) bool {
	if !slices.ContainsFunc(answers, func(a Evidence) bool { return slices.Contains(a.Fits, k) }) {
		return false
	}
	guesses := 0
	for _, answer := range answers[:min(len(answers), guessingWindow)] {
		// Asked for a move when their rule offers none, a believer can only guess.
		if answer.Wrong && (slices.Contains(answer.Tests, k) || !asksForAMove(answer.Goal)) {
			guesses += oneIf(len(answer.Fits) == 0 || answer.Puzzle && !slices.Contains(answer.Fits, k) && !asksForAMove(answer.Goal))
		}
	}
	asked := make([]string, 0, questionsJudged+1)
	fits, odds, alike := 0, 1, mistakes
	for _, answer := range answers {
		if !slices.Contains(answer.Tests, k) || slices.Contains(asked, answer.Question) {
			continue
		}
		asked = append(asked, answer.Question)
		if len(asked) > questionsJudged {
			break
		}
		if slices.Contains(answer.Fits, k) {
			fits, odds = fits+1, odds*answer.odds()
			alike = slices.DeleteFunc(slices.Clone(alike), func(other Mistake) bool { return !slices.Contains(answer.Fits, other) })
		} else if answer.Puzzle && answer.Wrong && !asksForAMove(answer.Goal) {
			return false // neither this rule nor the right one
		}
		if 2*fits > len(asked) && odds >= leastOdds && fits > guesses && len(alike) == 1 {
			return true
		}
	}
	return false
}

// Reassessed returns a stored attempt with only the evidence that its question can give.
// Stored attempts may also name rules that fitted by chance.
func (a Attempt) Reassessed() Attempt {
	goal, _, _ := strings.Cut(a.Goal, " ")
	move, _ := a.Rules.Play(a.Position, a.Pit) // a question about no move gets an empty one
	tested := mistakesTested(a.Rules, goal, move)
	fits := tested
	if goal == "landing" && len(a.Mistakes) > 0 && len(move.Events) > 0 {
		fits = diagnose(a.Rules, goal, move, func(o outcome) bool { return strconv.Itoa(int(o.landing())) == a.Answer })
	}
	a.Mistakes, a.Tests = keepOnly(fits, a.Mistakes), keepOnly(tested, a.Tests)
	return a
}

func keepOnly(wanted, all []Mistake) []Mistake {
	return slices.DeleteFunc(slices.Clone(all), func(k Mistake) bool { return !slices.Contains(wanted, k) })
}

// Offered lists every answer that Open(state) accepts.
func (s *Step) Offered(state State) []int {
	scene := s.Open(state)
	switch scene.Input {
	case InputPit:
		return s.rules.Legal(s.position(scene.State))
	case InputCell:
		return slices.Concat(rowOf(learner), rowOf(rival), []int{int(learner.Store()), int(rival.Store())})
	default:
		return scene.Choices
	}
}

// addEvidence notes on an attempt what its question could have shown.
func (s *Step) addEvidence(a *Attempt, state State) {
	switch s.goal.(type) {
	case playOut, guidedOware, oneTurn:
		return // a whole game is no one question
	case numberGoal:
		return // a sum, right or wrong, shows nothing about the rules of the game
	}
	offered := s.Offered(state)
	a.Choices = len(offered)
	// Oware's ways of sowing wrongly are mostly told apart in the learner's own row, so luck has only that to choose from.
	if s.rules.IsOware() && s.name == "landing" {
		a.Choices = engine.Pits
	}
	for _, value := range offered {
		if r, err := s.goal.answer(s, state, value); err == nil && r.attempt != nil {
			a.Tests = append(a.Tests, r.attempt.Mistakes...)
		}
	}
	alike := 1
	for _, fit := range a.Mistakes {
		alike = max(alike, len(slices.DeleteFunc(slices.Clone(a.Tests), func(k Mistake) bool { return k != fit })))
	}
	a.Choices /= alike
	slices.Sort(a.Tests)
	a.Tests = slices.Compact(a.Tests)
}

// Illustrate marks a move as someone who believes the wrong rule sees it.
func (k Mistake) Illustrate(rules engine.Rules, p engine.Position, pit int) ([]Mark, error) {
	move, err := rules.Play(p, pit)
	if err != nil {
		return nil, err
	}
	marks := k.marksWhereWrong(move)
	thought := k.expectedOutcome(rules, p, pit).taps[1:][:move.Seeds(engine.Lift)]
	if !slices.Equal(thought, move.FirstHandful()) {
		marks = numbered(thought)
	}
	return append(marks, Mark{origin(move), Glow, 0}), nil
}
