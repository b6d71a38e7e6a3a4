package tutorial

import (
	"slices"
	"testing"
)

func TestABeliefNeedsRepeatedEvidenceThatTellsRulesApart(t *testing.T) {
	tests := []Mistake{countsStart, feedsOtherStore}
	wrong := func(question string, fits ...Mistake) Evidence {
		return Evidence{question, true, fits, tests, 14, "landing", false}
	}
	right := func(question string) Evidence { return Evidence{question, false, nil, tests, 14, "landing", false} }
	coin := func(question string) Evidence { return Evidence{question, true, tests[:1], tests, 2, "landing", false} }
	a, b := wrong("a", countsStart), wrong("b", countsStart)
	for what, c := range map[string]struct {
		newestFirst []Evidence
		held        bool
	}{
		"one answer":                 {[]Evidence{a}, false},
		"one question twice":         {[]Evidence{a, a}, false},
		"two questions":              {[]Evidence{a, b}, true},
		"after a good start":         {[]Evidence{a, b, right("c"), right("d"), right("e")}, true},
		"then one right":             {[]Evidence{right("c"), a, b}, true},
		"then two right":             {[]Evidence{right("c"), right("d"), a, b}, false},
		"two rules fit both":         {[]Evidence{wrong("a", tests...), wrong("b", tests...)}, false},
		"one answer tells apart":     {[]Evidence{wrong("a", tests...), b}, true},
		"among guesses":              {[]Evidence{a, b, wrong("c"), wrong("d")}, false},
		"two tosses of a coin":       {[]Evidence{coin("a"), coin("b")}, false},
		"questions on other matters": {[]Evidence{{Question: "c"}, {Question: "d"}, a, b}, true},
	} {
		if got := Beliefs(c.newestFirst); slices.Equal(got, tests[:1]) != c.held || len(got) > 1 {
			t.Errorf("%s: %v", what, got)
		}
	}
}

func TestAnAttemptNotesWhatItsQuestionTested(t *testing.T) {
	step := course(t).Lesson("sowing").Step("last-of-two")
	attempt := act(t, step, State{}, Action{Answer, step.Solutions(State{})[0]}).Attempt
	if !slices.Equal(attempt.Tests, []Mistake{clockwise, countsStart}) || attempt.Choices != 14 {
		t.Errorf("recorded %+v", attempt)
	}
}

func TestTheHandNeverPointsAtAWrongTap(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		if _, asksAboutIt := s.goal.(boardQuestion); asksAboutIt || s.Open(State{}).Input != InputCell {
			return
		}
		for _, answer := range s.Offered(State{}) {
			scene := act(t, s, State{}, Action{Answer, answer})
			for _, mark := range scene.Marks {
				if mark.Kind == Point && !slices.Contains(s.Solutions(scene.State), int(mark.Cell)) {
					t.Errorf("after %d it points at %d", answer, mark.Cell)
				}
			}
		}
	})
}
