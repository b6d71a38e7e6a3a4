package teach

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// AskMerge asks which other record is the same child, and then shows the two side by side.
func (h *Handler) AskMerge(c echo.Context) error {
	ctx, kept := httpx.Context(c), httpx.Pupil(c)
	others, err := h.School.OthersInClass(ctx, kept)
	if err != nil {
		return err
	}
	page := views.Merge{Others: others}
	page.Kept, err = h.School.PupilSummary(ctx, kept)
	if err != nil {
		return err
	}
	absorbed, chosen := classroom.PupilIn(others, httpx.ParseID(c.QueryParam("with")))
	if chosen {
		page.Absorbed, err = h.School.PupilSummary(ctx, absorbed)
	}
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

// MergePupils makes two records one.
func (h *Handler) MergePupils(c echo.Context) error {
	err := h.School.Merge(httpx.Context(c), httpx.Pupil(c), httpx.ParseID(c.FormValue("with")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, "merged"))
}
