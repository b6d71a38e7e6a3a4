package room

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"mancala/internal/play"
	"mancala/internal/web/httpx"
	"mancala/views"
)

func (h *Handler) slide(c echo.Context, query url.Values) (play.Slide, error) {
	slide, err := play.ReadSlide(h.School.Course, query)
	if err != nil && !httpx.IsRefusal(err) {
		err = httpx.Refuse(http.StatusBadRequest, "problem.bad-position").Because(err)
	}
	httpx.UseGameWords(c, slide.Game.Rules())
	return slide, err
}

// ProjectorMenu lists what can be shown.
func (h *Handler) ProjectorMenu(c echo.Context) error {
	report, err := h.School.Report(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, httpx.Class(c).ProjectorMenu(report))
}

// Project shows a step, puzzle, position or mistake, with no names.
func (h *Handler) Project(c echo.Context) error { return h.showSlide(c, c.QueryParams()) }

func (h *Handler) showSlide(c echo.Context, query url.Values) error {
	slide, err := h.slide(c, query)
	if err != nil {
		return err
	}
	page := views.Projector{Class: httpx.Class(c), Exhibit: slide, Animate: query.Get("play")}
	if verdict := slide.Verdict; verdict != nil && verdict.Step == nil {
		page.Judgement = h.Coach.Judge(httpx.Context(c), verdict.Asked)
	}
	if query.Get("pit") != "" {
		page.Animate = views.AnimateSeed
		c.Response().Header().Set("HX-Replace-Url", page.URL(slide.Here()))
	}
	return httpx.Show(c, page.Page())
}
