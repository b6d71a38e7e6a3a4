// Package teach serves a teacher's classes: their lists, cards, assignments, reports and pupils.
package teach

import (
	"log/slog"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/memo"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/tutorial"
	"mancala/views"
)

// Handler serves a teacher's pages.
type Handler struct {
	DB     *db.DB
	Course *tutorial.Course
	School *classroom.School
	Log    *slog.Logger
	Load   *httpx.Load
	// reported is when each class's open report was last updated.
	reported memo.Table[int64, time.Time]
}

// New returns a handler for a school.
func New(school *classroom.School, load *httpx.Load, log *slog.Logger) *Handler {
	return &Handler{DB: school.DB, Course: school.Course, School: school, Log: log, Load: load, reported: memo.Table[int64, time.Time]{Most: 1024}}
}

// enterClass answers "not found" for another teacher's class, as for none.
func (h *Handler) enterClass(c echo.Context, id int64) error {
	class, err := h.DB.Class(httpx.Context(c), httpx.Who(c).Teacher.ID, id)
	if err != nil {
		return err
	}
	h.School.Vouch(c.RealIP(), class.Code)
	shown := views.Class{Class: class, Address: httpx.Address(c)}
	if !paths.IsAutomatic(c.Path()) {
		shown.Visits, err = h.School.AdminVisits(httpx.Context(c), id)
		if err != nil {
			return err
		}
	}
	httpx.SetClass(c, shown)
	if class.Archived {
		httpx.Visit(c).Expiry, err = h.School.ExpiryOfClass(httpx.Context(c), id)
	}
	return err
}

// OwnClass guards a route that names a class.
func (h *Handler) OwnClass(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := h.enterClass(c, httpx.ParseID(c.Param("class")))
		if err != nil {
			return err
		}
		return next(c)
	}
}

// classPage is a page of the class that the route names.
func classPage(c echo.Context, page paths.Pattern) string { return page.Of(httpx.Class(c).ID) }

// CreateClass leads on to its class list.
func (h *Handler) CreateClass(c echo.Context) error {
	id, err := h.School.CreateClass(httpx.Context(c), httpx.Who(c).Teacher.ID, c.FormValue("name"))
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.ClassImport.Of(id))
}

// EraseClass deletes a class and its pupils for good.
func (h *Handler) EraseClass(c echo.Context) error {
	err := h.DB.EraseClass(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(paths.Teach, "erased"))
}
