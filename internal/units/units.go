// Package units holds the ready units of teaching, which are data files, and works out the days of their meetings.
package units

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strconv"
	"sync"

	"go.yaml.in/yaml/v3"

	"mancala/tutorial"
)

// Weeks is how long every unit is.
const Weeks = 6

// Unit is six weeks of meetings for one age band.
type Unit struct {
	ID string
	// Rules names the game that its boards and bean games use.
	Rules string
	// Level is the level of the puzzles that are projected.
	Level        int
	Minutes      struct{ Together, Tablets, Beans int }
	Title, About tutorial.Text
	// Plans are in teaching order. Each week has a core one and an extra one.
	Plans []*Plan `yaml:"meetings"`
}

// Plan is what happens in one meeting.
type Plan struct {
	ID   string
	Week int
	// Extra is set on a meeting that is held only by a class that meets more than once a week.
	Extra      bool
	Title, Aim tutorial.Text
	Project    Projection
	Ask        []Question
	// Work lists the ids of the tasks that are done on tablets, in order.
	Work    []string
	Beans   tutorial.Text
	LookFor tutorial.Text `yaml:"look-for"`
}

// Projection is a lesson's step, a position, or a skill's puzzles.
type Projection struct{ Lesson, Step, Position, Skill string }

// Question is something to ask about the projected board.
type Question struct {
	Say, Answer tutorial.Text
	// Moves are those that the question is about, and Claims are the facts behind its words. A test checks them against the engine.
	Moves  string
	Claims map[string]int
}

//go:embed files
var files embed.FS

// All lists the units, youngest first. They are built in, so a fault in one is a fault in the program, which a test finds.
var All = sync.OnceValue(func() []*Unit {
	all, err := load(files)
	if err != nil {
		panic(err)
	}
	return all
})

func load(folder fs.FS) (all []*Unit, _ error) {
	names, err := fs.Glob(folder, "files/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		unit := new(Unit)
		err = decoder.Decode(unit)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, unit)
	}
	return all, nil
}

// Named returns the unit with an id, or nil.
func Named(id string) *Unit {
	i := slices.IndexFunc(All(), func(u *Unit) bool { return u.ID == id })
	if i < 0 {
		return nil
	}
	return All()[i]
}

// Plan returns the plan with an id, or nil.
func (u *Unit) Plan(id string) *Plan {
	i := slices.IndexFunc(u.Plans, func(p *Plan) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	return u.Plans[i]
}

// Length is how many minutes a meeting takes.
func (u *Unit) Length() int { return u.Minutes.Together + u.Minutes.Tablets + u.Minutes.Beans }

// Slide is the projector's query for something in the unit.
func (u *Unit) Slide(p Projection) url.Values {
	switch {
	case p.Lesson != "":
		return url.Values{"lesson": {p.Lesson}, "step": {p.Step}}
	case p.Skill != "":
		return url.Values{"skill": {p.Skill}, "level": {strconv.Itoa(u.Level)}}
	}
	return url.Values{"rules": {u.Rules}, "position": {p.Position}}
}
