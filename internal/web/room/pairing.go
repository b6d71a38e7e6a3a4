package room

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func (h *Handler) readPairing(c echo.Context) (classroom.Pairing, error) {
	rules, err := httpx.ChosenRules(c, "")
	if err != nil {
		return classroom.Pairing{}, err
	}
	here, err := h.School.Attendance(httpx.Context(c), httpx.Class(c).ID)
	return classroom.Pairing{ClassID: httpx.Class(c).ID, After: httpx.IntOrZero(c, "batch"), Attendance: here, Rules: rules,
		Hints: httpx.Ticked(c, "hints"), Touch: httpx.Ticked(c, "touch")}, err
}

// showOutcome leads back to the Room, which says why if nothing was done.
func (h *Handler) showOutcome(c echo.Context, failure error) error {
	if failure == nil {
		return backToRoom(c)
	}
	if errors.Is(failure, classroom.ErrRoomChanged) {
		return httpx.SeeOther(c, paths.WithQuery(paths.Room.Of(httpx.Class(c).ID), "refused", "room-changed"))
	}
	page, err := h.roomPage(c)
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, failure, page.Page())
}

// NextRound stops what is left of a tournament's round, and starts another.
func (h *Handler) NextRound(c echo.Context) error {
	p, err := h.readPairing(c)
	if err != nil {
		return err
	}
	return h.showOutcome(c, h.School.NextRound(httpx.Context(c), p))
}

// StopGames stops the arranged games, and ends any tournament.
func (h *Handler) StopGames(c echo.Context) error {
	p, err := h.readPairing(c)
	if err != nil {
		return err
	}
	return h.showOutcome(c, h.School.StopGames(httpx.Context(c), p))
}

// chosenPupils returns those who are ticked, and in the group if there is one. None stands for the whole class.
func chosenPupils(c echo.Context) ([]int64, error) {
	chosen, group := httpx.ParseIDs(c.Request().Form["pupil"]), httpx.Class(c).Group()
	if group.ID == 0 {
		return chosen, nil
	}
	if len(chosen) == 0 {
		chosen = group.Members
	}
	chosen = slices.DeleteFunc(chosen, func(id int64) bool { return !group.Has(id) })
	if len(chosen) == 0 {
		return nil, classroom.ErrNobodyHere
	}
	return chosen, nil
}

// Pair starts games or a tournament. If that would stop anything, it first shows the teacher what.
func (h *Handler) Pair(c echo.Context) error {
	p, err := h.readPairing(c)
	if errors.Is(err, engine.ErrNotInThisGame) {
		return h.showOutcome(c, err)
	}
	if err != nil {
		return err
	}
	members, err := chosenPupils(c)
	if err != nil {
		return h.showOutcome(c, err)
	}
	p.Present = slices.DeleteFunc(p.Present, func(id int64) bool { return len(members) > 0 && !slices.Contains(members, id) })
	// A post with no key cannot be asked, and its batch number is all that tells it from its own repeat.
	if c.FormValue(views.KeyField) != "" {
		consent := classroom.Consent{Games: c.Request().Form["stop"], Tournament: httpx.ParseID(c.FormValue("end")), OnlyFree: httpx.Ticked(c, "free")}
		var toAsk *classroom.Stoppage
		p, toAsk, err = h.School.CheckConsent(httpx.Context(c), p, consent)
		if err != nil {
			return err
		}
		if toAsk != nil {
			return httpx.Show(c, httpx.Class(c).ConfirmStop(*toAsk, c.Request().PostForm, toAsk.AnyFree(p.Present)))
		}
	}
	if c.FormValue("by") == "tournament" {
		return h.showOutcome(c, h.School.StartTournament(httpx.Context(c), p, members, httpx.Ticked(c, "hidden")))
	}
	return h.showOutcome(c, h.School.Pair(httpx.Context(c), p, c.FormValue("by") == "strength"))
}
