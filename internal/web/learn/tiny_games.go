package learn

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/tinygame"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// TinyGame shows the tiny game that follows a lesson. It lives in its link, and stores nothing.
func (h *Handler) TinyGame(c echo.Context) error {
	game := tinygame.After(c.Param("lesson"))
	if game == nil {
		return httpx.ErrNotFound
	}
	httpx.UseGameWords(c, game.Rules)
	round, err := game.Replay(uint64(max(0, httpx.IntOrZero(c, "round"))), c.QueryParam("pits"))
	if err != nil {
		return err
	}
	justPlayed := c.QueryParam("pit") != ""
	if justPlayed {
		round, err = round.Play(httpx.IntOrZero(c, "pit"))
		if err != nil {
			return err
		}
		c.Response().Header().Set("HX-Replace-Url", views.TinyGameURL(round))
	}
	return httpx.Show(c, views.TinyGame(round, h.Course, justPlayed))
}
