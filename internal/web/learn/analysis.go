package learn

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/engine"
	"mancala/internal/movelist"
	"mancala/internal/web/httpx"
	"mancala/views"
)

var errTooManyMoves = httpx.Refuse(http.StatusUnprocessableEntity, "analysis.full")

// analysisInLink reads the free board from its link. If a move is at fault, it also returns the board without its moves.
func analysisInLink(c echo.Context) (views.Analysis, error) {
	start, err := boardInLink(c)
	if err != nil {
		return views.Analysis{Line: engine.NewGame(start.Rules, start.Position)}, err
	}
	board := views.Analysis{Plain: start.Plain}
	if c.QueryParam("near") == engine.North.String() {
		board.Near = engine.North
	}
	board.Line, err = movelist.Play(engine.NewGame(start.Rules, start.Position), c.QueryParam("moves"))
	if err != nil {
		return board, err
	}
	board.At = len(board.Line.Moves())
	if c.QueryParam("at") == "" {
		return board, nil
	}
	at, err := httpx.Number(c, "at")
	board.At = max(0, min(at, board.At))
	return board, err
}

// FreeBoard shows a game that lives in its link, and stores nothing.
func (h *Handler) FreeBoard(c echo.Context) error {
	board, err := analysisInLink(c)
	if err != nil {
		return showBadMove(c, board, err)
	}
	if c.QueryParam("pit") != "" {
		board, err = afterPit(c, board)
	} else if c.QueryParam("line") == "best" {
		board = h.afterBestLine(c, board)
	}
	if err != nil {
		return err
	}
	if httpx.IsPartial(c) {
		// The address holds no action, so Back and a reload play nothing again.
		c.Response().Header().Set("HX-Push-Url", board.URL())
	}
	return httpx.Show(c, h.withValues(c, board).Page())
}

// afterPit plays the pit in the link. The later moves stay, unless it departs from them.
func afterPit(c echo.Context, board views.Analysis) (views.Analysis, error) {
	pit, err := httpx.Number(c, "pit")
	if err != nil {
		return board, err
	}
	game, err := board.Line.Rewind(board.At).Play(pit)
	if err != nil {
		return board, err
	}
	if len(game.Moves()) > movelist.MostMoves {
		return board, errTooManyMoves
	}
	if later := board.Line.Moves()[board.At:]; len(later) == 0 || later[0].Pit != pit {
		board.Line = game
	}
	board.At++
	board.Played = 1
	return board, nil
}

func (h *Handler) afterBestLine(c echo.Context, board views.Analysis) views.Analysis {
	board.Line, board.BestLineProved = h.Coach.BestLine(httpx.Context(c), board.Line.Rewind(board.At), movelist.MostMoves)
	board.Played = len(board.Line.Moves()) - board.At
	board.At += board.Played
	board.BestLine = board.Played > 0
	return board
}

func (h *Handler) withValues(c echo.Context, board views.Analysis) views.Analysis {
	board.Origin = httpx.Origin(c)
	if !board.Plain {
		board.Values, board.Progress = h.Coach.ValuesSoFar(httpx.Context(c), board.Line.Rewind(board.At))
	}
	return board
}

// BoardProofs keeps a board's proofs going, and sends the board again when there are more.
func (h *Handler) BoardProofs(c echo.Context) error {
	board, err := analysisInLink(c)
	if err != nil {
		return showBadMove(c, board, err)
	}
	board = h.withValues(c, board)
	if httpx.HasVersion(c, board.Progress.Version()) {
		return c.NoContent(http.StatusNoContent)
	}
	return httpx.Show(c, board.Page())
}

// PasteMoves shows the form for a game's moves and rules or, once it is sent back, that game.
func (h *Handler) PasteMoves(c echo.Context) error {
	board, err := analysisInLink(c)
	if errors.Is(err, engine.ErrNotInThisGame) && httpx.CanBeMended(board.Line.Rules(), err) {
		return httpx.ShowForm(c, err, board.MovesForm(c.QueryParam("moves"), nil))
	}
	if err != nil {
		return showBadMove(c, board, err)
	}
	if httpx.Ticked(c, "open") {
		return httpx.SeeOther(c, board.URL())
	}
	return httpx.Show(c, board.MovesForm(c.QueryParam("moves"), nil))
}

// showBadMove puts a list of moves that was refused in the form, to be mended. It returns any other error.
func showBadMove(c echo.Context, board views.Analysis, err error) error {
	bad, isAboutMoves := errors.AsType[*movelist.Error](err)
	if !isAboutMoves {
		return err
	}
	refusal := httpx.Refuse(http.StatusBadRequest, "analysis.refused")
	if httpx.IsPartial(c) {
		return refusal
	}
	return httpx.ShowForm(c, refusal, board.MovesForm(c.QueryParam("moves"), bad))
}
