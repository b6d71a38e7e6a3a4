package tutorial

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func lessonWith(rules, step string) string {
	return "{id: l, rules: " + rules + ", title: {en: T}, steps: [{id: s, say: {en: S}, then: {en: T}, " + step + "}]}"
}

func stepOf(t *testing.T, rules, step string) *Step {
	t.Helper()
	lesson, err := (&Course{}).parseLesson([]byte(lessonWith(rules, step)))
	enginetest.Must(t, err)
	return lesson.Steps[0]
}

func TestAWrongAnswerIsDiagnosedAndShownOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		rules, step string
		answer      int
		want        []Mistake
		shows       Mark
	}{
		{"marble", "goal: landing, moves: 1", 2, []Mistake{countsStart}, Mark{0, Cross, 0}},
		{"marble", "goal: landing, moves: 5", 1, []Mistake{clockwise}, Mark{5, Ring, 0}},
		{"marble", "goal: landing, moves: 5", 8, []Mistake{skipsOwnStore}, Mark{6, Ring, 0}},
		{"marble", "goal: landing, moves: 6, position: '1,1,1,0,0,9,0,1,1,1,1,1,1,0:S'", 0, []Mistake{feedsOtherStore, countsStart}, Mark{13, Cross, 0}},
		{"marble", "goal: next-turn, moves: 6", 0, []Mistake{passingEarnsTurn}, Mark{8, Ring, 0}},
		{"marble", "goal: captured, moves: 6, position: '1,2,1,2,3,3,3,2,0,1,2,1,2,3:S'", 4, []Mistake{capturesAnySide}, Mark{8, Ring, 0}},
		{"marble", "goal: other-score, moves: 6, position: '0,0,0,0,0,1,6,1,0,2,0,0,0,2:S'", 2, []Mistake{forgetsSweep}, Mark{9, Count, 5}},
		{"bao", "goal: landing, moves: 2, position: '0,1,2,0,1,0,1,0,1,2,1,1,2,1:S'", 2, []Mistake{stopsBeforeRelay}, Mark{2, Ring, 0}},
		{"marble", "goal: extra-turn", 6, []Mistake{passingEarnsTurn}, Mark{8, Ring, 0}},
		{"marble", "goal: landing, moves: 1", 9, nil, Mark{3, Count, 3}},
	} {
		scene := act(t, stepOf(t, c.rules, c.step), State{}, Action{Answer, c.answer})
		if a := scene.Attempt; a.Verdict != Wrong || !slices.Equal(a.Mistakes, c.want) || !slices.Contains(scene.Marks, c.shows) {
			t.Errorf("%s, answer %d: %s %v with marks %v; want %v showing %v", c.step, c.answer, a.Verdict, a.Mistakes, scene.Marks, c.want, c.shows)
		}
	}
}

func TestSowingByHandDiagnosesTheTapThatGoesAstray(t *testing.T) {
	step, state := stepOf(t, "marble", "goal: sow, moves: 5"), State{}
	for _, cell := range []int{4, 5} {
		state = act(t, step, state, Action{Answer, cell}).State
	}
	scene := act(t, step, state, Action{Answer, 7})
	if !slices.Equal(scene.Attempt.Mistakes, []Mistake{skipsOwnStore}) || scene.Table.Hand != 2 {
		t.Errorf("mistakes %v with %d in hand", scene.Attempt.Mistakes, scene.Table.Hand)
	}
}

func TestTheGuideOnlyPointsOutWhatIsThere(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		rules, p := enginetest.AnyRules(t), enginetest.AnyPosition(t, 36)
		marks, said := guide(rules, p)
		for _, mark := range marks {
			move, err := rules.Play(p, mark.Cell.Pit())
			enginetest.Must(t, err)
			if move.Count(engine.EventKind(strings.TrimPrefix(said.Key, "guide."))) == 0 {
				t.Fatalf("%s is untrue of pit %d", said.Key, move.Pit)
			}
		}
	})
}

