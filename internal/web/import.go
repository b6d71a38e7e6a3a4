package web

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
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
	return s.preview(c, s.school.KeepDraft(teacherID(c), table), table.Guess(), nil)
}

func askAgain(c echo.Context, err error) error {
	return again(c, err, classOf(c).Import(strings.ToValidUTF8(c.FormValue("names"), "")))
}

// chosenReading reads the teacher's draft by the header and columns in the form.
func (s *server) chosenReading(c echo.Context) (*classroom.Draft, roster.Columns, error) {
	var columns roster.Columns
	draft, err := s.school.Draft(teacherID(c), c.FormValue("draft"))
	if err != nil {
		return nil, columns, err
	}
	for _, use := range columns.Uses() {
		field := use.Field
		if c.FormValue(field) == "" {
			// A form of columns alone may call the id's column "id".
			field = use.Name
		}
		*use.Column, err = number(c, field)
		if err != nil {
			return nil, columns, err
		}
	}
	if c.FormValue("header") == "" {
		return draft, columns, nil
	}
	draft = &classroom.Draft{Token: draft.Token, Table: draft.WithHeader(int(idIn(c.FormValue("header"))))}
	// Another header brings its own columns, unless the teacher has chosen some too.
	if wasChanged(c, "header") && !columnsChanged(c) {
		columns = draft.Guess()
	}
	return draft, columns, nil
}

// wasChanged reports whether a field differs from what the preview was read by.
func wasChanged(c echo.Context, name string) bool {
	shown := c.FormValue("shown-" + name)
	return shown != "" && c.FormValue(name) != "" && shown != c.FormValue(name)
}

func columnsChanged(c echo.Context) bool {
	return slices.ContainsFunc(new(roster.Columns).Uses(), func(use roster.Use) bool { return wasChanged(c, use.Field) })
}

func readingChanged(c echo.Context) bool { return wasChanged(c, "header") || columnsChanged(c) }

func (s *server) rereadList(c echo.Context) error { return s.previewAgain(c, nil) }

// previewAgain shows the draft as the form says to read it, and why it was not saved, if that was asked.
func (s *server) previewAgain(c echo.Context, refused error) error {
	draft, columns, err := s.chosenReading(c)
	if err != nil {
		return askAgain(c, err)
	}
	return s.preview(c, draft, columns, refused)
}

func (s *server) preview(c echo.Context, draft *classroom.Draft, columns roster.Columns, refused error) error {
	reading, err := draft.Pupils(columns)
	if err != nil {
		return askAgain(c, err)
	}
	plan, err := s.school.Preview(ctxOf(c), teacherID(c), classOf(c).ID, reading.Pupils)
	if err != nil {
		return askAgain(c, err)
	}
	// Choices belong to the rows that they were made for.
	if !readingChanged(c) {
		keepChoices(c, &plan, len(reading.Skipped))
	}
	return again(c, refused, classOf(c).Preview(draft, reading, plan))
}

func choiceFor(c echo.Context, prefix string, place int) classroom.Choice {
	return classroom.Choice(c.FormValue(fmt.Sprint(prefix, "choice-", place)))
}

func keepChoices(c echo.Context, plan *classroom.Plan, skipped int) {
	for i, entry := range plan.Entries {
		plan.Entries[i].Choice = cmp.Or(choiceFor(c, "", i), entry.Choice)
	}
	for i := range skipped {
		plan.Skipped = append(plan.Skipped, choiceFor(c, "skipped-", i))
	}
	plan.MoveAll = ticked(c, "move-all")
}

// decisionIn takes the names from the preview's own form, so that what is stored is just what the teacher saw.
func decisionIn(c echo.Context) (classroom.Decision, error) {
	form := c.Request().Form
	d := classroom.Decision{MoveAll: ticked(c, "move-all"), Seen: int(idIn(form.Get("seen")))}
	if len(form["name"]) != len(form["id"]) || len(form["skipped-name"]) != len(form["skipped-id"]) {
		return d, errBadRequest
	}
	for i, name := range form["name"] {
		choice := choiceFor(c, "", i)
		if slices.Contains(form["other"], strconv.Itoa(i)) {
			choice = classroom.AddRow
		}
		d.List = append(d.List, roster.Pupil{Name: name, ID: form["id"][i]})
		d.Choices = append(d.Choices, choice)
	}
	for i, name := range form["skipped-name"] {
		choice := choiceFor(c, "skipped-", i)
		if choice != "" && choice != classroom.SkipRow {
			d.List = append(d.List, roster.Pupil{Name: name, ID: form["skipped-id"][i]})
			d.Choices = append(d.Choices, choice)
		}
	}
	return d, nil
}

func (s *server) importList(c echo.Context) error {
	if readingChanged(c) {
		return s.previewAgain(c, refuse(http.StatusOK, "preview.columns-changed"))
	}
	decision, err := decisionIn(c)
	if err != nil {
		return err
	}
	err = s.school.ImportAsChosen(ctxOf(c), teacherID(c), classOf(c).ID, decision)
	if errors.Is(err, classroom.ErrChosenTwice) || errors.Is(err, classroom.ErrChosenGone) {
		return s.previewAgain(c, err)
	}
	if err != nil {
		return askAgain(c, err)
	}
	s.school.DropDraft(teacherID(c), c.FormValue("draft"))
	return seeOther(c, classPath(c, "/pupils?done=imported"))
}
