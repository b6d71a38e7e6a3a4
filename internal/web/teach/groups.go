package teach

import (
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Groups lists a class's groups, and suggests more.
func (h *Handler) Groups(c echo.Context) error { return h.showGroups(c, nil, db.Group{}) }

func (h *Handler) showGroups(c echo.Context, refusal error, typed db.Group) error {
	report, err := h.School.SkillsReport(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, refusal, httpx.Class(c).Groups(report, typed))
}

// CreateGroup makes a group, by hand or as suggested.
func (h *Handler) CreateGroup(c echo.Context) error {
	typed := db.Group{Name: c.FormValue("name"), Members: httpx.ParseIDs(c.Request().Form["pupil"])}
	err := h.School.CreateGroup(httpx.Context(c), httpx.Class(c).ID, typed)
	if err != nil {
		return h.showGroups(c, err, typed)
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassGroups), "saved"))
}

// Group shows the form that changes one.
func (h *Handler) Group(c echo.Context) error {
	groups, err := h.DB.Groups(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return h.showGroup(c, nil, classroom.GroupIn(groups, httpx.ParseID(c.Param("group"))))
}

func (h *Handler) showGroup(c echo.Context, refusal error, group db.Group) error {
	if group.ID == 0 {
		return httpx.ErrNotFound
	}
	pupils, err := h.School.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, refusal, httpx.Class(c).EditGroup(group, pupils))
}

// SaveGroup saves what was changed on it.
func (h *Handler) SaveGroup(c echo.Context) error {
	var typed db.Group
	err := h.School.ChangeGroup(httpx.Context(c), httpx.Class(c).ID, httpx.ParseID(c.Param("group")), func(group *db.Group) {
		form := httpx.EditsOf(c, views.GroupForm(*group))
		httpx.Visit(c).Drawn = &form.Drawn
		httpx.Update(form, "name", &group.Name, c.FormValue("name"))
		group.Members = editedMembers(form, group.Members)
		typed = *group
	})
	if err != nil && typed.ID == 0 {
		return err
	}
	if err != nil {
		return h.showGroup(c, err, typed)
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassGroups), "saved"))
}

// editedMembers makes the form's ticks and unticks to the members as they are now.
func editedMembers(form httpx.Edits, members []int64) []int64 {
	drawn, posted := httpx.ParseIDs(form.Drawn["pupil"]), httpx.ParseIDs(form.Posted["pupil"])
	members = slices.DeleteFunc(members, func(id int64) bool { return slices.Contains(drawn, id) && !slices.Contains(posted, id) })
	for _, id := range posted {
		if !slices.Contains(drawn, id) {
			members = append(members, id)
		}
	}
	return members
}

// DeleteGroup ends a group, and withdraws its assignments.
func (h *Handler) DeleteGroup(c echo.Context) error {
	err := h.DB.DeleteGroup(httpx.Context(c), httpx.Class(c).ID, httpx.ParseID(c.Param("group")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassGroups), "group-deleted"))
}
