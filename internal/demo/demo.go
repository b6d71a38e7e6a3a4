// Package demo fills an empty database with a class of simulated pupils, who
// take the real lessons and play real games.
package demo

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/internal/roster"
	"mancala/tutorial"
)

// Teacher is the username of the class's teacher.
const Teacher = "demo"

// Class says how to sign in. Card is one pupil's.
type Class struct{ Password, Code, Card string }

var names = strings.Fields(`Ada Baraka Chen Dalia Emeka Farah Gael Hana Idris Juana Kofi Lucía Malik Nia Omar Priya Quinn Rosa
	Sefu Tomás Uma Wren Yara Zuri`)

// Fill sets the database's clock back while it works, so nothing else may be using it.
func Fill(ctx context.Context, school *classroom.School) (Class, error) {
	password := classroom.RandomPassword()
	class, pupils, err := enrol(ctx, school, password)
	if err != nil {
		return Class{}, err
	}
	clock := school.DB.Now
	defer func() { school.DB.Now = clock }()
	simulatedTime := &lessonClock{present: clock()}
	school.DB.Now = simulatedTime.now
	for i, p := range pupils {
		child := simulated{school, p.ID, rand.New(rand.NewPCG(uint64(i), 1)), "", 0.08, simulatedTime}
		lessons := 3 + child.random.IntN(5)
		switch wrongRules := []tutorial.Mistake{"counts-start", "skips-own-store", "counts-start", "clockwise"}; {
		case i%5 == 1:
			child.belief, child.slips, lessons = wrongRules[i/5%len(wrongRules)], 0, 3
		case i%8 == 4:
			child.slips = 0.4
		case i == len(pupils)-1:
			lessons = 0
		}
		simulatedTime.startLesson(lessons)
		newcomer := child
		newcomer.slips = 0.9
		if err := newcomer.practise(ctx, play.CheckUp, 16*min(1, lessons)); err != nil {
			return Class{}, err
		}
		newcomer.slips = 0.55
		if err := newcomer.practise(ctx, play.NumberCheck, 12*min(1, lessons)); err != nil {
			return Class{}, err
		}
		for day, lesson := range school.Course.Lessons[:lessons] {
			daysAgo := lessons - 1 - day
			simulatedTime.startLesson(daysAgo)
			if err := child.study(ctx, lesson, daysAgo == 0); err != nil {
				return Class{}, err
			}
		}
		if err := child.practise(ctx, play.Practise, 4*lessons); err != nil {
			return Class{}, err
		}
		if lessons > 4 {
			if err := child.play(ctx); err != nil {
				return Class{}, err
			}
		}
		// Those who hold a wrong rule have no after yet.
		if lessons > 0 && child.belief == "" {
			if err := child.checkAgain(ctx); err != nil {
				return Class{}, err
			}
		}
	}
	return Class{password, class.Code, pupils[0].Card}, nil
}

func enrol(ctx context.Context, school *classroom.School, password string) (db.Class, []db.Pupil, error) {
	link, noLink := school.SetUpLink(ctx)
	_, notWelcome := school.Welcome(ctx, link, Teacher, password)
	teacher, noTeacher := school.DB.TeacherNamed(ctx, Teacher)
	id, noClass := school.CreateClass(ctx, teacher.ID, "Simulated class")
	if err := errors.Join(noLink, notWelcome, noTeacher, noClass); err != nil {
		return db.Class{}, nil, err
	}
	var list []roster.Pupil
	for _, name := range names {
		list = append(list, roster.Pupil{Name: name + " Simulated"})
	}
	err := errors.Join(school.Import(ctx, id, list, nil, 0), school.Assign(ctx, id, []db.Assignment{
		{Task: school.Course.Lessons[2].ID}, {Task: school.Course.Lessons[3].ID, Due: school.DB.SchoolNow().AddDate(0, 0, 7).Format(time.DateOnly)}}))
	class, noClass := school.DB.Class(ctx, teacher.ID, id)
	pupils, noPupils := school.Pupils(ctx, id)
	return class, pupils, errors.Join(err, noClass, noPupils)
}

