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

func TestARuleThatFitsOnlyByChanceIsNeitherNamedNorStored(t *testing.T) {
	for _, c := range []struct {
		lesson, step string
		answer       int
	}{
		{"ending", "count-the-sweep", 4}, {"ending", "count-the-sweep", 6}, {"ending", "out-and-level", int(rival)},
		{"captures", "biggest", 6}, {"captures", "find-it", 4}, {"bao-relay", "find-one", 1}, {"bao-relay", "find-one", 3},
	} {
		scene := act(t, course(t).Lesson(c.lesson).Step(c.step), State{}, Action{Answer, c.answer})
		if a := scene.Attempt; a.Verdict != Wrong || len(a.Mistakes) > 0 || slices.Contains(a.Tests, countsStart) || len(scene.Details) == 0 {
			t.Errorf("%v: stored %+v, and said %v %v", c, a, scene.Feedback, scene.Details)
		}
	}
}

func TestReassessingKeepsSoundEvidenceAndDropsTheRest(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		for _, answer := range s.Offered(State{}) {
			a := act(t, s, State{}, Action{Answer, answer}).Attempt
			if a == nil {
				continue
			}
			if again := a.Reassessed(); !slices.Equal(again.Mistakes, a.Mistakes) || !slices.Equal(again.Tests, a.Tests) {
				t.Errorf("%+v became %+v", a, again)
			}
		}
	})
	sweep := course(t).Lesson("ending").Step("count-the-sweep")
	stored := Attempt{Rules: sweep.rules, Position: sweep.start, Goal: "other-score", Pit: 6, Answer: "4",
		Mistakes: []Mistake{countsStart}, Tests: []Mistake{countsStart, forgetsSweep, skipsOwnStore}}
	if got := stored.Reassessed(); len(got.Mistakes) > 0 || !slices.Equal(got.Tests, []Mistake{forgetsSweep}) {
		t.Errorf("it kept %v and %v", got.Mistakes, got.Tests)
	}
}
