package tutorial

import (
	"slices"

	"mancala/engine"
)

// Evidence is a learner's first answer to a question.
type Evidence struct {
	// Question is the same for two answers to the same question.
	Question string
	Wrong    bool
	// Fits are the wrong rules that give this answer, and Tests all those that
	// give a wrong one. Choices is how many answers there were to pick from.
	Fits, Tests []Mistake
	Choices     int
}

const (
	// A wrong rule is judged on the latest few questions that test it, so
	// that a learner who has moved on loses the label.
	questionsJudged = 4
	// Luck must fit the answers no more than one time in this many.
	leastOdds = 12
	// A slip lands near the right answer, so most of fourteen cells are no real choice.
	mostChoices = 5
	// Wrong answers that fit no rule, among this many, mark a learner who is guessing.
	guessingWindow = 12
)

// Mistakes lists every wrong rule.
func Mistakes() []Mistake { return slices.Clone(mistakes) }

// Beliefs returns the wrong rules that a learner seems to follow, from their
// first answers, newest first. One answer never makes a belief.
func Beliefs(answers []Evidence) (held []Mistake) {
	guesses := 0
	for _, answer := range answers[:min(len(answers), guessingWindow)] {
		guesses += oneIf(answer.Wrong && len(answer.Fits) == 0)
	}
	for _, mistake := range mistakes {
		if mistake.heldIn(answers, guesses) {
			held = append(held, mistake)
		}
	}
	return held
}

func (k Mistake) heldIn(answers []Evidence, guesses int) bool {
	var asked []string
	fits, odds, alike := 0, 1, Mistakes()
	for _, answer := range answers {
		if !slices.Contains(answer.Tests, k) || slices.Contains(asked, answer.Question) {
			continue
		}
		if asked = append(asked, answer.Question); len(asked) > questionsJudged {
			break
		}
		if slices.Contains(answer.Fits, k) {
			fits, odds = fits+1, odds*min(answer.Choices, mostChoices)
			alike = slices.DeleteFunc(alike, func(other Mistake) bool { return !slices.Contains(answer.Fits, other) })
		}
		if 2*fits > len(asked) && odds >= leastOdds && fits > guesses && len(alike) == 1 {
			return true
		}
	}
	return false
}

// Offered lists every answer that Open(state) accepts.
func (s *Step) Offered(state State) []int {
	switch scene := s.Open(state); scene.Input {
	case InputPit:
		return s.rules.Legal(s.position(scene.State))
	case InputCell:
		return slices.Concat(rowOf(learner), rowOf(rival), []int{int(learner.Store()), int(rival.Store())})
	default:
		return scene.Choices
	}
}

// weigh notes on an attempt what its question could have shown.
func (s *Step) weigh(a *Attempt, state State) {
	if _, played := s.goal.(playOut); played {
		return // a whole game is no one question
	}
	offered := s.Offered(state)
	a.Choices = len(offered)
	for _, value := range offered {
		if r, err := s.goal.answer(s, state, value); err == nil && r.attempt != nil {
			a.Tests = append(a.Tests, r.attempt.Mistakes...)
		}
	}
	slices.Sort(a.Tests)
	a.Tests = slices.Compact(a.Tests)
}

// Illustrate marks a move as someone who believes the wrong rule sees it.
func (k Mistake) Illustrate(rules engine.Rules, p engine.Position, pit int) ([]Mark, error) {
	move, err := rules.Play(p, pit)
	if err != nil {
		return nil, err
	}
	marks, _ := k.Explain(move)
	if thought := k.imagine(rules, p, pit).taps[1:][:move.Seeds(engine.Lift)]; !slices.Equal(thought, move.FirstHandful()) {
		marks = numbered(thought)
	}
	return append(marks, Mark{origin(move), Glow, 0}), nil
}
