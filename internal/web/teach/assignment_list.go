package teach

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// workList reads who has done each assignment of the class or, if one is chosen, its group.
func (h *Handler) workList(c echo.Context) (views.WorkList, error) {
	ctx, class := httpx.Context(c), httpx.Class(c)
	report, err := h.School.Report(ctx, class.ID)
	if err != nil {
		return views.WorkList{}, err
	}
	work, noWork := h.School.Work(ctx, class.ID, report.InGroup(class.Group()))
	classes, noClasses := h.DB.Classes(ctx, httpx.Who(c).Teacher.ID)
	others := slices.DeleteFunc(classes, func(other db.Class) bool { return other.ID == class.ID || other.Archived })
	return views.WorkList{Class: class, Today: report.Today(), Work: work, OtherClasses: others}, errors.Join(noWork, noClasses)
}

// AssignmentList shows every assignment, and how many have done it.
func (h *Handler) AssignmentList(c echo.Context) error { return h.showWorkList(c, nil) }

func (h *Handler) showWorkList(c echo.Context, refusal error) error {
	list, err := h.workList(c)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, refusal, list.Page())
}

// Assignment shows who has done one, and the forms that change it.
func (h *Handler) Assignment(c echo.Context) error { return h.showAssignment(c, nil, nil) }

// showAssignment shows the dates as they were typed, if they were refused.
func (h *Handler) showAssignment(c echo.Context, refusal error, typed *db.Assignment) error {
	list, err := h.workList(c)
	if err != nil {
		return err
	}
	id := httpx.ParseID(c.Param("assignment"))
	i := slices.IndexFunc(list.Work, func(work classroom.Work) bool { return work.ID == id })
	if i < 0 {
		return httpx.ErrNotFound
	}
	if typed == nil {
		typed = &list.Work[i].Assignment
	}
	return httpx.ShowForm(c, refusal, list.One(list.Work[i], *typed))
}

// RedateAssignment saves the dates that were changed.
func (h *Handler) RedateAssignment(c echo.Context) error {
	var typed *db.Assignment
	err := h.School.RedateAssignment(httpx.Context(c), httpx.Class(c).ID, httpx.ParseID(c.Param("assignment")), func(a *db.Assignment) {
		form := httpx.EditsOf(c, views.DatesForm(*a))
		httpx.Visit(c).Drawn = &form.Drawn
		httpx.Update(form, "start", &a.Start, c.FormValue("start"))
		httpx.Update(form, "due", &a.Due, c.FormValue("due"))
		typed = a
	})
	if err != nil {
		return h.showAssignment(c, err, typed)
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassAssignments), "saved"))
}

// Unassign withdraws an assignment.
func (h *Handler) Unassign(c echo.Context) error {
	err := h.DB.Unassign(httpx.Context(c), httpx.Class(c).ID, httpx.ParseID(c.Param("assignment")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassAssignments), "withdrawn"))
}

// CopyAssignments sets some of them for another of the teacher's classes, and leads there.
func (h *Handler) CopyAssignments(c echo.Context) error {
	target, err := h.DB.Class(httpx.Context(c), httpx.Who(c).Teacher.ID, httpx.ParseID(c.FormValue("class")))
	if err != nil {
		return err
	}
	err = h.School.CopyAssignments(httpx.Context(c), httpx.Class(c).ID, target.ID, httpx.ParseIDs(c.Request().Form["assignment"]))
	if err != nil {
		return h.showWorkList(c, err)
	}
	return httpx.SeeOther(c, paths.Done(paths.ClassAssignments.Of(target.ID), "copied"))
}
