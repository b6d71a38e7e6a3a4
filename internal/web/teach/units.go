package teach

import (
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/units"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Units lists the class's schedules, over the form that makes one.
func (h *Handler) Units(c echo.Context) error {
	asked := classroom.UnitRequest{Unit: units.All()[0].ID, Start: h.DB.Today(), GroupID: httpx.ParseID(c.QueryParam(paths.GroupField))}
	return h.showUnits(c, asked, nil)
}

func (h *Handler) showUnits(c echo.Context, asked classroom.UnitRequest, refusal error) error {
	class := httpx.Class(c)
	calendars, err := h.School.Calendars(httpx.Context(c), class.ID)
	if err != nil {
		return err
	}
	groups, err := h.DB.Groups(httpx.Context(c), class.ID)
	if err != nil {
		return err
	}
	page := views.UnitsPage{Class: class, Today: h.DB.Today(), Groups: groups, Calendars: calendars, Asked: asked}
	return httpx.ShowForm(c, refusal, page.Page())
}

// ScheduleUnit leads on to the schedule, which says what was done.
func (h *Handler) ScheduleUnit(c echo.Context) error {
	asked := classroom.UnitRequest{Unit: c.FormValue("unit"), Start: c.FormValue("start"), GroupID: httpx.ParseID(c.FormValue(paths.GroupField))}
	if c.FormValue(paths.GroupField) != "" && asked.GroupID == 0 {
		return httpx.ErrBadRequest
	}
	for _, day := range units.Week {
		if slices.Contains(c.Request().Form["weekday"], strconv.Itoa(int(day))) {
			asked.Meets |= units.WeekdaysOf(day)
		}
	}
	id, isNew, err := h.School.ScheduleUnit(httpx.Context(c), httpx.Class(c).ID, asked)
	if err != nil {
		return h.showUnits(c, asked, err)
	}
	outcome := "unit-scheduled"
	if !isNew {
		outcome = "unit-already"
	}
	return httpx.SeeOther(c, paths.Done(paths.Schedule.Of(httpx.Class(c).ID, id), outcome))
}

// PreviewUnit shows all of a unit's plans, with no dates.
func (h *Handler) PreviewUnit(c echo.Context) error {
	unit := units.Named(c.Param("unit"))
	if unit == nil {
		return httpx.ErrNotFound
	}
	return httpx.Show(c, views.SchedulePage{Class: httpx.Class(c), Course: h.Course, Calendar: units.Calendar{Unit: unit}}.Preview())
}

// schedulePage reads the schedule that the route names.
func (h *Handler) schedulePage(c echo.Context) (views.SchedulePage, error) {
	class := httpx.Class(c)
	calendar, err := h.School.Calendar(httpx.Context(c), class.ID, httpx.ParseID(c.Param("schedule")))
	if err != nil {
		return views.SchedulePage{}, err
	}
	groups, err := h.DB.Groups(httpx.Context(c), class.ID)
	return views.SchedulePage{Class: class, Course: h.Course, Today: h.DB.Today(), Calendar: calendar, Group: classroom.GroupIn(groups, calendar.GroupID)}, err
}

// Schedule lists a unit's meetings, each with the forms that change it.
func (h *Handler) Schedule(c echo.Context) error {
	page, err := h.schedulePage(c)
	if err != nil {
		return err
	}
	page.Opened = c.QueryParam("change")
	return httpx.Show(c, page.Page())
}

// SchedulePlans shows every plan, to print.
func (h *Handler) SchedulePlans(c echo.Context) error {
	page, err := h.schedulePage(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.AllPlans())
}

// MeetingPlan shows one plan.
func (h *Handler) MeetingPlan(c echo.Context) error {
	page, err := h.schedulePage(c)
	if err != nil {
		return err
	}
	meeting, found := page.Calendar.Meeting(c.Param("meeting"))
	if !found {
		return httpx.ErrNotFound
	}
	return httpx.Show(c, page.OnePlan(meeting))
}

// ChangeMeeting moves or skips a meeting, or undoes either.
func (h *Handler) ChangeMeeting(c echo.Context) error {
	action := c.FormValue("do")
	change, known := map[string]classroom.MeetingChange{
		"move": h.School.MoveTo(c.FormValue("day")), "move-back": classroom.MoveBack,
		"skip": h.School.Skip, "bring-back": h.School.BringBack,
	}[action]
	if !known {
		return httpx.ErrBadRequest
	}
	classID, scheduleID := httpx.Class(c).ID, httpx.ParseID(c.Param("schedule"))
	refusal := h.School.ChangeMeeting(httpx.Context(c), classID, scheduleID, c.Param("meeting"), change)
	if refusal == nil {
		return httpx.SeeOther(c, paths.Done(paths.Schedule.Of(classID, scheduleID), "meeting-"+action))
	}
	page, err := h.schedulePage(c)
	if err != nil {
		return err
	}
	page.Opened, page.Typed = c.Param("meeting"), c.FormValue("day")
	return httpx.ShowForm(c, refusal, page.Page())
}

// CancelUnit withdraws a unit's meetings and work.
func (h *Handler) CancelUnit(c echo.Context) error {
	err := h.DB.CancelSchedule(httpx.Context(c), httpx.Class(c).ID, httpx.ParseID(c.Param("schedule")))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassUnits), "unit-cancelled"))
}
