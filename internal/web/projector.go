package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/tutorial"
	"mancala/views"
)

func (s *server) exhibit(c echo.Context, query url.Values) (play.Exhibit, error) {
	exhibit, err := play.ReadExhibit(s.Course, query)
	if _, known := refusalFor(err); err != nil && !known {
		err = refuse(http.StatusBadRequest, "problem.bad-position").because(err)
	}
	speakOf(c, exhibit.Game.Rules())
	return exhibit, err
}

func (s *server) projectorMenu(c echo.Context) error {
	report, err := s.school.Report(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).ProjectorMenu(report))
}

func (s *server) project(c echo.Context) error { return s.showExhibit(c, c.QueryParams()) }

func (s *server) showExhibit(c echo.Context, query url.Values) error {
	exhibit, err := s.exhibit(c, query)
	page := views.Projector{Class: classOf(c), Exhibit: exhibit, Animate: query.Get("play")}
	if err != nil {
		return err
	}
	if verdict := exhibit.Verdict; verdict != nil && verdict.Step == nil {
		asked, _ := engine.NewPosition(verdict.Table.Board, verdict.Turn) // the game stood there
		page.Judgement = s.Coach.Judge(ctxOf(c), exhibit.Game.Rules(), asked)
	}
	if query.Get("pit") != "" {
		page.Animate = views.AnimateSeed
		c.Response().Header().Set("HX-Replace-Url", page.URL(exhibit.Here()))
	}
	return show(c, page.Page())
}

func (s *server) ask(c echo.Context) error {
	exhibit, err := s.exhibit(c, c.Request().Form)
	if err != nil {
		return err
	}
	if _, askable := exhibit.Question(); !askable {
		return tutorial.ErrNotOffered
	}
	if err := s.DB.Ask(ctxOf(c), classOf(c).ID, exhibit.Here().Encode(), classroom.QuestionLife); err != nil {
		return err
	}
	s.hub.Poke(classTopic(classOf(c).ID))
	return nextStage(c, classPath(c, "/votes"), s.votes)
}

// poll returns a class's open question. With none, its number is 0.
func (s *server) poll(c echo.Context, class int64) (poll views.Poll, err error) {
	room, err := s.DB.Room(ctxOf(c), class)
	if err != nil || room.Question == "" {
		return poll, err
	}
	query, badQuery := url.ParseQuery(room.Question)
	exhibit, noExhibit := s.exhibit(c, query)
	votes, noVotes := s.DB.Votes(ctxOf(c), class)
	return views.Poll{Exhibit: exhibit, Asked: room.Asked, Votes: votes}, errors.Join(badQuery, noExhibit, noVotes)
}

func (s *server) votes(c echo.Context) error {
	poll, err := s.poll(c, classOf(c).ID)
	if err != nil || poll.Asked == 0 {
		return then(c, err, classPath(c, "/projector"))
	}
	here, err := s.classAttendance(c)
	return showUnless(c, err, poll.Tally(classOf(c), len(here.Present)))
}

func (s *server) closeVotes(c echo.Context) error {
	poll, err := s.poll(c, classOf(c).ID)
	if err != nil || poll.Asked == 0 {
		return then(c, err, classPath(c, "/projector"))
	}
	// Another teacher has asked a new question, which this page has not shown.
	if asked := c.FormValue("asked"); asked != "" && asked != poll.Version() {
		return nextStage(c, classPath(c, "/votes"), s.votes)
	}
	if err := s.DB.CloseQuestion(ctxOf(c), classOf(c).ID); err != nil {
		return err
	}
	s.hub.Poke(classTopic(classOf(c).ID))
	query := poll.Here()
	if ticked(c, "play") {
		query = poll.Outcome(poll.Counts())
		query.Set("play", views.AnimateMove)
	}
	return nextStage(c, views.Projector{Class: classOf(c)}.URL(query), func(c echo.Context) error { return s.showExhibit(c, query) })
}

// question is a pupil's side of it. Once it closes, they go back to where they were.
func (s *server) question(c echo.Context) error {
	back := cmp.Or(localPath(c.FormValue("back")), "/")
	poll, err := s.poll(c, classID(c))
	if err != nil || poll.Asked == 0 {
		return then(c, err, back)
	}
	if unchanged(c, poll.Version()) {
		return c.NoContent(http.StatusNoContent)
	}
	return show(c, poll.Ballot(back))
}

func (s *server) vote(c echo.Context) error {
	poll, noPoll := s.poll(c, classID(c))
	action, noAction := stepAction(c)
	if err := errors.Join(noPoll, noAction); err != nil {
		return err
	}
	if poll.Asked > 0 && idIn(c.FormValue("asked")) == int64(poll.Asked) {
		if question, _ := poll.Question(); action.Verb != tutorial.Answer || !slices.Contains(question.Offered, action.Value) {
			return tutorial.ErrNotOffered
		}
		if err := s.DB.Vote(ctxOf(c), classID(c), learnerID(c), poll.Asked, action.Value); err != nil {
			return err
		}
		s.hub.Poke(teachersTopic(classID(c)))
	}
	if !partial(c) {
		return seeOther(c, views.QuestionURL(c.FormValue("back")))
	}
	return s.question(c)
}
