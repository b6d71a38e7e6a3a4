package play

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"mancala/engine"
	"mancala/tutorial"
)

// ErrNoExhibit refuses a link to something that cannot be shown.
var ErrNoExhibit = errors.New("nothing of that name can be shown")

// Exhibit is what is on the projector. A link's query holds all of it.
type Exhibit struct {
	// Step is nil for a bare position. Lesson, Skill and Mistake say where it came from.
	Step    *tutorial.Step
	Lesson  *tutorial.Lesson
	Skill   *tutorial.Skill
	Mistake tutorial.Mistake
	Seed    int
	Answer  tutorial.Demonstration
	// Game has the moves shown so far. At is how many Clips of the last have been.
	Game     engine.Game
	At       int
	Clips    []tutorial.Clip
	Revealed bool
	// Verdict is set when a class has just answered.
	Verdict *Verdict
	source  url.Values
}

// mostExhibitMoves is more than any game has.
const mostExhibitMoves = 400

// ReadExhibit finds a lesson's step, a puzzle of a skill or for a wrong rule, or a position.
func ReadExhibit(course *tutorial.Course, query url.Values) (e Exhibit, err error) {
	e.source = url.Values{}
	for _, name := range []string{"lesson", "step", "skill", "level", "mistake", "seed", "puzzle", "rules", "position"} {
		if value := strings.TrimSpace(query.Get(name)); value != "" {
			e.source.Set(name, value)
		}
	}
	rules, err := e.find(course)
	moves := query.Get("moves")
	if err != nil || len(moves) > mostExhibitMoves {
		return e, cmp.Or(err, ErrNoExhibit)
	}
	at, _ := strconv.Atoi(query.Get("at")) // anything else is the move's end
	if pit := query.Get("pit"); pit != "" {
		moves, at = moves+pit, 1
	}
	e.Game = engine.NewGame(rules, e.Answer.Start)
	err = e.show(moves, at)
	e.Revealed = query.Has("reveal") && e.Step != nil
	if err != nil || !query.Has("votes") {
		return e, err
	}
	return e.withVerdict(query.Get("votes"))
}

// show plays some moves from the start, and stops at a clip of the last; 0 is its end.
func (e *Exhibit) show(moves string, at int) error {
	game, err := e.Game.Rewind(0).Replay(moves)
	if err != nil || moves == "" {
		return err
	}
	e.Game, e.Clips, e.At = game, tutorial.SeedBySeed(game.Moves()[len(game.Moves())-1]), at
	if at < 1 || at > len(e.Clips) {
		e.At = len(e.Clips)
	}
	return nil
}

func (e *Exhibit) find(course *tutorial.Course) (rules engine.Rules, err error) {
	get := e.source.Get
	level, _ := strconv.Atoi(get("level"))
	e.Seed, _ = strconv.Atoi(get("seed"))
	e.Lesson, e.Mistake = course.Lesson(get("lesson")), tutorial.Mistake(get("mistake"))
	var puzzle tutorial.Puzzle
	switch skill := cmp.Or(e.Mistake.Skill(), tutorial.SkillNamed(get("skill"))); {
	case e.Lesson != nil:
		id := cmp.Or(get("step"), e.Lesson.Steps[0].ID)
		puzzle.Step = cmp.Or(e.Lesson.Step(id), e.Lesson.Replacement(id))
	case skill != nil && (e.Mistake == "" || e.Mistake.Skill() != nil):
		id := commonPuzzle(tutorial.PuzzleSpec{Skill: skill, Level: level, Probe: e.Mistake, Alone: true}, uint64(e.Seed))
		puzzle, _ = tutorial.ParsePuzzle(id) // a generated id always parses
	case get("puzzle") != "" && e.Mistake == "":
		puzzle, _ = tutorial.ParsePuzzle(get("puzzle")) // with no step, it is refused below
	case get("rules") != "" && e.Mistake == "":
		if rules, err = engine.ParseRules(get("rules")); err == nil {
			e.Answer.Start, err = engine.ParsePosition(cmp.Or(get("position"), rules.Start().String()))
		}
		return rules, err
	}
	if e.Step, e.Skill = puzzle.Step, puzzle.Skill; e.Step == nil || e.Lesson != nil && e.Mistake != "" {
		return rules, ErrNoExhibit
	}
	e.Answer = e.Step.Demonstrate()
	return e.Step.Rules(), nil
}

// Query links to the same thing after some moves, at a clip of the last; 0 is its end.
func (e Exhibit) Query(moves string, at int) url.Values {
	query, _ := url.ParseQuery(e.source.Encode()) // a copy
	if moves != "" {
		query.Set("moves", moves)
	}
	if at > 0 {
		query.Set("at", strconv.Itoa(at))
	}
	return query
}

// Here links to the exhibit as it stands.
func (e Exhibit) Here() url.Values { return e.Query(e.Game.Digits(), e.At) }

// AtRest reports whether no move is part-way through.
func (e Exhibit) AtRest() bool { return e.At == len(e.Clips) }

// Forward links to the next seed, of this move or of the answer's next, or is nil.
func (e Exhibit) Forward() url.Values {
	moves := e.Game.Digits()
	if !e.AtRest() {
		return e.Query(moves, e.At+1)
	}
	if rest, follows := strings.CutPrefix(e.Answer.Moves, moves); follows && rest != "" && (e.Answer.Given || e.Revealed || moves != "") {
		return e.Query(moves+rest[:1], 1)
	}
	return nil
}

// Back links to the seed before, or is nil.
func (e Exhibit) Back() url.Values {
	switch moves := e.Game.Digits(); {
	case moves == "":
		return nil
	case e.At > 1:
		return e.Query(moves, e.At-1)
	default:
		return e.Query(moves[:len(moves)-1], 0)
	}
}

// Finished reports whether the step's answer has been shown in full.
func (e Exhibit) Finished() bool {
	return e.Step != nil && e.AtRest() && e.Game.Digits() == e.Answer.Moves && (e.Revealed || e.Answer.Moves != "")
}
