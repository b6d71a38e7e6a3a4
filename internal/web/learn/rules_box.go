package learn

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/rulesheet"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// RulesBox asks what the sheet in a box says and, once that is answered, leads to its rules.
func (h *Handler) RulesBox(c echo.Context) error {
	answers := c.QueryParams()
	form := views.RulesBox(answers)
	if !slices.ContainsFunc(rulesheet.Questions(), func(q rulesheet.Question) bool { return answers.Has(q.Name) }) {
		return httpx.Show(c, form)
	}
	rules, err := rulesheet.Find(answers.Get)
	if errors.Is(err, rulesheet.ErrNoSuchGame) {
		return httpx.ShowForm(c, httpx.Refuse(http.StatusUnprocessableEntity, "box.clash"), form)
	}
	if err != nil {
		return httpx.ShowForm(c, httpx.ErrBadRequest, form)
	}
	return httpx.SeeOther(c, paths.Rules.Of(url.PathEscape(rules.String())))
}
