package teach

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
	"mancala/internal/paths"
	"mancala/internal/roster"
	"mancala/internal/web/httpx"
)

// AskForList shows the forms for pasting or uploading a class list.
func (h *Handler) AskForList(c echo.Context) error { return httpx.Show(c, httpx.Class(c).Import("")) }

// ReadList shows how a list has been read.
func (h *Handler) ReadList(c echo.Context) error {
	var list io.Reader = strings.NewReader(c.FormValue("names"))
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer func() { _ = file.Close() }() // it is in memory
		list = file
	}
	table, err := roster.Read(list)
	if err != nil {
		return askAgain(c, err)
	}
	return h.preview(c, h.School.KeepDraft(httpx.Who(c).Teacher.ID, table), table.Guess(), nil)
}

func askAgain(c echo.Context, err error) error {
	return httpx.ShowForm(c, err, httpx.Class(c).Import(strings.ToValidUTF8(c.FormValue("names"), "")))
}

// chosenReading reads the teacher's draft by the header and columns in the form.
func (h *Handler) chosenReading(c echo.Context) (*classroom.Draft, roster.Columns, error) {
	var columns roster.Columns
	draft, err := h.School.Draft(httpx.Who(c).Teacher.ID, c.FormValue("draft"))
	if err != nil {
		return nil, columns, err
	}
	for _, use := range columns.Uses() {
		field := use.Field
		if c.FormValue(field) == "" {
			// A form of columns alone may call the id's column "id".
			field = use.Name
		}
		*use.Column, err = httpx.Number(c, field)
		if err != nil {
			return nil, columns, err
		}
	}
	if c.FormValue("header") == "" {
		return draft, columns, nil
	}
	draft = &classroom.Draft{Token: draft.Token, Table: draft.WithHeader(int(httpx.ParseID(c.FormValue("header"))))}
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

// RereadList reads it again, by other columns.
func (h *Handler) RereadList(c echo.Context) error { return h.previewAgain(c, nil) }

// previewAgain shows the draft as the form says to read it, and why it was not saved, if that was asked.
func (h *Handler) previewAgain(c echo.Context, refused error) error {
	draft, columns, err := h.chosenReading(c)
	if err != nil {
		return askAgain(c, err)
	}
	return h.preview(c, draft, columns, refused)
}

func (h *Handler) preview(c echo.Context, draft *classroom.Draft, columns roster.Columns, refused error) error {
	reading, err := draft.Pupils(columns)
	if err != nil {
		return askAgain(c, err)
	}
	plan, err := h.School.Preview(httpx.Context(c), httpx.Who(c).Teacher.ID, httpx.Class(c).ID, reading.Pupils)
	if err != nil {
		return askAgain(c, err)
	}
	// Choices belong to the rows that they were made for.
	if !readingChanged(c) {
		keepChoices(c, &plan, len(reading.Skipped))
	}
	return httpx.ShowForm(c, refused, httpx.Class(c).Preview(draft, reading, plan))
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
	plan.MoveAll = httpx.Ticked(c, "move-all")
}

// decisionIn takes the names from the preview's own form, so that what is stored is just what the teacher saw.
func decisionIn(c echo.Context) (classroom.Decision, error) {
	form := c.Request().Form
	d := classroom.Decision{MoveAll: httpx.Ticked(c, "move-all"), Seen: int(httpx.ParseID(form.Get("seen")))}
	if len(form["name"]) != len(form["id"]) || len(form["skipped-name"]) != len(form["skipped-id"]) {
		return d, httpx.ErrBadRequest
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

// ImportList stores what the preview showed.
func (h *Handler) ImportList(c echo.Context) error {
	if readingChanged(c) {
		return h.previewAgain(c, httpx.Refuse(http.StatusOK, "preview.columns-changed"))
	}
	decision, err := decisionIn(c)
	if err != nil {
		return err
	}
	err = h.School.ImportAsChosen(httpx.Context(c), httpx.Who(c).Teacher.ID, httpx.Class(c).ID, decision)
	if errors.Is(err, classroom.ErrChosenTwice) || errors.Is(err, classroom.ErrChosenGone) {
		return h.previewAgain(c, err)
	}
	if err != nil {
		return askAgain(c, err)
	}
	h.School.DropDraft(httpx.Who(c).Teacher.ID, c.FormValue("draft"))
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassPupils), "imported"))
}
