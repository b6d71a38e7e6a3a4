package admin

import (
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/roster"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// AskForSchoolList shows the form for the whole school's list, and who did not return this year.
func (h *Handler) AskForSchoolList(c echo.Context) error { return h.askForSchoolList(c, nil) }

func (h *Handler) askForSchoolList(c echo.Context, refused error) error {
	year, err := h.DB.LatestYear(httpx.Context(c))
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	return httpx.ShowForm(c, refused, views.SchoolImport(views.SchoolImportForm{
		Latest:     year,
		Zone:       h.DB.Zone(),
		StartsYear: startsYear(c),
		Year:       strings.ToValidUTF8(c.FormValue("year"), ""),
		Rows:       strings.ToValidUTF8(c.FormValue("rows"), ""),
	}))
}

func startsYear(c echo.Context) bool { return c.FormValue("purpose") == "new-year" }

// ReadSchoolList shows what a list would do.
func (h *Handler) ReadSchoolList(c echo.Context) error {
	in, err := h.schoolImportIn(c)
	if err != nil {
		return h.askForSchoolList(c, err)
	}
	return h.previewSchool(c, h.schoolDrafts.Keep(httpx.Who(c).Teacher.ID, in), in, nil)
}

func (h *Handler) schoolImportIn(c echo.Context) (in classroom.SchoolImport, err error) {
	if startsYear(c) {
		in.NewYear, err = classroom.YearName(c.FormValue("year"))
		if err != nil {
			return in, err
		}
	} else if strings.TrimSpace(c.FormValue("year")) != "" {
		return in, httpx.Refuse(http.StatusUnprocessableEntity, "school-import.year-unchosen")
	}
	var list io.Reader = strings.NewReader(c.FormValue("rows"))
	if file, _, err := c.Request().FormFile("file"); err == nil {
		defer func() { _ = file.Close() }() // it is in memory
		list = file
	}
	in.List, err = roster.ReadSchool(list, h.DB.Today())
	return in, err
}

// previewSchool always plans with no answers, so that every question is there to be answered again.
func (h *Handler) previewSchool(c echo.Context, token string, in classroom.SchoolImport, refused error) error {
	plan, err := h.School.PreviewSchool(httpx.Context(c), in)
	if err != nil {
		return h.askForSchoolList(c, err)
	}
	return httpx.ShowForm(c, refused, views.SchoolPreview(token, plan, answersIn(c)))
}

func answersIn(c echo.Context) classroom.Answers {
	answers := classroom.Answers{SameNames: httpx.Ticked(c, "same-names"), Rows: map[int]classroom.Choice{}, Teachers: map[string]int64{}}
	for field := range c.Request().PostForm {
		if name, found := strings.CutPrefix(field, "teacher-"); found {
			answers.Teachers[name] = httpx.ParseID(c.FormValue(field))
		}
		number, found := strings.CutPrefix(field, "choice-")
		if row, err := strconv.Atoi(number); found && err == nil {
			answers.Rows[row] = classroom.Choice(c.FormValue(field))
		}
	}
	return answers
}

// ImportSchoolList stores what the preview showed, or shows it again if that has changed.
func (h *Handler) ImportSchoolList(c echo.Context) error {
	teacherID, token := httpx.Who(c).Teacher.ID, c.FormValue("draft")
	in, err := h.schoolDrafts.Find(teacherID, token)
	if err != nil {
		return h.askForSchoolList(c, err)
	}
	answered := in
	answered.Answers = answersIn(c)
	plan, err := h.School.ConfirmSchool(httpx.Context(c), answered, c.FormValue("seen"))
	if err != nil {
		return h.previewSchool(c, token, in, err)
	}
	h.schoolDrafts.Drop(teacherID, token)
	if len(plan.Questions) > 0 {
		return httpx.SeeOther(c, paths.Done(paths.SchoolImport, "school-imported-partly"))
	}
	return httpx.SeeOther(c, paths.Done(paths.SchoolImport, "school-imported"))
}
