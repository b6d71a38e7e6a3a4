package web

import (
	"bytes"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

func (s *server) report(c echo.Context) error {
	report, err := s.school.Report(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Report(report))
}

func (s *server) liveReport(c echo.Context) error {
	if !partial(c) {
		return seeOther(c, classPath(c, ""))
	}
	if s.reportCanWait(classOf(c).ID) {
		return c.NoContent(http.StatusNoContent)
	}
	report, err := s.school.Report(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, views.LiveReport(report))
}

// download sends a file only once all of it has been made.
func download(c echo.Context, name, extension, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	filename := strings.Join(append([]string{"mancala"}, words...), "-") + extension
	c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
	return c.Blob(http.StatusOK, contentType, file.Bytes())
}

func (s *server) exportSheet(c echo.Context, extension, contentType string, write func(io.Writer, [][]any) error) error {
	report, err := s.school.SkillsReport(ctxOf(c), classOf(c).ID)
	if err != nil {
		return err
	}
	return download(c, classOf(c).Name, extension, contentType, func(w io.Writer) error { return write(w, report.Sheet(visit(c).Printer)) })
}

func (s *server) exportCSV(c echo.Context) error {
	return s.exportSheet(c, ".csv", "text/csv; charset=utf-8", classroom.WriteCSV)
}

func (s *server) exportXLSX(c echo.Context) error {
	return s.exportSheet(c, ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", classroom.WriteXLSX)
}

func (s *server) exportRecord(c echo.Context, name string, pupils ...db.Pupil) error {
	return download(c, name, ".json", "application/json", func(w io.Writer) error {
		return s.school.WriteRecord(ctxOf(c), w, classOf(c).Class, pupils)
	})
}

func (s *server) exportClass(c echo.Context) error {
	pupils, err := s.DB.Pupils(ctxOf(c), classOf(c).ID)
	if err != nil {
		return err
	}
	return s.exportRecord(c, classOf(c).Name, pupils...)
}

func (s *server) exportPupil(c echo.Context) error {
	return s.exportRecord(c, pupilOf(c).Name, pupilOf(c))
}

func (s *server) certificate(c echo.Context) error {
	row, err := s.school.Row(ctxOf(c), pupilOf(c))
	return showUnless(c, err, views.Certificate(classOf(c), row, s.DB.Now()))
}
