// Package tutorial holds the lessons and runs their steps. A step is a
// position, a prompt and a goal; the engine works out the answer. The learner
// is always South.
package tutorial

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"mancala/engine"
)

//go:embed lessons
var lessonFiles embed.FS

// Course is every lesson, in teaching order.
type Course struct{ Lessons []*Lesson }

// Lesson is a few steps that teach one idea of one game.
type Lesson struct {
	ID    string
	Rules engine.Rules
	Icon  string
	// Unit is Basics, Strategy or Bridge.
	Unit string
	// Elective is set on the basics and strategy of every game but the two that newcomers are offered first.
	// They are in a learner's course only once the learner has begun them.
	Elective bool
	Title    Text
	Steps    []*Step
}

// The units: a game's rules, playing it well, and how another game differs.
const (
	Basics   = "basics"
	Strategy = "strategy"
	Bridge   = "bridge"
)

// Step is one thing to watch, answer or play.
type Step struct {
	ID string
	// Say is the prompt, and Then is said once the step is solved.
	Say, Then Text
	// Touch plays the step under the touch rule.
	Touch bool
	// NoHints offers none. OneTry ends the step at a wrong answer, and offers Pass.
	NoHints, OneTry bool

	rules  engine.Rules
	start  engine.Position
	name   string // the goal's
	goal   goal
	moves  []engine.Move // what is watched, sown or asked about
	marks  []Mark
	claims map[string]string
	// replaces is the id of a withdrawn step whose place this one has taken, with its stars.
	replaces string
	// written is the step as its file has it, for other lessons to share.
	written stepFile
	// generated is set on a puzzle.
	generated bool
	// sum is set on a number puzzle.
	sum *sum
}

// Goal names what the step asks.
func (s *Step) Goal() string { return s.name }

// Rules are those that the step is played under.
func (s *Step) Rules() engine.Rules { return s.rules }

// Start is the position that the step begins from.
func (s *Step) Start() engine.Position { return s.start }

// Target is the most that can be scored in a step that finds moves, or else 0.
func (s *Step) Target() int {
	if search, ok := s.goal.(find); ok {
		return search.target(s)
	}
	return 0
}

// Text is a sentence by the tag of each language that it has been written in.
type Text map[string]string

// Load reads the lessons that are built into the program.
func Load() (*Course, error) {
	names, err := fs.Glob(lessonFiles, "lessons/*.yaml")
	if err != nil {
		return nil, err
	}
	course := &Course{}
	for _, name := range names {
		data, err := lessonFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		lesson, err := course.parseLesson(data)
		if err == nil && course.Lesson(lesson.ID) != nil {
			err = fmt.Errorf("two lessons have the id %q", lesson.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		course.Lessons = append(course.Lessons, lesson)
	}
	for _, lesson := range course.Lessons {
		lesson.Elective = lesson.Unit != Bridge && lesson.Rules != engine.Marble && lesson.Rules != engine.Bao
	}
	return course, nil
}

// First returns the first lesson in a unit of a game, or nil.
func (c *Course) First(rules engine.Rules, unit string) *Lesson {
	if i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return l.Rules == rules && l.Unit == unit }); i >= 0 {
		return c.Lessons[i]
	}
	return nil
}

// Lesson returns the lesson with an id, or nil.
func (c *Course) Lesson(id string) *Lesson {
	if i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return l.ID == id }); i >= 0 {
		return c.Lessons[i]
	}
	return nil
}

// Step returns the step with an id, or nil.
func (l *Lesson) Step(id string) *Step {
	if i := slices.IndexFunc(l.Steps, func(s *Step) bool { return s.ID == id }); i >= 0 {
		return l.Steps[i]
	}
	return nil
}

// Replacement returns the step that has taken a withdrawn one's place, or nil.
func (l *Lesson) Replacement(id string) *Step {
	if i := slices.IndexFunc(l.Steps, func(s *Step) bool { return s.replaces == id }); i >= 0 && id != "" {
		return l.Steps[i]
	}
	return nil
}

type lessonFile struct {
	ID, Rules, Icon string
	Unit            string
	Title           Text
	Steps           []stepFile
}

