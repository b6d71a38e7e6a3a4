package learn

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func boardInLink(c echo.Context) (views.Free, error) {
	rules, err := httpx.ChosenRules(c, views.EditorRulePrefix)
	if err != nil {
		return views.Free{}, err
	}
	httpx.UseGameWords(c, rules)
	position, err := rules.ParsePosition(cmp.Or(c.QueryParam("position"), rules.Start().String()))
	if err != nil {
		return views.Free{}, httpx.Refuse(http.StatusBadRequest, "problem.bad-position").Because(err)
	}
	return views.Free{Rules: rules, Position: position, Plain: c.QueryParam("values") == "off"}, nil
}

// FreeBoard shows a board that lives in its link, and stores nothing.
func (h *Handler) FreeBoard(c echo.Context) error {
	board, err := boardInLink(c)
	if err != nil {
		return err
	}
	if c.QueryParam("pit") != "" {
		pit, err := httpx.Number(c, "pit")
		if err != nil {
			return err
		}
		move, err := board.Rules.Play(board.Position, pit)
		if err != nil {
			return err
		}
		board.Position, board.Latest = move.After, []engine.Move{move}
		c.Response().Header().Set("HX-Replace-Url", board.URL())
	}
	if !board.Plain {
		board.Values = h.Coach.Values(httpx.Context(c), board.Rules, board.Position)
	}
	return httpx.Show(c, board.Page())
}

// EditBoard shows the editor or, once it is sent back, the board that it describes.
func (h *Handler) EditBoard(c echo.Context) error {
	board, err := boardInLink(c)
	if err != nil {
		return err
	}
	editor := views.Editor{Rules: board.Rules, Counts: c.QueryParams()["seeds"], Turn: c.QueryParam("turn")}
	if len(editor.Counts) != engine.Cells {
		editor.Counts, editor.Turn = strings.Split(board.Position.Board().String(), ","), board.Position.Turn().String()
		return httpx.Show(c, editor.Page())
	}
	for i, count := range editor.Counts {
		editor.Counts[i] = cmp.Or(strings.TrimSpace(count), "0")
	}
	board.Position, err = board.Rules.ParsePosition(strings.Join(editor.Counts, ",") + ":" + editor.Turn)
	if err != nil {
		return httpx.ShowForm(c, httpx.Refuse(http.StatusUnprocessableEntity, "editor.refused"), editor.Page())
	}
	return httpx.SeeOther(c, board.URL())
}
