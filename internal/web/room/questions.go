package room

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// poll returns a class's open question, ready to draw. With none, its number is 0.
func (h *Handler) poll(c echo.Context, class int64) (views.Poll, error) {
	question, err := h.School.OpenQuestion(httpx.Context(c), class)
	if err != nil || question.Number == 0 {
		return views.Poll{}, err
	}
	httpx.UseGameWords(c, question.Game.Rules())
	return views.Poll{Exhibit: question.Slide, Asked: question.Number, Votes: question.Votes}, nil
}

// Ask opens what is on the projector as a question on every tablet.
func (h *Handler) Ask(c echo.Context) error {
	slide, err := h.slide(c, c.Request().Form)
	if err != nil {
		return err
	}
	ask := h.School.AskKeepingVotes
	if c.FormValue(views.KeyField) == "" {
		ask = h.School.Ask // no page of ours sent it, so nobody is there to be told
	}
	err = ask(httpx.Context(c), httpx.Class(c).ID, slide)
	if errors.Is(err, classroom.ErrQuestionOpen) {
		return httpx.SeeOther(c, paths.WithQuery(paths.Votes.Of(httpx.Class(c).ID), "refused", "question-open"))
	}
	if err != nil {
		return err
	}
	return httpx.NextStage(c, paths.Votes.Of(httpx.Class(c).ID), h.Votes)
}

// Votes counts the answers on the projector as they come in.
func (h *Handler) Votes(c echo.Context) error {
	poll, err := h.poll(c, httpx.Class(c).ID)
	if err != nil {
		return err
	}
	if poll.Asked == 0 {
		return httpx.SeeOther(c, paths.Projector.Of(httpx.Class(c).ID))
	}
	here, err := h.School.Attendance(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, poll.Tally(httpx.Class(c), len(here.Present)))
}

// CloseVotes ends the question, and shows the class's answer or else the question's board again.
func (h *Handler) CloseVotes(c echo.Context) error {
	poll, err := h.poll(c, httpx.Class(c).ID)
	if err != nil {
		return err
	}
	if poll.Asked == 0 {
		return httpx.SeeOther(c, paths.Projector.Of(httpx.Class(c).ID))
	}
	// Another teacher has asked a new question, which this page has not shown.
	if asked := c.FormValue("asked"); asked != "" && asked != poll.Version() {
		return httpx.NextStage(c, paths.Votes.Of(httpx.Class(c).ID), h.Votes)
	}
	err = h.School.CloseQuestion(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	query := poll.Here()
	if httpx.Ticked(c, "play") {
		query = poll.Outcome(poll.Counts())
		query.Set("play", views.AnimateMove)
	}
	return httpx.NextStage(c, views.Projector{Class: httpx.Class(c)}.URL(query), func(c echo.Context) error { return h.showSlide(c, query) })
}

// Question is a pupil's side of it. Once it closes, they go back to where they were.
func (h *Handler) Question(c echo.Context) error {
	back := cmp.Or(httpx.LocalPath(c.FormValue("back")), paths.Home)
	poll, err := h.poll(c, httpx.Who(c).Pupil.ClassID)
	if err != nil {
		return err
	}
	if poll.Asked == 0 {
		return httpx.SeeOther(c, back)
	}
	if httpx.HasVersion(c, poll.Version()) {
		return c.NoContent(http.StatusNoContent)
	}
	return httpx.Show(c, poll.Ballot(back))
}

// Vote takes a pupil's answer.
func (h *Handler) Vote(c echo.Context) error {
	action, err := httpx.StepAction(c)
	if err != nil {
		return err
	}
	err = h.School.Vote(httpx.Context(c), httpx.Who(c).Pupil.ClassID, httpx.Who(c).LearnerID(), httpx.IntOrZero(c, "asked"), action)
	if err != nil {
		return err
	}
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, views.QuestionURL(c.FormValue("back")))
	}
	return h.Question(c)
}
