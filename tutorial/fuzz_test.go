package tutorial

import (
	"fmt"
	"maps"
	"slices"
	"testing"
)

// mustRun takes every answer and hint that a step offers at its start.
func mustRun(t *testing.T, s *Step) {
	if len(s.Solutions(State{})) == 0 {
		t.Fatalf("%s was accepted with no solution", s.ID)
	}
	for _, answer := range append(s.Offered(State{}), s.Solutions(State{})...) {
		act(t, s, State{}, Action{Answer, answer})
	}
	for scene, n := s.Open(State{}), 0; scene.Help > 0 && n < ShowMe; n++ {
		scene = act(t, s, scene.State, Action{Verb: Hint})
	}
}

func mustRunOrRefuse(t *testing.T, file []byte) {
	if lesson, err := (&Course{}).parseLesson(file); err == nil {
		for _, step := range lesson.Steps {
			mustRun(t, step)
		}
	}
}

const oneStep = "id: a\nrules: %s\ntitle: {en: a}\nsteps:\n- {id: a, goal: %s, position: %q, moves: %q, point: %s, say: {en: a}, then: {en: a}}"

func FuzzLessonFile(f *testing.F) {
	f.Add(fmt.Appendf(nil, oneStep, "marble", "landing", "1,3,2,1,2,1,0,2,2,2,2,2,2,0:S", "3", "[1]"))
	f.Add(fmt.Appendf(nil, oneStep, "bao", "watch", "", "12", "[]"))
	f.Fuzz(mustRunOrRefuse)
}

// FuzzStep keeps the YAML sound, and so reaches every goal with positions that no author would write.
func FuzzStep(f *testing.F) {
	names := slices.Sorted(maps.Keys(goals))
	for goal := range names {
		for _, moves := range []string{"", "6"} {
			f.Add(uint8(goal), false, []byte{1, 2, 0, 1, 2, 1, 4, 1, 0, 2, 1, 0, 1, 3}, uint8(0), moves, uint8(1))
			f.Add(uint8(goal), true, []byte{0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 3}, uint8(2), moves, uint8(14))
			f.Add(uint8(goal), true, []byte{1, 0, 0, 0, 0, 1, 4, 0, 1, 0, 0, 0, 1, 3}, uint8(1), moves, uint8(14))
		}
	}
	f.Fuzz(func(t *testing.T, goal uint8, relay bool, counts []byte, turn uint8, moves string, point uint8) {
		position, marks := "", "[]"
		for _, count := range counts {
			position += fmt.Sprint(",", count%8)
		}
		if point < 14 {
			marks = fmt.Sprintf("[%d]", point)
		}
		rules := map[bool]string{false: "marble", true: "bao"}[relay]
		position = (position + ":" + string("SN-"[turn%3]))[1:]
		mustRunOrRefuse(t, fmt.Appendf(nil, oneStep, rules, names[int(goal)%len(names)], position, moves, marks))
	})
}

func FuzzPuzzleLink(f *testing.F) {
	for _, skill := range Skills() {
		f.Add(Generate(PuzzleSpec{Skill: skill, Level: 1}, 1).ID)
	}
	f.Fuzz(func(t *testing.T, id string) {
		if puzzle, err := ParsePuzzle(id); err == nil {
			mustRun(t, puzzle.Step)
		}
	})
}
