package web

import (
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

// askMerge asks which other record is the same child, and then shows the two side by side.
func (s *server) askMerge(c echo.Context) error {
	ctx, kept := ctxOf(c), pupilOf(c)
	class, err := s.DB.Pupils(ctx, kept.ClassID)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(class, func(p db.Pupil) bool { return p.ID == kept.ID })
	db.SortByName(others, classroom.FullName)
	page := views.Merge{Others: others}
	page.Kept, err = s.recordOf(ctx, kept)
	if err != nil {
		return err
	}
	absorbed, chosen := classroom.PupilIn(others, idIn(c.QueryParam("with")))
	if chosen {
		page.Absorbed, err = s.recordOf(ctx, absorbed)
	}
	return showUnless(c, err, page.Page())
}

func (s *server) recordOf(ctx context.Context, p db.Pupil) (views.MergeRecord, error) {
	row, noRow := s.school.Row(ctx, p)
	tally, noTally := s.DB.Tally(ctx, p.ID)
	return views.MergeRecord{Row: row, Tally: tally}, errors.Join(noRow, noTally)
}

func (s *server) mergePupils(c echo.Context) error {
	return then(c, s.school.Merge(ctxOf(c), pupilOf(c), idIn(c.FormValue("with"))), pupilPath(c, "?done=merged"))
}
