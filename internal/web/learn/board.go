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
	rules, badRules := httpx.ChosenRules(c, views.EditorRulePrefix)
	if badRules != nil && !httpx.CanBeMended(rules, badRules) {
		return views.Free{}, badRules
	}
	httpx.UseGameWords(c, rules)
	position, err := httpx.ParsePosition(rules, c.QueryParam("position"))
	if err != nil {
		return views.Free{}, err
	}
	return views.Free{Rules: rules, Position: position, Plain: c.QueryParam("values") == "off"}, badRules
}

// EditBoard shows the editor or, once it is sent back, the board that it describes.
func (h *Handler) EditBoard(c echo.Context) error {
	board, err := boardInLink(c)
	editor := views.Editor{Rules: board.Rules, Counts: c.QueryParams()["seeds"], Turn: c.QueryParam("turn")}
	if httpx.CanBeMended(board.Rules, err) && len(editor.Counts) == engine.Cells {
		return httpx.ShowForm(c, err, editor.Page())
	}
	if err != nil {
		return err
	}
	if len(editor.Counts) != engine.Cells {
		editor.Counts, editor.Turn = strings.Split(board.Position.Board().String(), ","), board.Position.Turn().String()
		return httpx.Show(c, editor.Page())
	}
	for i, count := range editor.Counts {
		editor.Counts[i] = cmp.Or(strings.TrimSpace(httpx.Notation(count)), "0")
	}
	board.Position, err = board.Rules.ParsePosition(strings.Join(editor.Counts, ",") + ":" + editor.Turn)
	if err != nil {
		return httpx.ShowForm(c, httpx.Refuse(http.StatusUnprocessableEntity, "editor.refused"), editor.Page())
	}
	if c.QueryParam("then") == "puzzle" {
		return httpx.SeeOther(c, views.NewPuzzleURL(board.Rules, board.Position))
	}
	return httpx.SeeOther(c, board.URL())
}
