package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/tutorial"
)

// FinishedWork is what a learner has completed that earns no star or point of its own.
type FinishedWork struct {
	// GuidedGames were played inside lessons, and ChallengeTurns has what each turn banked. Both have the latest first.
	GuidedGames    []GuidedGame
	ChallengeTurns []int
	// DailyPuzzles counts the different ones solved, and DailyDone says whether today's is.
	DailyPuzzles int
	DailyDone    bool
	dailies      map[string]bool
}

// GuidedGame is a whole game in a lesson. The learner is South.
type GuidedGame struct {
	Lesson *tutorial.Lesson
	End    engine.Position
	At     time.Time
}

// FinishedWork returns a learner's. Learner 0 has none.
func (s Lessons) FinishedWork(ctx context.Context, learnerID int64) (FinishedWork, error) {
	attempts, err := s.DB.FinishedWork(ctx, learnerID)
	if err != nil {
		return FinishedWork{}, err
	}
	var work FinishedWork
	dailies := map[string]bool{}
	for _, a := range attempts {
		set, _ := SetOf(a)
		if set == Daily {
			dailies[a.Step] = true
			continue
		}
		game, err := replayed(a.Rules, a.Position, a.Answer)
		if err != nil {
			return work, err
		}
		if set == Challenge {
			work.ChallengeTurns = append(work.ChallengeTurns, game.Position().Score(engine.South))
		} else if lesson := s.Course.Lesson(a.Lesson); lesson != nil {
			work.GuidedGames = append(work.GuidedGames, GuidedGame{lesson, game.Position(), time.Unix(a.At, 0)})
		}
	}
	work.DailyPuzzles, work.dailies = len(dailies), dailies
	work.DailyDone = len(dailies) > 0 && dailies[DailyPuzzle(s.DB.SchoolNow())]
	return work, nil
}

// DailyDoneIn is DailyDone for one game's puzzle of the day.
func (w FinishedWork) DailyDoneIn(rules engine.Rules, now time.Time) bool {
	return len(w.dailies) > 0 && w.dailies[DailyPuzzleIn(rules, now)]
}

// BestTurn is the most banked in the challenge, or 0.
func (w FinishedWork) BestTurn() int { return most(w.ChallengeTurns) }

// BestEarlierTurn is BestTurn without the latest.
func (w FinishedWork) BestEarlierTurn() int {
	return most(w.ChallengeTurns[min(1, len(w.ChallengeTurns)):])
}

func most(numbers []int) int { return slices.Max(append([]int{0}, numbers...)) }

// With adds the guided games to a count of other games.
func (w FinishedWork) With(tally db.Tally) db.Tally {
	for _, game := range w.GuidedGames {
		tally.Played++
		if game.End.Board().Leader() == engine.South {
			tally.Won++
		}
	}
	return tally
}

// replayed rebuilds a game from its stored notation.
func replayed(rulesText, startText, moves string) (engine.Game, error) {
	rules, badRules := engine.ParseRules(rulesText)
	start, badStart := rules.ParsePosition(startText)
	game, badMoves := engine.NewGame(rules, start).Replay(moves)
	if err := errors.Join(badRules, badStart, badMoves); err != nil {
		// Not wrapped: it must not pass for a refusal of the learner's move.
		return game, fmt.Errorf("a stored game is damaged: %s", err.Error())
	}
	return game, nil
}
