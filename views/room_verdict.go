package views

import (
	"context"
	"slices"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/tutorial"
)

// rightMark is a tick on a right answer.
const rightMark tutorial.MarkKind = "right"

// answerMarks shows a step's answer, and why, on the board as it starts.
func (p Projector) answerMarks() []tutorial.Mark {
	step := p.Step.ForAClass()
	if step == nil {
		return p.Answer.Marks
	}
	opening := step.Open(tutorial.State{})
	marks, _ := step.Explain()
	if p.Mistake != "" && p.Verdict == nil {
		marks = p.mistakeMarks(opening)
	}
	marks = slices.DeleteFunc(slices.Concat(opening.Marks, marks), tutorial.Mark.Hides)
	for _, answer := range step.Solutions(tutorial.State{}) {
		if cell, onBoard := cellOf(opening, answer); onBoard {
			marks = append(marks, tutorial.Mark{Cell: cell, Kind: rightMark})
		}
	}
	return marks
}

// mistakeMarks illustrates a misconception. If the question asks for a cell, the marks follow the wrong way of sowing.
// Otherwise they are those that a pupil sees after giving the mistaken answer.
func (p Projector) mistakeMarks(opening tutorial.Scene) []tutorial.Mark {
	if opening.Input == tutorial.InputCell {
		marks, _ := p.Mistake.Illustrate(p.Step.Rules(), p.Answer.Start, int(p.Answer.Moves[0]-'0')) // the answer's move is legal
		return marks
	}
	for _, answer := range opening.Choices {
		reply, err := p.Step.Act(tutorial.State{}, tutorial.Action{Verb: tutorial.Answer, Value: answer})
		if err == nil && slices.Contains(reply.Attempt.Mistakes, p.Mistake) {
			return reply.Marks
		}
	}
	return nil
}

// answerLines says what is right, and why.
func (p Projector) answerLines(ctx context.Context, s stage) []detailLine {
	step := p.Step.ForAClass()
	right, input := step.Solutions(tutorial.State{}), step.Open(tutorial.State{}).Input
	answer := t(ctx, "projector.ticks", "n", len(right))
	if input == tutorial.InputNumber || input == tutorial.InputSide {
		answer = t(ctx, "projector.answer-is", "answer", s.choiceText(ctx, input, right[0]))
	}
	_, why := step.Explain()
	return []detailLine{{"check", locale.Join(answer, sentencesText(ctx, why))}}
}

func (s seating) choiceText(ctx context.Context, input tutorial.Input, value int) string {
	side := engine.Side(value)
	switch {
	case input == tutorial.InputNumber:
		return numeral(ctx, value)
	case side == engine.Nobody:
		return t(ctx, "lesson.draw")
	default:
		return t(ctx, "lesson.side-"+s.edge(side))
	}
}

// classIsWrong reports whether the class agreed on a wrong answer.
func (p Projector) classIsWrong() bool {
	v := p.Verdict
	return v.Step != nil && v.Voters > 0 && !v.Split && v.Reply.Attempt.Verdict == tutorial.Wrong
}

// markVerdict adds the votes to the board, and plays the move that they were about.
func (p Projector) markVerdict(s *stage) {
	v := p.Verdict
	s.class += " verdict"
	s.marks = append(s.marks, voteMarks(v.Scene, v.Counts)...)
	if v.Step == nil {
		if v.Voters == 0 || p.Judgement.Costs[v.Choice].Seeds() > 0 {
			s.marks = append(s.marks, markPit(v.Turn, p.Judgement.Best.Pit, rightMark))
		}
		return
	}
	if cell, onBoard := cellOf(v.Scene, v.Choice); onBoard && p.classIsWrong() {
		s.marks = append(s.marks, tutorial.Mark{Cell: cell, Kind: tutorial.Cross})
	}
	s.autoplay = p.Animate != ""
	if v.Input == tutorial.InputPit && v.Voters > 0 && !v.Split {
		s.clips = v.Reply.Clips
	} else if p.Answer.Moves != "" {
		move, _ := s.rules.Play(p.Answer.Start, int(p.Answer.Moves[0]-'0')) // the answer's move is legal
		s.clips = tutorial.ClipsOf(move)
	}
}

// verdictWords says what the class said, what is right, and why.
func (p Projector) verdictWords(ctx context.Context, s stage) (headline string, details []detailLine) {
	v := p.Verdict
	if v.Step == nil {
		return p.chosenMoveWords(ctx, s)
	}
	details = p.answerLines(ctx, s)
	_, onBoard := cellOf(v.Scene, v.Choice)
	said := func(key string) string {
		return t(ctx, key+when(onBoard, "-board"), "votes", v.Counts[v.Choice], "all", v.Voters, "answer", when(!onBoard, s.choiceText(ctx, v.Input, v.Choice)))
	}
	switch {
	case v.Voters == 0:
		return t(ctx, "projector.no-votes"), details
	case v.Split:
		return t(ctx, "projector.split", "votes", v.RightVotes(), "all", v.Voters), details
	case !p.classIsWrong():
		return said("projector.said-right"), details
	case len(v.Reply.Attempt.Mistakes) > 0:
		details = slices.Insert(details, 0, detailLine{"cross", phraseText(ctx, v.Reply.Feedback)})
	case v.Input == tutorial.InputPit, tutorial.SlipIn(v.Reply.Attempt.Goal) != "":
		details = slices.Insert(details, 0, detailLine{"cross", sentencesText(ctx, v.Reply.Details)})
	}
	return said("projector.said-wrong"), details
}

// chosenMoveWords is the verdict on a move that the class was free to choose.
func (p Projector) chosenMoveWords(ctx context.Context, s stage) (headline string, details []detailLine) {
	v := p.Verdict
	if v.Voters == 0 {
		best := t(ctx, "projector.best"+when(!p.Judgement.Best.Proved, "-guess"))
		return t(ctx, "projector.no-votes"), []detailLine{{"check", locale.Join(best, s.outlook(ctx, v.Turn, p.Judgement.Best))}}
	}
	cost := p.Judgement.Costs[v.Choice]
	verdict := costText(ctx, "projector.better", s.rules, cost)
	switch {
	case cost.Seeds() == 0 && cost.Best.Proved:
		verdict = t(ctx, "praise.proved")
	case cost.Seeds() == 0:
		verdict = t(ctx, "praise.guess")
	case !cost.Best.Proved:
		verdict = t(ctx, "projector.better-guess")
	case cost.Best.Value > 0 && cost.Played.Value <= 0:
		verdict = locale.Join(verdict, t(ctx, "projector.win-gone"))
	}
	headline = t(ctx, "projector.chose", "votes", v.Counts[v.Choice], "all", v.Voters)
	last := p.Game.Moves()[len(p.Game.Moves())-1]
	next := locale.Join(s.voice(ctx).Results(last.Mover(), last.Events), s.voice(ctx).Status(last.After))
	return headline, []detailLine{{"check", verdict}, {"", next}}
}
