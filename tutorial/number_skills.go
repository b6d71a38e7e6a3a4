package tutorial

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// aboutNumbers stands for the goal of a number skill. Its questions are in numberQuestions.
const aboutNumbers = "numbers"

// bothWays is the skill that has two questions at every level.
const bothWays = "one-more-one-fewer"

var numberSkills = []*Skill{
	numberSkill("at-a-glance", "ten-frame", "board", "K.CC.B.5", "K.NBT.A.1"),
	numberSkill(bothWays, "more-fewer", "sowing", oneToOne, countingOn),
	numberSkill("reach-the-store", "hop", "extra-turns", countingOn, "1.OA.D.8"),
	numberSkill("add-a-capture", "plus", "captures", "K.OA.A.2", "1.OA.C.6"),
	numberSkill("compare-stores", "scales", "ending", comparing, "1.OA.A.1"),
	numberSkill("missing-part", "part-whole", "board", "1.OA.B.4", "1.OA.D.8"),
	numberSkill("laps", "divide", "lap", "4.OA.A.3", "4.NBT.B.6"),
}

func numberSkill(id, icon, lesson string, standards ...string) *Skill {
	return &Skill{ID: id, Topic: id, Rules: engine.Marble, Icon: icon, Lesson: lesson, Standards: standards,
		goal: aboutNumbers, level: func(s *Step) int { return s.sum.level }}
}

// NumberSkills lists the skills in which the board does arithmetic, in teaching order. The last is division.
// AllSkills has them too. Skills and SkillsIn, which are about playing a game, do not.
func NumberSkills() []*Skill { return slices.Clone(numberSkills) }

// IsNumber reports whether the skill is one of NumberSkills.
func (k *Skill) IsNumber() bool { return k.goal == aboutNumbers }

// numberQuestion is one thing that a number skill asks.
type numberQuestion struct {
	skill, goal string
	// deal puts the question's own seeds on a board, and returns the pit that it is about, or 0.
	deal func(*engine.Board, *rand.Rand) (pit int)
	// read works the question out. Its level is 0 if the position makes no puzzle.
	read func(rules engine.Rules, p engine.Position, pit int) sum
}

// A goal's name is in the ids of its puzzles, so it never changes its meaning.
var numberQuestions = []numberQuestion{
	{"at-a-glance", "how-many", dealGlance, readGlance},
	{bothWays, "one-more", dealOneMore, readOneMore},
	{bothWays, "one-fewer", dealOneFewer, readOneFewer},
	{"reach-the-store", "more-to-store", dealShortOfStore, readMoreToStore},
	{"reach-the-store", "count-to-store", dealShortOfStore, readCountToStore},
	{"reach-the-store", "round-to-store", dealPastStore, readRoundToStore},
	{"add-a-capture", "store-after-capture", dealCapture, readCapture},
	{"compare-stores", "difference", dealStores, readDifference},
	{"missing-part", "hidden-part", dealParts, readHiddenPart},
	{"laps", "whole-laps", dealLaps, readWholeLaps},
	{"laps", "left-over", dealLaps, readLeftOver},
}

func (k *Skill) numberQuestions() []numberQuestion {
	return slices.DeleteFunc(slices.Clone(numberQuestions), func(q numberQuestion) bool { return q.skill != k.ID })
}

// askNumber is ask, for a number skill. It also names the puzzle.
func (k *Skill) askNumber(goal string, p engine.Position, pit int) (Puzzle, bool) {
	questions := k.numberQuestions()
	i := slices.IndexFunc(questions, func(q numberQuestion) bool { return q.goal == goal })
	if i < 0 || pit < 0 || pit > engine.Pits {
		return Puzzle{}, false
	}
	worked := questions[i].read(k.Rules, p, pit)
	if worked.level == 0 {
		return Puzzle{}, false
	}
	puzzle := Puzzle{&Step{rules: k.Rules, start: p, name: goal, goal: numberGoal{}, moves: worked.moves, sum: &worked, generated: true}, k}
	worked.pit = pit
	puzzle.nameAfter(pit)
	return puzzle, true
}

// generateNumber deals boards until one has the level wanted. Real play would seldom give a lap, or small stores on a quiet board.
func (spec PuzzleSpec) generateNumber(random *rand.Rand) Puzzle {
	k, questions := spec.Skill, spec.Skill.numberQuestions()
	if k.ID == bothWays && spec.Way > 0 {
		questions = questions[(spec.Way-1)%len(questions):][:1]
	}
	// Pick the right button first, so that no place is the usual one.
	place := random.IntN(numbersOffered)
	for {
		question := questions[random.IntN(len(questions))]
		board := quietBoard(random)
		pit := question.deal(&board, random)
		position, err := k.Rules.NewPosition(board, learner)
		if err != nil {
			continue // too many seeds, or an empty row
		}
		puzzle, possible := k.askNumber(question.goal, position, pit)
		if !possible || puzzle.sum.level != spec.Level {
			continue
		}
		offered := puzzle.Offered(State{})
		if offered[place] == puzzle.sum.answer && slices.Contains(offered, cmp.Or(puzzle.sum.mustOffer, puzzle.sum.answer)) {
			return puzzle
		}
	}
}

// quietBoard has few seeds in any cell, so that those asked about stand out.
func quietBoard(random *rand.Rand) (board engine.Board) {
	for cell := range board {
		board[cell] = random.IntN(3)
	}
	return board
}

// between draws a number from least to most, both included.
func between(random *rand.Rand, least, most int) int { return least + random.IntN(most-least+1) }
