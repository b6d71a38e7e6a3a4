package play

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
)

const (
	// MostGames is how many games one task can ask for.
	MostGames = 5
	// MovesThatCount is how many moves a game needs to count as played, if it was resigned or stopped.
	MovesThatCount = 10
)

// GameGoal is a task that is done by playing: some games against anyone or, with a Level, a win against the computer.
type GameGoal struct {
	Rules engine.Rules
	Count int
	Level solver.Level
}

// ID names the goal as a task: "games/bao/play-2" or "games/kalah/beat-3".
func (g GameGoal) ID() string {
	if g.Level > 0 {
		return fmt.Sprintf("games/%s/beat-%d", g.Rules.Name(), g.Level)
	}
	return fmt.Sprintf("games/%s/play-%d", g.Rules.Name(), g.Count)
}

// GameGoals lists all that can be asked for in one game.
func GameGoals(rules engine.Rules) (goals []GameGoal) {
	for count := 1; count <= MostGames; count++ {
		goals = append(goals, GameGoal{Rules: rules, Count: count})
	}
	for _, level := range solver.Levels() {
		goals = append(goals, GameGoal{Rules: rules, Count: 1, Level: level})
	}
	return goals
}

// gameGoalNamed returns the goal with an id, or nil.
func gameGoalNamed(id string) *GameGoal {
	rest, isGame := strings.CutPrefix(id, "games/")
	if !isGame {
		return nil
	}
	name, _, _ := strings.Cut(rest, "/")
	rules, err := engine.ParseRules(name)
	if err != nil {
		return nil
	}
	goals := GameGoals(rules)
	i := slices.IndexFunc(goals, func(g GameGoal) bool { return g.ID() == id })
	if i < 0 {
		return nil
	}
	return &goals[i]
}

// counts reports whether a finished game goes towards the goal.
func (g GameGoal) counts(result db.GameResult) bool {
	name, _, hasHouseRules := strings.Cut(result.Rules, ",")
	if name != g.Rules.Name() {
		return false
	}
	rules, err := engine.ParseRules(result.Rules)
	if err != nil || result.Start != rules.Start().String() {
		return false // a board that was set up may be as good as won
	}
	if g.Level == 0 {
		return result.Ending == "" || result.Moves >= MovesThatCount
	}
	// House rules can make a win trivial, and a game that a teacher stopped was not won.
	level, _ := strconv.Atoi(result.Opponent) // a person is 0
	return result.Won && result.Ending == "" && !hasHouseRules && solver.Level(level) >= g.Level
}

// couldCount reports whether a game in play would go towards the goal if the learner won it.
func (g GameGoal) couldCount(game Game) bool {
	won := db.GameResult{Rules: game.Rules.String(), Start: game.Start().String(), Opponent: string(game.Opponent), Won: true}
	return !game.Over() && game.Awaits() == engine.Nobody && g.counts(won)
}

// counted returns the games that go towards the goal from a time on.
func (g GameGoal) counted(results []db.GameResult, from time.Time) (counted []db.GameResult) {
	for _, result := range results {
		if result.At >= from.Unix() && g.counts(result) {
			counted = append(counted, result)
		}
	}
	return counted
}

// GamesCountFrom returns the earliest time from which any of some assignments counts games, or false if none does.
func GamesCountFrom(assigned []db.Assignment, zone *time.Location) (earliest time.Time, wanted bool) {
	for _, a := range assigned {
		if gameGoalNamed(a.Task) == nil {
			continue
		}
		if from := a.CountsFrom(zone); !wanted || from.Before(earliest) {
			earliest, wanted = from, true
		}
	}
	return earliest, wanted
}

// FinishesTask reports whether a pupil's finished game was the last that one of their assignments needed.
func (s Lessons) FinishesTask(ctx context.Context, pupil db.Pupil, game Game) (bool, error) {
	zone := s.DB.Zone()
	assigned, err := s.DB.AssignedTo(ctx, pupil.ID, pupil.ClassID)
	from, wanted := GamesCountFrom(assigned, zone)
	if err != nil || !wanted {
		return false, err
	}
	results, err := s.DB.GameResults(ctx, pupil.ID, from.Unix())
	return slices.ContainsFunc(assigned, func(a db.Assignment) bool {
		goal := gameGoalNamed(a.Task)
		if goal == nil {
			return false
		}
		counted := goal.counted(results, a.CountsFrom(zone))
		return len(counted) >= goal.Count && counted[goal.Count-1].GameID == game.ID()
	}), err
}
