package classroom

import (
	"context"
	"net/url"
	"slices"

	"mancala/internal/live"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Question is what a class is being asked, with each pupil's answer so far.
type Question struct {
	play.Slide
	// Number counts the class's questions. It is 0 when none is open.
	Number int
	Votes  map[int64]int
}

// OpenQuestion returns a class's open question, if it has one.
func (s *School) OpenQuestion(ctx context.Context, classID int64) (Question, error) {
	room, err := s.DB.Room(ctx, classID)
	if err != nil || room.Question == "" {
		return Question{}, err
	}
	query, err := url.ParseQuery(room.Question)
	if err != nil {
		return Question{}, err
	}
	slide, err := play.ReadSlide(s.Course, query)
	if err != nil {
		return Question{}, err
	}
	votes, err := s.DB.Votes(ctx, classID)
	return Question{slide, room.Asked, votes}, err
}

// Ask opens a question on every tablet, in place of any other.
func (s *School) Ask(ctx context.Context, classID int64, slide play.Slide) error {
	_, askable := slide.Question()
	if !askable {
		return tutorial.ErrNotOffered
	}
	defer s.Notifier.ClassChanged(classID)
	return s.DB.Ask(ctx, classID, slide.Here().Encode(), questionLife)
}

// AskKeepingVotes is Ask, unless the class has begun to answer a question: that is ErrQuestionOpen.
func (s *School) AskKeepingVotes(ctx context.Context, classID int64, slide play.Slide) error {
	open, err := s.OpenQuestion(ctx, classID)
	if err != nil {
		return err
	}
	if len(open.Votes) > 0 {
		return ErrQuestionOpen
	}
	return s.Ask(ctx, classID, slide)
}

// Vote stores a pupil's answer to the question with a number. An answer to any but the open one counts for nothing.
func (s *School) Vote(ctx context.Context, classID, pupilID int64, number int, action tutorial.Action) error {
	open, err := s.OpenQuestion(ctx, classID)
	if err != nil || open.Number == 0 || open.Number != number {
		return err
	}
	question, _ := open.Question()
	if action.Verb != tutorial.Answer || !slices.Contains(question.Offered, action.Value) {
		return tutorial.ErrNotOffered
	}
	defer s.Notifier.Publish(live.TeachersTopic(classID))
	return s.DB.Vote(ctx, classID, pupilID, number, action.Value)
}

// CloseQuestion sends the pupils back to where they were.
func (s *School) CloseQuestion(ctx context.Context, classID int64) error {
	defer s.Notifier.Publish(live.ClassTopic(classID))
	return s.DB.CloseQuestion(ctx, classID)
}
