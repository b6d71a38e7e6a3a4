// Package room serves a lesson as it runs: the teacher's Room and projector, and the pupils' side of both.
package room

import (
	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/live"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Handler serves the room.
type Handler struct {
	DB     *db.DB
	School *classroom.School
	Coach  *coach.Coach
}

func (h *Handler) roomPage(c echo.Context) (views.Room, error) {
	room, err := h.School.Room(httpx.Context(c), httpx.Class(c).ID)
	return views.Room{Class: httpx.Class(c), Room: room.Room, Pupils: room.Pupils, Present: room.Present, Boards: room.Boards, Tournament: room.Tournament}, err
}

// Room shows the controls, who is here, and every board.
func (h *Handler) Room(c echo.Context) error {
	page, err := h.roomPage(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Page())
}

// Events tells a teacher's page when to ask for news.
func (h *Handler) Events(c echo.Context) error {
	return httpx.Stream(c, h.School.Notifier.Hub, httpx.Cookie(c, httpx.TeacherCookie), func() {},
		live.TeachersTopic(httpx.Class(c).ID), live.AccountTopic(httpx.Who(c).Teacher.ID))
}

// News answers the Room when it asks.
func (h *Handler) News(c echo.Context) error {
	if !httpx.IsPartial(c) {
		return backToRoom(c)
	}
	page, err := h.roomPage(c)
	if err != nil {
		return err
	}
	return httpx.Show(c, page.Live())
}

func backToRoom(c echo.Context) error { return httpx.SeeOther(c, paths.Room.Of(httpx.Class(c).ID)) }

// MarkAttendance takes a pupil's id in the field "here" or "gone".
func (h *Handler) MarkAttendance(c echo.Context) error {
	id, here := httpx.ParseID(c.FormValue("gone")), false
	if id == 0 {
		id, here = httpx.ParseID(c.FormValue("here")), true
	}
	if id == 0 {
		return httpx.ErrBadRequest
	}
	err := h.School.MarkAttendance(httpx.Context(c), httpx.Class(c).ID, id, here)
	if err != nil {
		return err
	}
	return h.News(c)
}

// Pause holds the pupils' screens, or releases them.
func (h *Handler) Pause(c echo.Context) error {
	err := h.School.SetPaused(httpx.Context(c), httpx.Class(c).ID, httpx.Ticked(c, "paused"))
	if err != nil {
		return err
	}
	return backToRoom(c)
}

// HideStandings keeps the standings from pupils, or shows them.
func (h *Handler) HideStandings(c echo.Context) error {
	err := h.School.HideStandings(httpx.Context(c), httpx.Class(c).ID, httpx.Ticked(c, "hidden"))
	if err != nil {
		return err
	}
	return backToRoom(c)
}
