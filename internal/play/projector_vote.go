package play

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
	"mancala/tutorial"
)

// Question is what a class can be asked.
type Question struct {
	tutorial.Scene
	// Step judges the answers. It is nil for "which pit would you play?", which has no wrong one.
	Step    *tutorial.Step
	Offered []int
}

// Question returns the step's own question or, once moves have been shown, which pit to play.
func (s Slide) Question() (Question, bool) {
	if s.Step != nil && s.Game.Digits() == "" {
		if step := s.Step.ForAClass(); step != nil {
			return Question{step.Open(tutorial.State{}), step, step.Offered(tutorial.State{})}, true
		}
	}
	p := s.Game.Position()
	scene := tutorial.Scene{Table: engine.Table{Board: p.Board()}, Turn: p.Turn(), Input: tutorial.InputPit}
	return Question{Scene: scene, Offered: s.Game.Rules().Legal(p)}, s.AtRest() && !p.Over()
}

// Outcome links to the verdict on a vote, given how many gave each answer.
func (s Slide) Outcome(counts map[int]int) url.Values {
	var votes []string
	for _, answer := range slices.Sorted(maps.Keys(counts)) {
		votes = append(votes, fmt.Sprintf("%dx%d", answer, counts[answer]))
	}
	query := s.Here()
	query.Set("votes", strings.Join(votes, "-"))
	return query
}

// Verdict is what a class said to a question.
type Verdict struct {
	Question
	// Asked is the game as it stood at the question.
	Asked engine.Game
	// Counts has how many gave each answer, and Voters is their sum.
	Counts map[int]int
	Voters int
	// Choice is the commonest answer, unless nobody gave one. Split is set if another is as common.
	Choice int
	Split  bool
	// Reply is what a learner who gave that answer is told, if the question has a Step.
	Reply tutorial.Scene
}

// RightVotes counts those who gave a right answer to a question that has a Step.
func (v Verdict) RightVotes() (n int) {
	for _, answer := range v.Step.Solutions(tutorial.State{}) {
		n += v.Counts[answer]
	}
	return n
}

// withVerdict reads the votes that Outcome wrote. A move that has no wrong answer is then played.
func (s Slide) withVerdict(votes string) (Slide, error) {
	question, askable := s.Question()
	if !askable {
		return s, ErrNoSlide
	}
	v := &Verdict{Question: question, Asked: s.Game, Counts: map[int]int{}}
	for vote := range strings.FieldsFuncSeq(votes, func(r rune) bool { return r == '-' }) {
		var answer, count int
		_, err := fmt.Sscanf(vote, "%dx%d", &answer, &count)
		if err != nil || count < 1 || !slices.Contains(v.Offered, answer) {
			return s, ErrNoSlide
		}
		v.Counts[answer] += count
		v.Voters += count
	}
	v.Choice = slices.MaxFunc(v.Offered, func(a, b int) int { return v.Counts[a] - v.Counts[b] })
	v.Split = slices.ContainsFunc(v.Offered, func(other int) bool { return other != v.Choice && v.Counts[other] == v.Counts[v.Choice] })
	s.Verdict = v
	var err error
	switch {
	case v.Step != nil:
		s.Revealed = true
		v.Reply, err = v.Step.Act(tutorial.State{}, tutorial.Action{Verb: tutorial.Answer, Value: v.Choice})
	case v.Voters > 0:
		err = s.show(s.Game.Digits()+strconv.Itoa(v.Choice), 0)
	}
	return s, err
}
