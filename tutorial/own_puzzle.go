package tutorial

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
)

// OwnGoals lists what a teacher's own puzzle can ask. Only "landing" is about one pit.
func OwnGoals() []string {
	return []string{"extra-turn", "chain", "capture", "biggest-capture", "bank", "defend", "winning-line", "landing"}
}

// Flaw is why a board and a goal make no puzzle.
type Flaw string

func (f Flaw) Error() string { return string(f) }

// Key names the message that explains it.
func (f Flaw) Key() string { return "flaw." + string(f) }

// A goal that no move reaches has a flaw of its own: "no-" and its name.
const (
	unknownGoal    Flaw = "unknown-goal"
	gameIsOver     Flaw = "over"
	cannotBeFailed Flaw = "cannot-fail"
	tooLongATurn   Flaw = "too-long"
	tooManySeeds   Flaw = "too-many-seeds"
	nothingAtRisk  Flaw = "nothing-at-risk"
	alreadyWon     Flaw = "already-won"
	turnByCapture  Flaw = "turn-by-capture"
	notInOware     Flaw = "not-in-oware"
)

// Every tap searches the puzzle again, so these keep the searches to some milliseconds.
const (
	mostMovesInATurn    = 500
	mostMovesInADefence = 3000
	// mostMovesToTheEnd bounds a whole game's tree under other rules, where the plain search can take seconds over seven seeds.
	mostMovesToTheEnd = 2000
)

// Compose makes a puzzle of any board, or returns the Flaw that it has. The side to move becomes the learner.
// The step's ID spells out the question, so an answer keeps its meaning wherever the puzzle goes.
func Compose(rules engine.Rules, p engine.Position, goal string, pit int) (*Step, error) {
	if !slices.Contains(OwnGoals(), goal) {
		return nil, unknownGoal
	}
	// Oware has no extra turns, so a turn is one move. And a puzzle has no history, by which a line to the end could be judged.
	if goalIn(rules, goal) == nil {
		return nil, notInOware
	}
	if p.Over() {
		return nil, gameIsOver
	}
	if p.Turn() == rival {
		p = p.Mirror()
	}
	s := &Step{rules: rules, start: p, name: goal, goal: goalIn(rules, goal), generated: true}
	if goal == "landing" {
		move, err := rules.Play(p, pit)
		if err != nil {
			return nil, Flaw("no-landing")
		}
		s.moves = []engine.Move{move}
	} else {
		pit = 0
	}
	s.ID = fmt.Sprintf("%s_%s_%s_%d", goal, rules, strings.ReplaceAll(p.Board().String(), ",", "-"), pit)
	for _, check := range []func() error{s.checkSize, s.checkSolvable, s.checkPrompt, s.checkFailable} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// ParseOwnPuzzle returns the puzzle whose id Compose wrote.
func ParseOwnPuzzle(id string) (*Step, error) {
	parts := strings.Split(id, "_")
	if len(parts) != 4 {
		return nil, ErrNoPuzzle
	}
	rules, err := engine.ParseRules(parts[1])
	if err != nil {
		return nil, ErrNoPuzzle
	}
	position, err := rules.ParsePosition(strings.ReplaceAll(parts[2], "-", ",") + ":S")
	if err != nil {
		return nil, ErrNoPuzzle
	}
	pit, _ := strconv.Atoi(parts[3]) // any other spelling fails the comparison below
	step, err := Compose(rules, position, parts[0], pit)
	if err != nil || step.ID != id {
		return nil, ErrNoPuzzle
	}
	return step, nil
}

// MostSeedsToWin is how many seeds the pits may hold in a teacher's puzzle that asks for a win.
func MostSeedsToWin(rules engine.Rules) int {
	switch {
	case !rules.Relay():
		return mostSeedsSolved
	case rules.Capture() == engine.CaptureNone:
		return mostSeedsToWinWithoutCaptures
	}
	return mostSeedsToWin
}

func (s *Step) checkSize() error {
	switch s.name {
	case "winning-line":
		if s.start.Board().Row(learner)+s.start.Board().Row(rival) > MostSeedsToWin(s.rules) {
			return tooManySeeds
		}
		if !isQuickToSolve(s.rules) && movesLeft(s.rules, s.start, mostMovesToTheEnd, mostMovesToTheEnd) < 0 {
			return tooLongATurn
		}
	case "defend":
		if movesLeft(s.rules, s.start, 2, mostMovesInADefence) < 0 {
			return tooLongATurn
		}
	case "chain", "bank":
		if movesLeft(s.rules, s.start, 1, mostMovesInATurn) < 0 {
			return tooLongATurn
		}
	}
	return nil
}

// isQuickToSolve reports whether the rules are a game that the solver has its fast search for, with any number of seeds.
func isQuickToSolve(rules engine.Rules) bool {
	return slices.ContainsFunc([]engine.Rules{engine.Marble, engine.Bao, engine.Kalah, engine.Avalanche}, func(game engine.Rules) bool {
		plain, _ := rules.WithSeeds(game.Seeds()) // a game's own count is allowed
		return plain == game
	})
}

// movesLeft spends a budget on every way to play some turns. It stops once that is below zero.
func movesLeft(rules engine.Rules, p engine.Position, turns, budget int) int {
	for _, pit := range rules.Legal(p) {
		budget--
		if budget < 0 {
			break
		}
		after, _ := rules.After(p, pit) // the pit is legal
		if after.Turn() == p.Turn() {
			budget = movesLeft(rules, after, turns, budget)
		} else if turns > 1 {
			budget = movesLeft(rules, after, turns-1, budget)
		}
	}
	return budget
}

func (s *Step) checkSolvable() error {
	steals := slices.ContainsFunc(s.rules.Moves(s.start), engine.Move.Steals)
	if s.goal.check(s) != nil || s.name == "chain" && s.Target() < 2 || s.name == "biggest-capture" && !steals {
		return Flaw("no-" + s.name)
	}
	return nil
}

// checkPrompt refuses a board of which the goal's own words would be untrue.
func (s *Step) checkPrompt() error {
	switch s.name {
	case "defend":
		if len(threatened(s.rules, s.start)) == 0 {
			return nothingAtRisk
		}
	case "winning-line":
		if hasMajority(s.rules, s.start) {
			return alreadyWon
		}
	case "extra-turn":
		if slices.ContainsFunc(extraTurns(s.rules, s.start), func(m engine.Move) bool { return m.Landing() != learner.Store() }) {
			return turnByCapture
		}
	}
	return nil
}

// checkFailable looks at the first tap alone, which is all that paper or a class's vote can ask for.
func (s *Step) checkFailable() error {
	if len(s.Solutions(State{})) == len(s.Offered(State{})) {
		return cannotBeFailed
	}
	return nil
}
