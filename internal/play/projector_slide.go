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

// ErrNoSlide refuses a link to something that cannot be shown.
var ErrNoSlide = errors.New("nothing of that name can be shown")

// ErrNotInGame refuses a link to puzzles that a game does not have.
var ErrNotInGame = errors.New("that game has no such puzzles")

// Slide is what is on the projector. A link's query holds all of it.
type Slide struct {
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

// Exhibit is the name under which the released types of views embed a Slide.
type Exhibit = Slide

// mostSlideMoves is as many as the free board takes. Only Oware comes near it.
const mostSlideMoves = 500

// ReadSlide finds a lesson's step, a puzzle of a skill or for a wrong rule, or a position.
func ReadSlide(course *tutorial.Course, query url.Values) (s Slide, err error) {
	s.source = url.Values{}
	for _, name := range []string{"lesson", "step", "skill", "level", "mistake", "seed", "puzzle", "own", "then", "rules", "position"} {
		if value := strings.TrimSpace(query.Get(name)); value != "" {
			s.source.Set(name, value)
		}
	}
	rules, err := s.find(course)
	moves := query.Get("moves")
	if err != nil || len(moves) > mostSlideMoves {
		return s, cmp.Or(err, ErrNoSlide)
	}
	at, _ := strconv.Atoi(query.Get("at")) // anything else is the move's end
	if pit := query.Get("pit"); pit != "" {
		moves, at = moves+pit, 1
	}
	s.Game = engine.NewGame(rules, s.Answer.Start)
	err = s.show(moves, at)
	s.Revealed = query.Has("reveal") && s.Step != nil
	if err != nil || !query.Has("votes") {
		return s, err
	}
	return s.withVerdict(query.Get("votes"))
}

// show plays some moves from the start, and stops at a clip of the last; 0 is its end.
func (s *Slide) show(moves string, at int) error {
	game, err := s.Game.Rewind(0).Replay(moves)
	if err != nil || moves == "" {
		return err
	}
	s.Game, s.Clips, s.At = game, tutorial.SeedBySeed(game.Moves()[len(game.Moves())-1]), at
	if at < 1 || at > len(s.Clips) {
		s.At = len(s.Clips)
	}
	return nil
}

func (s *Slide) find(course *tutorial.Course) (rules engine.Rules, err error) {
	get := s.source.Get
	level, _ := strconv.Atoi(get("level"))
	s.Seed, _ = strconv.Atoi(get("seed"))
	s.Lesson, s.Mistake = course.Lesson(get("lesson")), tutorial.Mistake(get("mistake"))
	var puzzle tutorial.Puzzle
	skill, err := s.skillAskedFor()
	switch {
	case err != nil:
		return rules, err
	case s.Lesson != nil:
		id := cmp.Or(get("step"), s.Lesson.Steps[0].ID)
		puzzle.Step = cmp.Or(s.Lesson.Step(id), s.Lesson.Replacement(id))
	case skill != nil && (s.Mistake == "" || s.Mistake.Skill() != nil):
		id := sharedPuzzleID(tutorial.PuzzleSpec{Skill: skill, Level: level, Probe: s.Mistake, Alone: true}, uint64(s.Seed))
		puzzle, _ = tutorial.ParsePuzzle(id) // a generated id always parses
	case get("puzzle") != "" && s.Mistake == "":
		puzzle, _ = tutorial.ParsePuzzle(get("puzzle")) // with no step, it is refused below
	case get("own") != "" && s.Mistake == "":
		puzzle.Step, _ = OwnPuzzle(get("own")) // with no step, it is refused below
	case get("rules") != "" && s.Mistake == "":
		rules, err = engine.ParseRules(get("rules"))
		if err != nil {
			return rules, err
		}
		s.Answer.Start, err = rules.ParsePosition(cmp.Or(get("position"), rules.Start().String()))
		return rules, err
	}
	s.Step, s.Skill = puzzle.Step, puzzle.Skill
	if s.Step == nil || s.Lesson != nil && s.Mistake != "" {
		return rules, ErrNoSlide
	}
	s.Answer = s.Step.Demonstrate()
	return s.Step.Rules(), nil
}

// skillAskedFor returns the skill that the link names or that shows its wrong rule, in the link's game if it has one.
func (s *Slide) skillAskedFor() (*tutorial.Skill, error) {
	skill := cmp.Or(s.Mistake.Skill(), tutorial.SkillNamed(s.source.Get("skill")))
	if skill == nil || !s.source.Has("rules") {
		return skill, nil
	}
	rules, err := engine.ParseRules(s.source.Get("rules"))
	if err != nil {
		return nil, err
	}
	skill = skill.In(rules)
	if s.Mistake != "" {
		skill = s.Mistake.SkillIn(rules)
	}
	if skill == nil {
		return nil, ErrNotInGame
	}
	return skill, nil
}

// Query links to the same thing after some moves, at a clip of the last; 0 is its end.
func (s Slide) Query(moves string, at int) url.Values {
	query, _ := url.ParseQuery(s.source.Encode()) // a copy
	if moves != "" {
		query.Set("moves", moves)
	}
	if at > 0 {
		query.Set("at", strconv.Itoa(at))
	}
	return query
}

// Here links to the slide as it stands.
func (s Slide) Here() url.Values { return s.Query(s.Game.Digits(), s.At) }

// AtRest reports whether no move is part-way through.
func (s Slide) AtRest() bool { return s.At == len(s.Clips) }

// Forward links to the next seed, of this move or of the answer's next, or is nil.
func (s Slide) Forward() url.Values {
	moves := s.Game.Digits()
	if !s.AtRest() {
		return s.Query(moves, s.At+1)
	}
	if rest, follows := strings.CutPrefix(s.Answer.Moves, moves); follows && rest != "" && (s.Answer.Given || s.Revealed || moves != "") {
		return s.Query(moves+rest[:1], 1)
	}
	return nil
}

// Back links to the seed before, or is nil.
func (s Slide) Back() url.Values {
	switch moves := s.Game.Digits(); {
	case moves == "":
		return nil
	case s.At > 1:
		return s.Query(moves, s.At-1)
	default:
		return s.Query(moves[:len(moves)-1], 0)
	}
}

// Finished reports whether the step's answer has been shown in full.
func (s Slide) Finished() bool {
	return s.Step != nil && s.AtRest() && s.Game.Digits() == s.Answer.Moves && (s.Revealed || s.Answer.Moves != "")
}
