package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/views"
)

func boardInLink(c echo.Context) (views.Free, error) {
	rules, err := parseRules(c.QueryParam("rules"))
	if err != nil {
		return views.Free{}, err
	}
	speakOf(c, rules)
	position, err := engine.ParsePosition(cmp.Or(c.QueryParam("position"), rules.Start().String()))
	if err != nil {
		return views.Free{}, refuse(http.StatusBadRequest, "problem.bad-position").because(err)
	}
	return views.Free{Rules: rules, Position: position, Plain: c.QueryParam("values") == "off"}, nil
}

func (s *server) freeBoard(c echo.Context) error {
	board, err := boardInLink(c)
	if err != nil {
		return err
	}
	if c.QueryParam("pit") != "" {
		pit, err := number(c, "pit")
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
		board.Values = s.Coach.Values(ctxOf(c), board.Rules, board.Position)
	}
	return show(c, board.Page())
}

// editBoard shows the editor or, once it is sent back, the board that it describes.
func (s *server) editBoard(c echo.Context) error {
	board, err := boardInLink(c)
	if err != nil {
		return err
	}
	editor := views.Editor{Rules: board.Rules, Counts: c.QueryParams()["seeds"], Turn: c.QueryParam("turn")}
	if len(editor.Counts) != engine.Cells {
		editor.Counts, editor.Turn = strings.Split(board.Position.Board().String(), ","), board.Position.Turn().String()
		return show(c, editor.Page())
	}
	for i, count := range editor.Counts {
		editor.Counts[i] = cmp.Or(strings.TrimSpace(count), "0")
	}
	if board.Position, err = engine.ParsePosition(strings.Join(editor.Counts, ",") + ":" + editor.Turn); err != nil {
		return again(c, refuse(http.StatusUnprocessableEntity, "editor.refused"), editor.Page())
	}
	return seeOther(c, board.URL())
}