func TestAnyActionInAnyStoredStateIsAnsweredOrRefused(t *testing.T) {
	lessons := course(t).Lessons
	enginetest.Check(t, func(t *rapid.T) {
		for _, step := range rapid.SampledFrom(lessons).Draw(t, "lesson").Steps {
			state := State{Moves: rapid.StringMatching(`[1-6]{0,3}`).Draw(t, "moves"), At: rapid.IntRange(0, 12).Draw(t, "at")}
			for range 8 {
				action := Action{rapid.SampledFrom([]Verb{Answer, Hint, Restart}).Draw(t, "verb"), rapid.IntRange(-1, 14).Draw(t, "value")}
				scene, err := step.Act(state, action)
				if err == nil {
					state = scene.State
				} else if !errors.Is(err, ErrNotOffered) && !errors.Is(err, engine.ErrEmptyPit) && !errors.Is(err, engine.ErrNoSuchPit) {
					t.Fatalf("%s: %v", step.ID, err)
				}
			}
		}
	})
}

func TestAMiswrittenStepIsRefusedWithItsCause(t *testing.T) {
	for step, cause := range map[string]string{
		"goal: juggle":                   "unknown goal",
		"goal: landing":                  "one move",
		"goal: watch, moves: 44":         "empty",
		"goal: capture":                  "a way to reach it",
		"goal: count, point: [14]":       "0 to 13",
		"goal: count, point: [1]":        "tap here",
		"goal: win":                      "at most 18",
		"goal: own-pit, position: '1:S'": "14 counts",
		"goal: own-pit, answer: 3":       "answer",
	} {
		if _, err := (&Course{}).parseLesson([]byte(lessonWith("marble", step))); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", step, err, cause)
		}
	}
}

func TestStarsFollowHowManyStepsNeededHelp(t *testing.T) {
	lesson := course(t).Lesson("sowing")
	for aided, want := range []int{3, 2, 2, 1, 1, 1, 1} {
		progress := Progress{}
		for i, step := range lesson.Steps {
			if progress.In(lesson).Stars != 0 || progress.In(lesson).Resume != step {
				t.Fatalf("before step %d: %+v", i, progress.In(lesson))
			}
			progress[StepKey{lesson.ID, step.ID}] = Unaided - Grade(oneIf(i < aided))
		}
		if got := progress.In(lesson).Stars; got != want {
			t.Errorf("%d aided steps earn %d stars, want %d", aided, got, want)
		}
	}
}

func TestTheNextLessonKeepsToTheLearnersGame(t *testing.T) {
	c, progress := course(t), Progress{}
	var spec []string
	for lesson := c.Lesson("bao-relay"); lesson != nil; lesson = progress.Next(c, lesson) {
		spec = append(spec, lesson.ID)
		for _, step := range lesson.Steps {
			progress[StepKey{lesson.ID, step.ID}] = Solved
		}
	}
	want := []string{"bao-relay", "bao-captures", "bao-game", "bao-follow", "bao-steer", "bao-behind", "bao-sowing", "board"}
	if len(spec) != 26 || !slices.Equal(spec[:len(want)], want) {
		t.Errorf("order %v", spec)
	}
}

func TestEveryExampleShowsItsRule(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		for _, example := range Examples(enginetest.AnyRules(t)) {
			o := outcomeOf(example.Move)
			shown := map[string]bool{
				"sow":              o.relays == 0 && o.banked == 1 && o.next == rival,
				"extra-turn":       o.next == learner,
				"relay":            o.relays == 1,
				"capture-always":   o.captured == o.stolen+1,
				"capture-both":     o.captured == o.stolen+1,
				"capture-opposite": o.captured == o.stolen && o.stolen > 0,
				"capture-none":     o.captured == 0 && o.board[o.landing()] == 1,
				"end":              example.Move.After.Score(rival) == example.Move.Before.Score(rival)+5,
				"end-out":          o.banked == 1+5,
				"end-none":         o.banked == 1 && example.Move.After.Over() && example.Move.After.Score(rival) == example.Move.Before.Score(rival),
			}
			if !shown[example.Topic] {
				t.Fatalf("%s: %+v", example.Topic, o)
			}
		}
	})
}
