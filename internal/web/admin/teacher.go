package admin

import (
	"errors"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

var errNoSuchTeacher = httpx.Refuse(http.StatusNotFound, "refused.teacher-gone")

func teacherID(c echo.Context) int64 { return httpx.ParseID(c.Param("teacher")) }

// showAdminForm is httpx.ShowForm, but shows nothing more to someone who has just stopped being an admin.
func showAdminForm(c echo.Context, failure error, page templ.Component) error {
	if errors.Is(failure, db.ErrNotAdmin) {
		return failure
	}
	return httpx.ShowForm(c, failure, page)
}

// namedTeacher finds the teacher that the route names.
func namedTeacher(c echo.Context, teachers []db.TeacherOverview) (db.TeacherOverview, bool) {
	i := slices.IndexFunc(teachers, func(t db.TeacherOverview) bool { return t.ID == teacherID(c) })
	if i < 0 {
		return db.TeacherOverview{}, false
	}
	return teachers[i], true
}

// Teacher shows one account, and all that can be done with it.
func (h *Handler) Teacher(c echo.Context) error { return h.showTeacher(c, "", nil) }

func (h *Handler) showTeacher(c echo.Context, token string, failure error) error {
	staff, err := h.staff(c, token)
	if err != nil {
		return err
	}
	teacher, found := namedTeacher(c, staff.Teachers)
	if !found && errors.Is(failure, db.ErrNotAdmin) {
		return failure
	}
	if !found {
		return h.showPeople(c, "", errNoSuchTeacher)
	}
	linked, err := h.DB.SchoolAccountOf(httpx.Context(c), teacher.ID)
	if err != nil {
		return err
	}
	chosen := views.HandOverChoice{HeirID: httpx.ParseID(c.FormValue("to")), ClassIDs: httpx.ParseIDs(c.Request().Form["class"])}
	return showAdminForm(c, failure, staff.Teacher(teacher, linked, chosen))
}

// backToTeacher says how a form went. An admin who has just given up their own place goes to the teachers' first page.
func (h *Handler) backToTeacher(c echo.Context, err error, done string, losesRole bool) error {
	if err != nil {
		return h.showTeacher(c, "", err)
	}
	if losesRole && teacherID(c) == httpx.Who(c).Teacher.ID {
		return httpx.SeeOther(c, paths.Done(paths.Teach, done))
	}
	return httpx.SeeOther(c, paths.Done(paths.Teacher.Of(teacherID(c)), done))
}

// SetRole takes the role to have, and not a switch, so that two admins who press the same button agree.
func (h *Handler) SetRole(c echo.Context) error {
	switch c.FormValue("role") {
	case "admin":
		return h.backToTeacher(c, h.School.SetAdmin(httpx.Context(c), teacherID(c), true), "promoted", false)
	case "teacher":
		return h.backToTeacher(c, h.School.SetAdmin(httpx.Context(c), teacherID(c), false), "demoted", true)
	}
	return httpx.ErrBadRequest.Because(errors.New("role must be admin or teacher"))
}

// SetDisabled returns the handler that shuts a teacher out, or the one that lets them back in.
func (h *Handler) SetDisabled(disabled bool) echo.HandlerFunc {
	done := "enabled"
	if disabled {
		done = "disabled"
	}
	return func(c echo.Context) error {
		return h.backToTeacher(c, h.School.SetDisabled(httpx.Context(c), teacherID(c), disabled), done, disabled)
	}
}

// ResetPassword makes a link at which the teacher chooses a password. It is shown this once.
func (h *Handler) ResetPassword(c echo.Context) error {
	teachers, err := h.DB.TeacherOverviews(httpx.Context(c))
	if err != nil {
		return err
	}
	teacher, found := namedTeacher(c, teachers)
	if !found {
		return h.showPeople(c, "", errNoSuchTeacher)
	}
	token, err := h.School.ResetLink(httpx.Context(c), teacher.Username)
	if err != nil {
		return h.showTeacher(c, "", err)
	}
	return h.showTeacher(c, token, nil)
}

// Unlink takes a teacher's school account off.
func (h *Handler) Unlink(c echo.Context) error {
	shown := db.SchoolAccount{TeacherID: teacherID(c), Issuer: c.FormValue("issuer"), Subject: c.FormValue("subject")}
	return h.backToTeacher(c, h.School.UnlinkTeacher(httpx.Context(c), shown), "teacher-unlinked", true)
}

// HandOver gives the ticked classes to another teacher.
func (h *Handler) HandOver(c echo.Context) error {
	err := h.School.HandOver(httpx.Context(c), teacherID(c), httpx.ParseID(c.FormValue("to")), httpx.ParseIDs(c.Request().Form["class"]))
	return h.backToTeacher(c, err, "handed-over", false)
}

// RemoveTeacher deletes the account.
func (h *Handler) RemoveTeacher(c echo.Context) error {
	if !httpx.Ticked(c, "sure") {
		return h.showTeacher(c, "", httpx.ErrNotSure)
	}
	err := h.School.RemoveTeacher(httpx.Context(c), teacherID(c), httpx.ParseID(c.FormValue("to")))
	if err != nil || teacherID(c) == httpx.Who(c).Teacher.ID {
		return h.backToTeacher(c, err, "teacher-removed", true)
	}
	return httpx.SeeOther(c, paths.Done(paths.School, "teacher-removed"))
}
