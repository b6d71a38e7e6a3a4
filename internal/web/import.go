package web

import (
	"io"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/roster"
)

func (s *server) askForList(c echo.Context) error { return show(c, classOf(c).Import("")) }

func (s *server) readList(c echo.Context) error {
	var list io.Reader = strings.NewReader(c.FormValue("names"))
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer func() { _ = file.Close() }() // it is in memory
		list = file
	}
	table, err := roster.Read(list)
	if err != nil {
		return askAgain(c, err)
	}
	return s.preview(c, s.school.KeepDraft(teacherID(c), table), table.Guess())
}

func askAgain(c echo.Context, err error) error {
	return again(c, err, classOf(c).Import(strings.ToValidUTF8(c.FormValue("names"), "")))
}

func (s *server) rereadList(c echo.Context) error {
	draft, err := s.school.Draft(teacherID(c), c.FormValue("draft"))
	if err != nil {
		return askAgain(c, err)
	}
	var columns roster.Columns
	for _, use := range columns.Uses() {
		if *use.Column, err = number(c, use.Name); err != nil {
			return err
		}
	}
	return s.preview(c, draft, columns)
}

func (s *server) preview(c echo.Context, draft *classroom.Draft, columns roster.Columns) error {
	reading, err := draft.Pupils(columns)
	if err != nil {
		return askAgain(c, err)
	}
	plan, err := s.school.Preview(ctxOf(c), classOf(c).ID, reading.Pupils)
	if err != nil {
		return askAgain(c, err)
	}
	return show(c, classOf(c).Preview(draft, reading, plan))
}

// importList takes the names from the preview's own form, so it stores just what the teacher saw.
func (s *server) importList(c echo.Context) error {
	form := c.Request().Form
	if len(form["name"]) != len(form["id"]) {
		return errBadRequest
	}
	var list []roster.Pupil
	for i, name := range form["name"] {
		list = append(list, roster.Pupil{Name: name, ID: form["id"][i]})
	}
	var others []int
	for _, place := range form["other"] {
		others = append(others, int(idIn(place)))
	}
	if err := s.school.Import(ctxOf(c), classOf(c).ID, list, others, int(idIn(form.Get("seen")))); err != nil {
		return askAgain(c, err)
	}
	s.school.DropDraft(teacherID(c), form.Get("draft"))
	return seeOther(c, classPath(c, "/pupils?done=imported"))
}