// simulated follows a wrong rule at first, if they have one, and otherwise slips now and then.
type simulated struct {
	school *classroom.School
	id     int64
	random *rand.Rand
	belief tutorial.Mistake
	slips  float64
	clock  *lessonClock
}

// checkAgain slips more than practice does, so that not everyone improves.
func (s simulated) checkAgain(ctx context.Context) error {
	s.slips += 0.2
	return errors.Join(s.practise(ctx, play.CheckUp, 16), s.practise(ctx, play.NumberCheck, 12))
}

// study stops part-way through today's lesson, where a pupil who often slips is stuck.
func (s simulated) study(ctx context.Context, lesson *tutorial.Lesson, today bool) error {
	lessons, steps := s.school.Lessons(), lesson.Steps
	if today {
		steps = steps[:3+s.random.IntN(len(steps)-3)]
	}
	for i, step := range steps {
		run, err := lessons.Latest(ctx, s.id, lesson, step)
		stuck := today && i == len(steps)-1 && s.slips > 0.2
		for err == nil && !run.Scene.State.Solved && (!stuck || run.Scene.State.Misses < 4) {
			run, err = lessons.Act(ctx, func() (int64, error) { return s.id, nil }, run, run.Rev, s.choose(step, run.Scene, stuck))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// practise stops early at the end of a check-up.
func (s simulated) practise(ctx context.Context, set play.Set, puzzles int) error {
	lessons := s.school.Lessons()
	progress, err := lessons.LessonProgress(ctx, s.id)
	kind, isCheck := set.CheckKind()
	for i := 0; i < puzzles && err == nil; i++ {
		if progress.Skills, err = lessons.Skills(ctx, s.id); err != nil || isCheck && i > 0 && progress.Skills.Open(kind).At.IsZero() {
			break
		}
		id, noID := lessons.NextPuzzle(ctx, s.id, progress, set)
		puzzle, noPuzzle := lessons.Puzzle(ctx, s.id, progress.Skills, set, id)
		run := puzzle.Run
		for err = errors.Join(noID, noPuzzle); err == nil && !run.Scene.Ended; {
			run, err = lessons.Act(ctx, func() (int64, error) { return s.id, nil }, run, run.Rev, s.choose(run.Step, run.Scene, false))
		}
	}
	return err
}

func (s simulated) choose(step *tutorial.Step, scene tutorial.Scene, stuck bool) tutorial.Action {
	s.clock.think(time.Duration(6+s.id%8) * time.Second)
	answer := func(value int) tutorial.Action { return tutorial.Action{Verb: tutorial.Answer, Value: value} }
	if scene.Input == tutorial.InputNone {
		return tutorial.Action{Verb: tutorial.Restart}
	}
	offered := step.Offered(scene.State)
	for _, value := range offered {
		if s.belief == "" || scene.State.Misses > 0 {
			break
		}
		if tried, err := step.Act(scene.State, answer(value)); err == nil && tried.Attempt != nil && slices.Contains(tried.Attempt.Mistakes, s.belief) {
			return answer(value)
		}
	}
	if stuck {
		right := step.Solutions(scene.State)
		offered = slices.DeleteFunc(offered, func(value int) bool { return slices.Contains(right, value) })
	}
	if len(offered) > 0 && (stuck || s.random.Float64() < s.slips) {
		return answer(offered[s.random.IntN(len(offered))])
	}
	return answer(step.Solutions(scene.State)[0])
}

func (s simulated) play(ctx context.Context) error {
	games := s.school.Games
	game, err := games.Start(ctx, s.id, play.Setup{Rules: engine.Marble, Opponent: play.Computer(solver.Gentle)})
	for err == nil && !game.Over() {
		s.clock.think(8 * time.Second)
		legal := game.Rules.Legal(game.History.Position())
		game, err = games.Apply(ctx, game, game.Rev(), play.Move(legal[s.random.IntN(len(legal))]))
	}
	return err
}
