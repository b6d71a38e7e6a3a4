package tinygame

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/tutorial"
)

// rulesMet collects the kinds of event that a game's lessons have shown, up to and including one of them.
func rulesMet(t *testing.T, course *tutorial.Course, last *tutorial.Lesson) map[engine.EventKind]bool {
	met := map[engine.EventKind]bool{}
	for _, lesson := range course.Lessons {
		for _, step := range lesson.Steps {
			// Only what is watched or sown by hand has been explained.
			if lesson.Rules != last.Rules || step.Goal() != "watch" && step.Goal() != "sow" {
				continue
			}
			answer := step.Demonstrate()
			game, err := engine.NewGame(lesson.Rules, answer.Start).Replay(answer.Moves)
			enginetest.Must(t, err)
			for _, move := range game.Moves() {
				for _, event := range move.Events {
					met[event.Kind] = true
				}
			}
		}
		if lesson == last {
			break
		}
	}
	return met
}

// explore plays every line from a round, and returns the learner's chance of winning if both sides play at random.
func explore(t *testing.T, round Round, met map[engine.EventKind]bool, known map[engine.Position]float64) float64 {
	if round.Turn == engine.Nobody {
		winner := round.Board.Leader()
		if round.Target > 0 && (round.Board[winner.Store()] < round.Target || round.Board[winner.Other().Store()] >= round.Target) {
			t.Fatalf("%s: the race to %d ends at %v", round.After, round.Target, round.Board)
		}
		return map[engine.Side]float64{engine.South: 1}[winner]
	}
	if chance, found := known[round.position]; found {
		return chance
	}
	chance, legal := 0.0, round.Rules.Legal(round.position)
	for _, pit := range legal {
		next, err := round.move(pit)
		enginetest.Must(t, err)
		for _, event := range next.Moves[len(next.Moves)-1].Events {
			if !met[event.Kind] {
				t.Fatalf("%s: pit %d of %s leads to a %s, which no lesson has shown", round.After, pit, round.position, event.Kind)
			}
		}
		chance += explore(t, next, met, known) / float64(len(legal))
	}
	known[round.position] = chance
	return chance
}

func TestEveryLineUsesOnlyTheRulesMetAndAGuessingChildMostlyWins(t *testing.T) {
	course, err := tutorial.Load()
	enginetest.Must(t, err)
	for _, game := range All() {
		met := rulesMet(t, course, course.Lesson(game.After))
		for number, start := range game.Starts[:max(1, enginetest.Thinned(len(game.Starts)))] {
			round, err := game.Replay(uint64(number), "")
			enginetest.Must(t, err)
			known := map[engine.Position]float64{}
			chance := explore(t, round, met, known)
			if chance < .65 || chance > .95 || len(game.Rules.Legal(start.Position)) < 2 {
				t.Errorf("%s from %s: a guesser wins %.2f", game.After, start.Position, chance)
			}
			after := func(pit int) float64 {
				next, err := round.move(pit)
				enginetest.Must(t, err)
				return explore(t, next, met, known)
			}
			best := slices.MaxFunc(game.Rules.Legal(start.Position), func(a, b int) int { return cmp.Compare(after(a), after(b)) })
			if start.Pit != best {
				t.Errorf("%s from %s: the hand should point at pit %d", game.After, start.Position, best)
			}
		}
	}
}

func TestALinkAlwaysShowsTheSameGameAndNothingPastItsEnd(t *testing.T) {
	round, err := After("captures").Replay(7, "")
	for err == nil && round.Turn != engine.Nobody {
		round, err = round.Play(round.Rules.Legal(round.position)[0])
	}
	enginetest.Must(t, err)
	again, err := round.Replay(7, round.Pits)
	if err != nil || again.Board != round.Board {
		t.Errorf("%s gave %v, and then %v (%v)", round.Pits, round.Board, again.Board, err)
	}
	if _, err := round.Replay(7, round.Pits+"1"); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a move after the end gave %v", err)
	}
}
