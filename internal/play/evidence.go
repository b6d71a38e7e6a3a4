package play

import (
	"strconv"
	"strings"

	"mancala/db"
	"mancala/engine"
	"mancala/tutorial"
)

func spaced(mistakes []tutorial.Mistake) string {
	names := make([]string, len(mistakes))
	for i, mistake := range mistakes {
		names[i] = string(mistake)
	}
	return strings.Join(names, " ")
}

// MistakesIn reads a stored list of wrong rules.
func MistakesIn(stored string) (mistakes []tutorial.Mistake) {
	for name := range strings.FieldsSeq(stored) {
		mistakes = append(mistakes, tutorial.Mistake(name))
	}
	return mistakes
}

// Reassess takes out of attempts that have been read any wrong rule that their
// question does not test. What is stored stays as it is.
func Reassess(attempts []db.Attempt) []db.Attempt {
	for i := range attempts {
		a := &attempts[i]
		if a.Mistakes == "" && a.Tests == "" {
			continue
		}
		// Both were written by the engine. A damaged one leaves no move, and so little evidence.
		rules, _ := engine.ParseRules(a.Rules)
		position, _ := rules.ParsePosition(a.Position)
		sound := tutorial.Attempt{Rules: rules, Position: position, Goal: a.Goal, Pit: a.Pit, Answer: a.Answer,
			Mistakes: MistakesIn(a.Mistakes), Tests: MistakesIn(a.Tests)}.Reassessed()
		a.Mistakes, a.Tests = spaced(sound.Mistakes), spaced(sound.Tests)
	}
	return attempts
}

// Beliefs returns the wrong rules that a learner's reassessed first answers, newest first, point to.
func Beliefs(answers []db.Attempt) []tutorial.Mistake { return tutorial.Beliefs(evidenceOf(answers)) }

func evidenceOf(answers []db.Attempt) []tutorial.Evidence {
	evidence := make([]tutorial.Evidence, len(answers))
	for i, a := range answers {
		_, puzzle := SetOf(a)
		evidence[i] = tutorial.Evidence{Question: a.Position + a.Goal + strconv.Itoa(a.Pit), Wrong: a.Verdict == string(tutorial.Wrong),
			Fits: MistakesIn(a.Mistakes), Tests: MistakesIn(a.Tests), Choices: a.Choices, Goal: a.Goal, Puzzle: puzzle}
	}
	return evidence
}
