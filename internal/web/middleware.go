package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"mancala/internal/locale"
)

const largestForm = 16 << 10

var (
	compress          = middleware.GzipWithConfig(middleware.GzipConfig{MinLength: 512})
	dropTrailingSlash = middleware.RemoveTrailingSlash()
	recoverPanics     = middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc:    func(_ echo.Context, err error, stack []byte) error { return fmt.Errorf("%w\n%s", err, stack) },
	})
)

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, a form on plain HTTP would send "Origin: null" and be refused.
		header.Set("Referrer-Policy", "same-origin")
		// Back must show today's position, and never the last child's pages.
		header.Set("Cache-Control", "no-store")
		return next(c)
	}
}

func (s *server) refuseOtherSites() echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	// A proxy may not pass the public host on. No base URL is an error here, and adds nothing.
	_ = protection.AddTrustedOrigin(s.BaseURL)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return refuse(http.StatusForbidden, "problem.other-site")
			}
			return next(c)
		}
	}
}

// readForm parses the form up front, since Echo would turn a body that is too
// large into empty values and no error.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, largestForm)
		err := r.ParseForm()
		if err == nil && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			err = r.ParseMultipartForm(largestForm)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge || r.ContentLength > largestForm {
			return refuse(http.StatusRequestEntityTooLarge, "problem.too-large")
		} else if err != nil {
			return errBadRequest
		}
		return next(c)
	}
}

const languageCookie = "mancala_lang"

func (s *server) chooseLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		asked := c.QueryParam("lang")
		printer := locale.For(asked, cookie(c, languageCookie), c.Request().Header.Get("Accept-Language"))
		if asked == printer.Language() {
			s.setCookie(c, languageCookie, asked, longestCookie)
		}
		visit(c).Printer = printer
		return next(c)
	}
}
