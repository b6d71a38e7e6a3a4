package web

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/play"
	"mancala/views"
)

const (
	fewestAttemptsShown = 20
	mostAttemptsShown   = 2000
)

func (s *server) ownPupil(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		pupil, err := s.DB.Pupil(ctxOf(c), teacherID(c), idIn(c.Param("pupil")))
		if err == nil {
			err = s.enterClass(c, pupil.ClassID)
		}
		if err != nil {
			return err
		}
		c.Set("pupil", pupil)
		return next(c)
	}
}

func pupilOf(c echo.Context) db.Pupil { return c.Get("pupil").(db.Pupil) }

func pupilPath(c echo.Context, tail string) string { return views.PupilURL(pupilOf(c).ID) + tail }

func (s *server) pupilPage(c echo.Context) error {
	ctx, pupil := ctxOf(c), pupilOf(c)
	shown := int(min(max(idIn(c.QueryParam("attempts")), fewestAttemptsShown), mostAttemptsShown))
	row, noRow := s.school.Row(ctx, pupil)
	classes, noClasses := s.DB.Classes(ctx, teacherID(c))
	attempts, noAttempts := s.DB.Attempts(ctx, pupil.ID, shown+1)
	tally, noTally := s.DB.Tally(ctx, pupil.ID)
	games, noGames := s.gameList(c, pupil.ID)
	aliases, noAliases := s.DB.Aliases(ctx, pupil.ID)
	page := views.Pupil{Row: row, Aliases: aliases, Class: classOf(c), Attempts: play.Reassess(attempts[:min(shown, len(attempts))]), Tally: tally, Games: games,
		Classes: slices.DeleteFunc(classes, func(class db.Class) bool { return class.ID == pupil.ClassID || class.Archived })}
	if len(attempts) > shown && shown < mostAttemptsShown {
		page.Older = 10 * shown
	}
	return showUnless(c, errors.Join(noRow, noClasses, noAttempts, noTally, noGames, noAliases), page.Page())
}

func (s *server) editPupil(c echo.Context, done string, edit func(*db.Pupil)) error {
	return then(c, s.school.Edit(ctxOf(c), pupilOf(c), edit), pupilPath(c, "?done="+done))
}

func (s *server) renamePupil(c echo.Context) error {
	name, err := classroom.Name(c.FormValue("name"))
	if err != nil {
		return err
	}
	return s.editPupil(c, "saved", func(p *db.Pupil) { p.Name = name })
}

func (s *server) resetPictures(c echo.Context) error {
	return s.editPupil(c, "pictures", classroom.ResetPictures)
}

func (s *server) voidCard(c echo.Context) error { return s.editPupil(c, "voided", classroom.VoidCard) }

func (s *server) setRemoved(removed bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		defer s.tellClass(c)
		return then(c, s.school.Edit(ctxOf(c), pupilOf(c), func(p *db.Pupil) { p.Removed = removed }), classPath(c, "/pupils?done=saved"))
	}
}

func (s *server) movePupil(c echo.Context) error {
	to, err := s.DB.Class(ctxOf(c), teacherID(c), idIn(c.FormValue("class")))
	if err != nil {
		return err
	}
	done := "moved"
	if to.Archived || pupilOf(c).Removed {
		// The page must not say that their card works.
		done = "saved"
	}
	return then(c, s.school.Move(ctxOf(c), pupilOf(c), to.ID), pupilPath(c, "?done="+done))
}

func (s *server) forgetAliases(c echo.Context) error {
	return then(c, s.DB.EraseAliases(ctxOf(c), pupilOf(c).ID), pupilPath(c, "?done=erased"))
}

func (s *server) resetLesson(c echo.Context) error {
	lesson := s.Course.Lesson(c.FormValue("lesson"))
	if lesson == nil {
		return errNotFound
	}
	return then(c, s.DB.ResetLesson(ctxOf(c), pupilOf(c).ID, lesson.ID), pupilPath(c, "?done=reset"))
}

func (s *server) erasePupil(c echo.Context) error {
	defer s.tellClass(c)
	return then(c, s.DB.EraseLearner(ctxOf(c), pupilOf(c).ID), classPath(c, "/pupils?done=erased"))
}
