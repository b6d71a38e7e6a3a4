package teach

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

const (
	fewestAttemptsShown = 20
	mostAttemptsShown   = 2000
)

// OwnPupil guards a route that names a pupil.
func (h *Handler) OwnPupil(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		pupil, err := h.DB.Pupil(httpx.Context(c), httpx.Who(c).Teacher.ID, httpx.ParseID(c.Param("pupil")))
		if err != nil {
			return err
		}
		err = h.enterClass(c, pupil.ClassID)
		if err != nil {
			return err
		}
		httpx.SetPupil(c, pupil)
		return next(c)
	}
}

// Pupil shows all of one pupil's work.
func (h *Handler) Pupil(c echo.Context) error {
	ctx, pupil := httpx.Context(c), httpx.Pupil(c)
	shown := int(min(max(httpx.ParseID(c.QueryParam("attempts")), fewestAttemptsShown), mostAttemptsShown))
	file, err := h.School.PupilFile(ctx, httpx.Who(c).Teacher.ID, pupil, shown)
	if err != nil {
		return err
	}
	games, err := httpx.GameList(c, h.School.Games, pupil.ID)
	if err != nil {
		return err
	}
	page := views.Pupil{Row: file.Row, Aliases: file.Aliases, Class: httpx.Class(c), Attempts: file.Attempts, Tally: file.Tally, Games: games, Classes: file.OtherClasses}
	if file.HasOlder && shown < mostAttemptsShown {
		page.Older = 10 * shown
	}
	return httpx.Show(c, page.Page())
}

// pupilDone is the page of the pupil that the route names, saying how an action went.
func pupilDone(c echo.Context, outcome string) string {
	return paths.Done(paths.Pupil.Of(httpx.Pupil(c).ID), outcome)
}

func (h *Handler) editPupil(c echo.Context, done string, edit func(*db.Pupil)) error {
	err := h.School.Edit(httpx.Context(c), httpx.Pupil(c), edit)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, done))
}

// RenamePupil keeps their old name for matching lists.
func (h *Handler) RenamePupil(c echo.Context) error {
	name, err := classroom.Name(c.FormValue("name"))
	if err != nil {
		return err
	}
	return h.editPupil(c, "saved", func(p *db.Pupil) { p.Name = name })
}

// ResetPictures gives a pupil new pictures.
func (h *Handler) ResetPictures(c echo.Context) error {
	return h.editPupil(c, "pictures", classroom.ResetPictures)
}

// VoidCard gives a pupil a new card and pictures.
func (h *Handler) VoidCard(c echo.Context) error { return h.editPupil(c, "voided", classroom.VoidCard) }

// SetRemoved takes a pupil out of the class, or puts them back.
func (h *Handler) SetRemoved(removed bool) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := h.School.SetRemoved(httpx.Context(c), httpx.Pupil(c), removed)
		if err != nil {
			return err
		}
		return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassPupils), "saved"))
	}
}

// MovePupil moves a pupil to another of the teacher's classes.
func (h *Handler) MovePupil(c echo.Context) error {
	to, err := h.DB.Class(httpx.Context(c), httpx.Who(c).Teacher.ID, httpx.ParseID(c.FormValue("class")))
	if err != nil {
		return err
	}
	done := "moved"
	if to.Archived || httpx.Pupil(c).Removed {
		// The page must not say that their card works.
		done = "saved"
	}
	err = h.School.Move(httpx.Context(c), httpx.Pupil(c), to.ID)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, done))
}

// ForgetAliases erases a pupil's earlier names.
func (h *Handler) ForgetAliases(c echo.Context) error {
	err := h.DB.EraseAliases(httpx.Context(c), httpx.Pupil(c).ID)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, "erased"))
}

// ResetLesson deletes a pupil's answers in one lesson.
func (h *Handler) ResetLesson(c echo.Context) error {
	lesson := h.Course.Lesson(c.FormValue("lesson"))
	if lesson == nil {
		return httpx.ErrNotFound
	}
	err := h.School.Lessons().Reset(httpx.Context(c), httpx.Pupil(c).ID, lesson.ID)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, pupilDone(c, "reset"))
}

// ErasePupil deletes a pupil for good.
func (h *Handler) ErasePupil(c echo.Context) error {
	err := h.School.Erase(httpx.Context(c), httpx.Pupil(c))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassPupils), "erased"))
}
