package teach

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// todayPage reads all that the class's page shows, for the chosen group if there is one.
func (h *Handler) todayPage(c echo.Context) (views.TodayPage, error) {
	class := httpx.Class(c)
	report, err := h.School.Report(httpx.Context(c), class.ID)
	if err != nil {
		return views.TodayPage{}, err
	}
	report = report.InGroup(class.Group())
	today, err := h.School.Today(httpx.Context(c), class.ID, report)
	return views.TodayPage{Class: class, Report: report, Today: today}, err
}

// TakeNextStep assigns the work that the class's page suggested, to the pupils that it named.
func (h *Handler) TakeNextStep(c echo.Context) error {
	class := httpx.Class(c)
	var pupilIDs []int64
	for _, id := range c.Request().Form["pupil"] {
		pupilIDs = append(pupilIDs, httpx.ParseID(id))
	}
	err := h.School.AssignSuggested(httpx.Context(c), class.ID, class.Group().ID, c.FormValue("task"), pupilIDs)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.InGroup(paths.Done(classPage(c, paths.Class), "step-assigned"), class.Group().ID))
}
