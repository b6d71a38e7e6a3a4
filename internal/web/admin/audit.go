package admin

import (
	"io"
	"log/slog"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func auditSearch(c echo.Context) classroom.AuditSearch {
	return classroom.AuditSearch{Kind: c.QueryParam("kind"), Person: c.QueryParam("person"), ClassID: httpx.ParseID(c.QueryParam("class")),
		From: c.QueryParam("from"), To: c.QueryParam("to")}
}

// AuditLog shows a page of the log.
func (h *Handler) AuditLog(c echo.Context) error {
	staff, err := h.staff(c, "")
	if err != nil {
		return err
	}
	page := views.AuditPage{Staff: staff, Search: auditSearch(c), Before: httpx.ParseID(c.QueryParam("before"))}
	filter, err := h.School.AuditFilter(page.Search)
	if err != nil {
		return httpx.ShowForm(c, err, page.Page())
	}
	filter.Before = page.Before
	page.Records, page.Older, err = h.School.AuditPage(httpx.Context(c), filter)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

// ExportAuditLog returns the handler that sends all that a search finds as CSV.
func (h *Handler) ExportAuditLog(log *slog.Logger) echo.HandlerFunc {
	return func(c echo.Context) error {
		filter, err := h.School.AuditFilter(auditSearch(c))
		if err != nil {
			return err
		}
		err = httpx.AuditExport(c, h.DB, db.AuditEntry{Action: db.AuditExportLog, Detail: "CSV"})
		if err != nil {
			return err
		}
		return httpx.StreamDownload(c, log, "audit log", ".csv", "text/csv; charset=utf-8", func(w io.Writer) error {
			return h.School.WriteAuditLog(httpx.Context(c), w, httpx.Visit(c).Printer, filter)
		})
	}
}
