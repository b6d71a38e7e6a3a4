package tutorial

import (
	"slices"
	"testing"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

// shownAsMistakes are the steps whose words say that their move is a poor one.
var shownAsMistakes = []string{"order/spoiled", "threats/pip-captures", "opening/tempting", "kalah-threats/pip-captures"}

// acceptedMoves lists every move of the learner's that a step takes as right, or shows.
func acceptedMoves(t *testing.T, s *Step, state State) (moves []engine.Move) {
	if s.name == "watch" {
		return slices.DeleteFunc(slices.Clone(s.moves), func(m engine.Move) bool { return m.Mover() != learner })
	}
	if s.Open(state).Input != InputPit || state.Solved {
		return nil
	}
	for _, pit := range s.Offered(state) {
		if scene := act(t, s, state, Action{Answer, pit}); scene.State.Misses == 0 {
			moves = slices.Concat(moves, []engine.Move{*scene.Clips[0].Move}, acceptedMoves(t, s, scene.State))
		}
	}
	return moves
}

// So no move that such a step refuses is better than one that it takes.
func TestEveryMoveThatAStrategyStepTakesOrShowsIsABestOne(t *testing.T) {
	for _, lesson := range course(t).Lessons {
		for _, step := range lesson.Steps {
			if lesson.Unit != Strategy || lesson.Rules.IsOware() {
				continue
			}
			name, poor := lesson.ID+"/"+step.ID, 0
			for _, m := range acceptedMoves(t, step, State{}) {
				choices, err := prover.SolveEach(t.Context(), step.rules, m.Before)
				enginetest.Must(t, err)
				if slices.Contains(pitsOf(solver.Best(choices)), m.Pit) {
					continue
				}
				poor++
				if !slices.Contains(shownAsMistakes, name) {
					t.Errorf("%s takes pit %d of %s, where the pits are worth %v", name, m.Pit, m.Before, choices)
				}
			}
			if poor == 0 && slices.Contains(shownAsMistakes, name) {
				t.Errorf("%s shows no mistake", name)
			}
		}
	}
}

func TestNoOtherPitIsInDangerThroughAnExtraTurn(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		var follow func(engine.Position)
		follow = func(p engine.Position) {
			for _, m := range s.rules.Moves(p) {
				if m.Steals() && !slices.Contains(s.Solutions(State{}), int(m.Landing().Opposite())) {
					t.Errorf("cell %d can be captured too, from %s", m.Landing().Opposite(), p)
				}
				if m.After.Turn() == rival {
					follow(m.After)
				}
			}
		}
		if s.name == "threatened" && !s.rules.IsOware() {
			follow(withTurnPassed(s.rules, s.start))
		}
	})
}

func TestHintsAloneSolveAStepAfterAnyFirstAnswer(t *testing.T) {
	eachStep(t, func(t *testing.T, s *Step) {
		if s.NoHints || s.name == "finish" {
			return
		}
		for _, answer := range s.Offered(State{}) {
			scene := act(t, s, State{}, Action{Answer, answer})
			for scene.Help > 0 {
				scene = act(t, s, scene.State, Action{Verb: Hint})
			}
			if !scene.State.Solved {
				t.Errorf("after %d, the hints end at %+v", answer, scene.State)
			}
		}
	})
}

func TestStarsEarnedOnAWithdrawnStepStay(t *testing.T) {
	traps, progress := course(t).Lesson("traps"), Progress{}
	for _, id := range []string{"get-ready", "ready", "spring", "bait", "no-way-out", "two-ways"} {
		progress[StepKey{"traps", id}] = Unaided
	}
	if got := progress.In(traps).Stars; got != MostStars || traps.Step("bait") != nil || traps.Replacement("bait") == nil {
		t.Errorf("%d stars", got)
	}
}