type stepFile struct {
	ID, Position, Goal, Moves string
	From, After, Replaces     string
	Point, Glow               []engine.Cell
	Touch                     bool
	Say, Then                 Text
	Claims                    map[string]string
}

// An id goes into links, where "done" names a lesson's last page.
var validID = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// parseLesson reads a lesson, which may share steps with those that the course has so far.
func (c *Course) parseLesson(data []byte) (*Lesson, error) {
	var file lessonFile
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return nil, err
	}
	rules, err := engine.ParseRules(file.Rules)
	if err != nil {
		return nil, err
	}
	if !validID.MatchString(file.ID) || file.Title["en"] == "" || len(file.Steps) == 0 {
		return nil, errors.New("a lesson needs an id in lower case, an English title and steps")
	}
	if !slices.Contains([]string{"", Basics, Strategy, Bridge}, file.Unit) {
		return nil, fmt.Errorf("unknown unit %q", file.Unit)
	}
	lesson := &Lesson{ID: file.ID, Rules: rules, Icon: file.Icon, Unit: cmp.Or(file.Unit, Basics), Title: file.Title}
	for _, written := range file.Steps {
		step, err := c.parseStep(written, rules)
		if err == nil && lesson.Step(step.ID) != nil {
			err = errors.New("two steps have this id")
		}
		if err != nil {
			return nil, fmt.Errorf("step %q: %w", cmp.Or(written.ID, written.From), err)
		}
		lesson.Steps = append(lesson.Steps, step)
	}
	return lesson, nil
}

func (f stepFile) step(rules engine.Rules) (*Step, error) {
	s := &Step{ID: f.ID, Say: maps.Clone(f.Say), Then: maps.Clone(f.Then), Touch: f.Touch, NoHints: f.Touch, written: f,
		rules: rules, name: f.Goal, goal: goalIn(rules, f.Goal), claims: f.Claims, replaces: f.Replaces}
	switch {
	case !validID.MatchString(f.ID) || f.ID == "done":
		return nil, errors.New(`an id is lower-case words joined by hyphens, and not "done"`)
	case s.goal == nil:
		return nil, fmt.Errorf("unknown goal %q in %s", f.Goal, rules.Name())
	case f.Say["en"] == "" || f.Then["en"] == "":
		return nil, errors.New("say and then need English text")
	case slices.ContainsFunc(slices.Concat(f.Point, f.Glow), func(c engine.Cell) bool { return c < 0 || c >= engine.Cells }):
		return nil, errors.New("point and glow take cells from 0 to 13")
	}
	lead, err := f.leadIn(rules)
	if err != nil {
		return nil, err
	}
	s.start = lead.Position()
	game, err := engine.NewGame(rules, s.start).Replay(f.Moves)
	if err != nil {
		return nil, err
	}
	s.moves = game.Moves()
	s.marks = slices.Concat(marked(Point, f.Point...), marked(Glow, f.Glow...))
	if err := s.goal.check(s); err != nil {
		return nil, err
	}
	right := s.Solutions(State{})
	if len(right) == 0 || s.name != "watch" && !slices.Contains(s.Offered(State{}), right[0]) {
		return nil, errors.New("this position gives the goal no answer that can be offered")
	}
	for _, cell := range f.Point {
		if s.Open(State{}).Input != InputCell || !slices.Contains(s.Solutions(State{}), int(cell)) {
			return nil, errors.New(`the hand means "tap here", so point takes only a cell that is the answer; use glow`)
		}
	}
	s.fillIn(s.Target())
	return s, nil
}

// leadIn plays the moves, if any, that lead from the written position to where the step starts.
func (f stepFile) leadIn(rules engine.Rules) (engine.Game, error) {
	start, err := rules.ParsePosition(cmp.Or(f.Position, rules.Start().String()))
	if err != nil {
		return engine.Game{}, err
	}
	return engine.NewGame(rules, start).Replay(f.After)
}

// fillIn writes the engine's target wherever a sentence says {n}.
func (s *Step) fillIn(target int) {
	for _, text := range []Text{s.Say, s.Then} {
		for language := range text {
			text[language] = strings.ReplaceAll(text[language], "{n}", strconv.Itoa(target))
		}
	}
}
