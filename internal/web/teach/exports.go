package teach

import (
	"io"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/web/httpx"
)

func (h *Handler) exportSheet(c echo.Context, extension, contentType string, write func(io.Writer, [][]any) error) error {
	report, err := h.School.SkillsReport(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	report = report.InGroup(httpx.Class(c).Group())
	err = h.auditExport(c, db.AuditExportReport, extension, len(report.Rows))
	if err != nil {
		return err
	}
	return httpx.Download(c, exportName(c), extension, contentType, func(w io.Writer) error { return write(w, report.Sheet(httpx.Visit(c).Printer)) })
}

func (h *Handler) auditExport(c echo.Context, action db.AuditAction, extension string, pupils int) error {
	format := strings.ToUpper(strings.TrimPrefix(extension, "."))
	return httpx.AuditExport(c, h.DB, db.AuditEntry{Action: action, ClassID: httpx.Class(c).ID, Pupils: pupils, Detail: format})
}

// exportName names a file for its class, and its group if it has one.
func exportName(c echo.Context) string {
	return strings.TrimSpace(httpx.Class(c).Name + " " + httpx.Class(c).Group().Name)
}

// ExportCSV sends the report as CSV.
func (h *Handler) ExportCSV(c echo.Context) error {
	return h.exportSheet(c, ".csv", "text/csv; charset=utf-8", classroom.WriteCSV)
}

// ExportXLSX sends it as a workbook.
func (h *Handler) ExportXLSX(c echo.Context) error {
	return h.exportSheet(c, ".xlsx", httpx.WorkbookType, classroom.WriteXLSX)
}

func (h *Handler) exportRecord(c echo.Context, action db.AuditAction, name string, pupils ...db.Pupil) error {
	err := h.auditExport(c, action, ".json", len(pupils))
	if err != nil {
		return err
	}
	return httpx.StreamDownload(c, h.Log, name, ".json", "application/json", func(w io.Writer) error {
		return h.School.WriteRecord(httpx.Context(c), w, httpx.Class(c).Class, pupils)
	})
}

// ExportClass sends all that is stored about a class.
func (h *Handler) ExportClass(c echo.Context) error {
	pupils, err := h.DB.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	if group := httpx.Class(c).Group(); group.ID != 0 {
		pupils = slices.DeleteFunc(pupils, func(p db.Pupil) bool { return !group.Has(p.ID) })
	}
	return h.exportRecord(c, db.AuditExportClass, exportName(c), pupils...)
}

// ExportPupil sends all that is stored about a pupil.
func (h *Handler) ExportPupil(c echo.Context) error {
	return h.exportRecord(c, db.AuditExportPupil, httpx.Pupil(c).Name, httpx.Pupil(c))
}
