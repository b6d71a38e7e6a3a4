package tutorial

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
	"mancala/internal/texttest"
)

var loadOnce = sync.OnceValues(Load)

func course(t *testing.T) *Course {
	t.Helper()
	c, err := loadOnce()
	enginetest.Must(t, err)
	return c
}

func eachStep(t *testing.T, test func(*testing.T, *Step)) {
	for _, lesson := range course(t).Lessons {
		for _, step := range lesson.Steps {
			t.Run(lesson.ID+"/"+step.ID, func(t *testing.T) { test(t, step) })
		}
	}
}

func act(t *testing.T, s *Step, state State, action Action) Scene {
	t.Helper()
	scene, err := s.Act(state, action)
	enginetest.Must(t, err)
	if key := scene.Feedback.Key; key != "" {
		if text := locale.For("en").T(key, "n", scene.Feedback.N); strings.Contains(text, locale.Missing) {
			t.Errorf("no message %s", key)
		}
	}
	return scene
}

// solved follows every right answer, and returns each last scene. A guided
// game has too many, so it follows one.
func solved(t *testing.T, s *Step, state State) []Scene {
	var ends []Scene
	answers := s.Solutions(state)
	if s.name == "finish" {
		answers = answers[:1]
	}
	for _, answer := range answers {
		scene := act(t, s, state, Action{Answer, answer})
		switch {
		case scene.State.Misses > 0:
			t.Fatalf("the solution %d was judged wrong in %+v", answer, state)
		case scene.State.Solved:
			ends = append(ends, scene)
		default:
			ends = append(ends, solved(t, s, scene.State)...)
		}
	}
	return ends
}

func canFail(t *testing.T, s *Step, state State) bool {
	return slices.ContainsFunc(s.Offered(state), func(answer int) bool {
		scene := act(t, s, state, Action{Answer, answer})
		return scene.State.Misses > 0 || !scene.State.Solved && canFail(t, s, scene.State)
	})
}

func TestTheCourseHasItsShape(t *testing.T) {
	c := course(t)
	steps := 0
	for _, lesson := range c.Lessons {
		steps += len(lesson.Steps)
		if n := len(lesson.Steps); n < 5 || n > 8 {
			t.Errorf("%s has %d steps", lesson.ID, n)
		}
	}
	if len(c.Lessons) < 24 || steps < 150 {
		t.Errorf("only %d lessons and %d steps", len(c.Lessons), steps)
	}
	for _, skill := range skills {
		if lesson := c.Lesson(skill.Lesson); lesson == nil || lesson.Rules != skill.Rules {
			t.Errorf("no lesson teaches %s", skill.ID)
		}
	}
}

func TestEveryStepCanBeSolvedAndFailed(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		ends := solved(t, s, State{})
		if len(ends) == 0 || !ends[0].Attempt.Solved || ends[0].Attempt.Verdict != Right {
			t.Fatalf("not solved: %+v", ends)
		}
		if s.name != "watch" && s.name != "finish" && !canFail(t, s, State{}) {
			t.Error("no answer is wrong")
		}
	})
}

func TestHintsAloneSolveEveryStep(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		scene := s.Open(State{})
		if s.Touch || s.name == "watch" {
			if scene.Help != 0 {
				t.Error("a hint is on offer")
			}
			return
		}
		for !scene.State.Solved {
			help := scene.Help
			scene = act(t, s, scene.State, Action{Verb: Hint})
			if help < ShowMe && scene.Feedback.Key == "" || help == hintLook && len(scene.Marks) == 0 {
				t.Fatalf("hint %d shows nothing", help)
			}
		}
		if scene.Attempt.Verdict != Shown || scene.Attempt.Hints < ShowMe {
			t.Errorf("recorded as %+v", scene.Attempt)
		}
	})
}

// fact works out one of the things that a step can claim, at a solved scene.
func fact(t *testing.T, s *Step, end Scene, name string) int {
	moves := s.moves
	if game, _ := s.game(end.State); end.State.Moves != "" {
		moves = game.Moves()
	}
	switch name {
	case "answer":
		return s.Solutions(State{})[0]
	case "solutions":
		return len(s.Solutions(State{}))
	case "capturing-moves":
		return len(slices.DeleteFunc(s.rules.Moves(s.start), func(m engine.Move) bool { return m.Count(engine.Capture) == 0 }))
	case "first":
		return moves[0].Pit
	case "majority":
		return majority(s.start)
	case "threats":
		return len(threatened(s.rules, s.start))
	case "extra-turns":
		return len(extraTurns(s.rules, s.start))
	case "own-moves":
		return movesBefore(t, s, learner)
	case "other-moves":
		return movesBefore(t, s, rival)
	case "first-turn-limit":
		return goals["bank"].(find).best(s.rules, s.rules.Start())
	case "value", "winning-moves", "winning-extra-turns":
		return proved(t, s, moves[0].Pit)[name]
	}
	last := moves[len(moves)-1]
	if question, ok := goals[name].(prediction); ok {
		return question.read(outcomeOf(last))
	}
	if kind, ok := map[string]engine.EventKind{"drops": engine.Drop, "skips": engine.Skip, "relays": engine.Relay,
		"grand-slams": engine.GrandSlam, "repetitions": engine.Repetition}[name]; ok {
		return last.Count(kind)
	}
	if name != "own-sweep" {
		t.Fatalf("unknown claim %q", name)
	}
	return oneIf(slices.Contains(sweptTo(last), learner.Store()))
}

