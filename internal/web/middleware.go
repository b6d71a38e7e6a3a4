package web

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"mancala/internal/locale"
)

var (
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

// believing finds a request's address. Echo would by default believe any private network's headers.
func believing(proxies []netip.Prefix) echo.IPExtractor {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		_, network, _ := net.ParseCIDR(proxy.String()) // it has been parsed once
		options = append(options, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(options...)
}

// readForm parses the form up front, since Echo would turn a body that is too
// large into empty values and no error. An upload stays in memory.
func readForm(most int64, tooLarge error, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.ContentLength > most {
			return tooLarge
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, most)
		err := r.ParseForm()
		if err == nil && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			err = r.ParseMultipartForm(most)
		}
		if _, overflowed := errors.AsType[*http.MaxBytesError](err); overflowed {
			return tooLarge
		} else if err != nil {
			return errBadRequest
		}
		return next(c)
	}
}

func ticked(c echo.Context, name string) bool { return c.FormValue(name) == "on" }

// sure guards what cannot be undone.
func sure(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !ticked(c, "sure") {
			return errNotSure
		}
		return next(c)
	}
}

func (s *server) openVisit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if done := "done." + c.QueryParam("done"); locale.Has(done) {
			visit(c).Done = done
		}
		if refused := "refused." + c.QueryParam("refused"); locale.Has(refused) {
			visit(c).Refused = refused
		}
		visit(c).Demo = s.Demo
		visit(c).ChangedHands = c.QueryParams().Has(changedHands)
		return next(c)
	}
}
