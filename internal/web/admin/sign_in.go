package admin

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// SignInSettings says whether the school's provider answers, and whom it lets in.
func (h *Handler) SignInSettings(c echo.Context) error {
	return h.showSignInSettings(c, h.DB.SchoolSettings().OpenDomain, nil)
}

func (h *Handler) showSignInSettings(c echo.Context, typed string, failure error) error {
	page := views.SignInSetUp{ReturnURL: httpx.Address(c).URL + paths.SSOReturn, OpenDomain: h.DB.SchoolSettings().OpenDomain, Typed: typed}
	if h.Provider != nil {
		page.Fault = h.Provider.Check(httpx.Context(c))
	}
	var err error
	page.Teachers, err = h.DB.Teachers(httpx.Context(c))
	if err != nil {
		return err
	}
	page.Accounts, err = h.DB.SchoolAccounts(httpx.Context(c))
	if err != nil {
		return err
	}
	return httpx.ShowForm(c, failure, views.SignInSettings(page))
}

// OpenDomain saves the domain, unless it was left as the form showed it: another admin may have closed it since.
func (h *Handler) OpenDomain(c echo.Context) error {
	form := httpx.EditsOf(c, url.Values{"domain": {h.DB.SchoolSettings().OpenDomain}})
	if form.Changed("domain") {
		err := h.School.OpenDomain(httpx.Context(c), c.FormValue("domain"))
		if err != nil {
			return h.showSignInSettings(c, c.FormValue("domain"), err)
		}
	}
	return httpx.SeeOther(c, paths.Done(paths.SSOSettings, "saved"))
}