// movesBefore counts a side's moves on the way to where a step starts.
func movesBefore(t *testing.T, s *Step, side engine.Side) (n int) {
	lead, err := s.written.leadIn(s.rules)
	enginetest.Must(t, err)
	for _, m := range lead.Moves() {
		n += oneIf(m.Mover() == side)
	}
	return n
}

var prover = solver.New(solver.Options{Memory: 64 << 20})

// proved has the solver work out what a step can claim about winning.
func proved(t *testing.T, s *Step, pit int) map[string]int {
	choices, err := prover.SolveEach(t.Context(), s.rules, s.start)
	enginetest.Must(t, err)
	facts := map[string]int{}
	for i, m := range s.rules.Moves(s.start) {
		if m.Pit == pit {
			facts["value"] = choices[i].Value
		}
		if choices[i].Value > 0 {
			facts["winning-moves"]++
			facts["winning-extra-turns"] += m.Count(engine.ExtraTurn)
		}
	}
	return facts
}

func TestWhatEachStepClaimsIsTrue(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		for _, end := range solved(t, s, State{}) {
			for name, claimed := range s.claims {
				if got := strconv.Itoa(fact(t, s, end, name)); got != claimed {
					t.Errorf("%s is %s, not %s, after %q", name, got, claimed, end.State.Moves)
				}
			}
		}
	})
}

func TestEverySentenceIsTranslatedWithItsNumbers(t *testing.T) {
	for _, lesson := range course(t).Lessons {
		texts := []Text{lesson.Title}
		for _, step := range lesson.Steps {
			texts = append(texts, step.Say, step.Then)
		}
		for _, text := range texts {
			for _, language := range locale.Languages() {
				got, want := texttest.Numbers(text[language]), texttest.NumbersToKeep(text["en"], text[language])
				slices.Sort(got)
				slices.Sort(want)
				if text[language] == "" || strings.ContainsAny(text[language], "{}") || !slices.Equal(got, want) {
					t.Errorf("%s: in %s, %q is %q", lesson.ID, language, text["en"], text[language])
				}
			}
		}
	}
}

func TestSentencesAreShort(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		for _, text := range []string{s.Say["en"], s.Then["en"], s.Say["ar"], s.Then["ar"]} {
			if len([]rune(texttest.WithoutMarks(text))) > 85 || strings.Contains(text, "{") {
				t.Errorf("too long or unfilled: %q", text)
			}
		}
	})
}

func TestEveryWrongRuleIsTheOnlyFitSomewhere(t *testing.T) {
	alone := map[Mistake]int{}
	eachStep(t, func(t *testing.T, s *Step) {
		for state := (State{}); !state.Solved && s.name != "finish"; {
			for _, answer := range s.Offered(state) {
				if a := act(t, s, state, Action{Answer, answer}).Attempt; a != nil && len(a.Mistakes) == 1 {
					alone[a.Mistakes[0]]++
				}
			}
			state = act(t, s, state, Action{Answer, s.Solutions(state)[0]}).State
		}
	})
	for _, mistake := range mistakes {
		if alone[mistake] < 2 {
			t.Errorf("%s is told apart by only %d answers", mistake, alone[mistake])
		}
	}
}

func TestThirteenMarblesAlwaysCapture(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		var board engine.Board
		for c := range board {
			board[c] = rapid.IntRange(0, 3).Draw(t, "seeds")
		}
		pit := rapid.IntRange(1, engine.Pits).Draw(t, "pit")
		board[learner.Pit(pit)], board[rival.Pit(1)] = 13, 1
		p, err := engine.NewPosition(board, learner)
		enginetest.Must(t, err)
		if move, err := engine.Marble.Play(p, pit); err != nil || !move.Steals() {
			t.Fatalf("no capture from pit %d of %s", pit, p)
		}
	})
}
