// Package pupiltest has a simulated pupil, who does what has been assigned and remembers how it went.
package pupiltest

import (
	"context"
	"fmt"
	"slices"

	"mancala/db"
	"mancala/engine/solver"
	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Pupil works through the same services as a child's taps do.
type Pupil struct {
	db.Pupil
	School *classroom.School
	// Knows says whether the pupil gets a skill's puzzles right at the first go. Lessons always go well.
	Knows func(skill *tutorial.Skill) bool
	// Think, if set, is called before each answer, to put a clock on.
	Think func()
	// Did lists the tasks finished, and Answers the first goes at puzzles, both in order.
	Did     []string
	Answers []Answer
}

// Answer is a first go at a puzzle.
type Answer struct {
	Task, Skill string
	Right       bool
}

// mostRounds is more puzzles or games than any task needs.
const mostRounds = 40

// DoAssignedWork does all that the pupil's home page would list, in its order.
func (p *Pupil) DoAssignedWork(ctx context.Context) error {
	progress, err := p.progress(ctx)
	if err != nil {
		return err
	}
	for _, task := range progress.ToDo() {
		for round := 0; !progress.Done(task); round++ {
			if round == mostRounds {
				return fmt.Errorf("%s cannot finish %s", p.Name, task.Task)
			}
			err = p.workOn(ctx, task, progress)
			if err != nil {
				return fmt.Errorf("%s at %s: %w", p.Name, task.Task, err)
			}
			progress, err = p.progress(ctx)
			if err != nil {
				return err
			}
		}
		p.Did = append(p.Did, task.Task)
	}
	return nil
}

func (p *Pupil) progress(ctx context.Context) (play.CourseProgress, error) {
	return p.School.Lessons().Progress(ctx, p.ID, p.ClassID)
}

func (p *Pupil) workOn(ctx context.Context, task play.Task, progress play.CourseProgress) error {
	switch {
	case task.Lesson != nil:
		return p.study(ctx, task.Lesson)
	case task.Games != nil:
		return p.playGame(ctx, task.Games)
	}
	lessons := p.School.Lessons()
	id, err := lessons.NextPuzzle(ctx, p.ID, progress, task.Set())
	if err != nil {
		return err
	}
	puzzle, err := lessons.Puzzle(ctx, p.ID, progress.Skills, task.Set(), id)
	if err != nil {
		return err
	}
	right := p.Knows(puzzle.Skill)
	p.Answers = append(p.Answers, Answer{task.Task, puzzle.Skill.ID, right})
	return p.finish(ctx, puzzle.Run, right)
}

func (p *Pupil) study(ctx context.Context, lesson *tutorial.Lesson) error {
	for _, step := range lesson.Steps {
		run, err := p.School.Lessons().Latest(ctx, p.ID, lesson, step)
		if err != nil {
			return err
		}
		err = p.finish(ctx, run, true)
		if err != nil {
			return err
		}
	}
	return nil
}

// finish answers until a step ends. All answers but perhaps the first are right.
func (p *Pupil) finish(ctx context.Context, run play.Run, right bool) (err error) {
	for ; err == nil && !run.Scene.Ended; right = true {
		action := tutorial.Action{Verb: tutorial.Restart}
		if run.Scene.Input != tutorial.InputNone {
			answers := run.Step.Solutions(run.Scene.State)
			wrong := slices.DeleteFunc(run.Step.Offered(run.Scene.State), func(a int) bool { return slices.Contains(answers, a) })
			if !right && len(wrong) > 0 {
				answers = wrong
			}
			action = tutorial.Action{Verb: tutorial.Answer, Value: answers[0]}
		}
		if p.Think != nil {
			p.Think()
		}
		run, err = p.School.Lessons().Act(ctx, func() (int64, error) { return p.ID, nil }, run, run.Rev, action)
	}
	return err
}

func (p *Pupil) playGame(ctx context.Context, goal *play.GameGoal) error {
	games := p.School.Games
	game, err := games.Start(ctx, p.ID, play.Setup{Rules: goal.Rules, Opponent: play.Computer(solver.Gentle)})
	for err == nil && !game.Over() {
		game, err = games.Apply(ctx, game, game.Rev(), play.Move(game.Rules.Legal(game.History.Position())[0]))
	}
	return err
}
