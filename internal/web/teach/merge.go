package teach

import (
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// AskMerge asks which other record is the same child, and then shows the two side by side.
func (h *Handler) AskMerge(c echo.Context) error {
	ctx, kept := httpx.Context(c), httpx.Pupil(c)
	class, err := h.DB.Pupils(ctx, kept.ClassID)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(class, func(p db.Pupil) bool { return p.ID == kept.ID })
	db.SortByName(others, classroom.FullName)
	page := views.Merge{Others: others}
	page.Kept, err = h.recordOf(ctx, kept)
	if err != nil {
		return err
	}
	absorbed, chosen := classroom.PupilIn(others, httpx.ParseID(c.QueryParam("with")))
	if chosen {
		page.Absorbed, err = h.recordOf(ctx, absorbed)
	}
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

func (h *Handler) recordOf(ctx context.Context, p db.Pupil) (views.MergeRecord, error) {
	row, noRow := h.School.Row(ctx, p)
	tally, noTally := h.DB.Tally(ctx, p.ID)
	return views.MergeRecord{Row: row, Tally: tally}, errors.Join(noRow, noTally)
}

// MergePupils makes two records one.
func (h *Handler) MergePupils(c echo.Context) error {
	err := h.School.Merge(httpx.Context(c), httpx.Pupil(c), httpx.ParseID(c.FormValue("with")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, "merged"))
}
