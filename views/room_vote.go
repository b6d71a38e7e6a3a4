package views

import (
	"context"
	"fmt"

	"mancala/engine"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Poll is a question that a class has been asked, and each pupil's answer so far.
type Poll struct {
	play.Exhibit
	Asked int
	Votes map[int64]int
}

// Version changes with the question.
func (p Poll) Version() string { return fmt.Sprint(p.Asked) }

// Counts returns how many gave each answer.
func (p Poll) Counts() map[int]int {
	counts := map[int]int{}
	for _, answer := range p.Votes {
		counts[answer]++
	}
	return counts
}

func (p Poll) view(ctx context.Context) stepView {
	question, _ := p.Question()
	v := stepView{stage: projectorStage(ctx, p.Exhibit), Run: play.Run{Scene: question.Scene}}
	v.marks, v.say = question.Marks, t(ctx, "ask.which-pit")
	if question.Step != nil {
		v.say, _ = stepWords(ctx, question.Step)
	}
	v.figure = figureOf(question.Step, false, false)
	return v
}

const votesMark tutorial.MarkKind = "votes"

const chosenMark tutorial.MarkKind = "chosen"

// cellOf returns where an answer to a scene is on the board, if it is.
func cellOf(scene tutorial.Scene, answer int) (engine.Cell, bool) {
	if scene.Input == tutorial.InputPit {
		return scene.Turn.Pit(answer), true
	}
	return engine.Cell(answer), scene.Input == tutorial.InputCell
}

func voteMarks(scene tutorial.Scene, counts map[int]int) (marks []tutorial.Mark) {
	for answer, n := range counts {
		if cell, onBoard := cellOf(scene, answer); onBoard {
			marks = append(marks, tutorial.Mark{Cell: cell, Kind: votesMark, N: n})
		}
	}
	return marks
}
