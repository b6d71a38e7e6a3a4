package admin

import (
	"io"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/locale"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Translations shows what the school has corrected.
func (h *Handler) Translations(c echo.Context) error {
	return httpx.Show(c, views.Translations(h.Book))
}

// DownloadTranslation sends a language's sentences as a workbook.
func (h *Handler) DownloadTranslation(c echo.Context) error {
	tag := c.Param("language")
	if !slices.Contains(locale.Languages(), tag) {
		return httpx.ErrNotFound
	}
	return httpx.Download(c, tag, ".xlsx", httpx.WorkbookType, func(w io.Writer) error { return h.Book.WriteWorkbook(w, tag) })
}
