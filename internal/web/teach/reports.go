package teach

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Report shows today, and every pupil's lessons.
func (h *Handler) Report(c echo.Context) error {
	page, err := h.todayPage(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

// LiveReport answers an open report when it asks for news.
func (h *Handler) LiveReport(c echo.Context) error {
	if !httpx.IsPartial(c) {
		return httpx.SeeOther(c, classPage(c, paths.Class))
	}
	if h.reportCanWait(httpx.Class(c).ID) {
		return c.NoContent(http.StatusNoContent)
	}
	page, err := h.todayPage(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Live())
}

// With more than CrowdedLoad requests under way, an open report updates only every CrowdedInterval.
const (
	CrowdedLoad     = 16
	CrowdedInterval = 15 * time.Second
)

// reportCanWait lets children's taps go first, since a report costs as much as dozens of them.
func (h *Handler) reportCanWait(class int64) bool {
	latest, _ := h.reported.Find(class)
	if len(h.Load.UnderWay) > CrowdedLoad && h.DB.Now().Sub(latest) < CrowdedInterval {
		return true
	}
	h.reported.Keep(class, h.DB.Now())
	return false
}

// Skills shows every pupil's skills.
func (h *Handler) Skills(c echo.Context) error {
	report, err := h.School.SkillsReport(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, httpx.Class(c).Skills(report.InGroup(httpx.Class(c).Group())))
}

// Certificate shows a pupil's, to print.
func (h *Handler) Certificate(c echo.Context) error {
	row, err := h.School.Row(httpx.Context(c), httpx.Pupil(c))
	if err != nil {
		return err
	}
	return httpx.Show(c, views.Certificate(httpx.Class(c), row, h.DB.SchoolNow()))
}
