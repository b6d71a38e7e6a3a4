package httpx

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

// RecoverPanics turns a panic into an error, with its stack.
var RecoverPanics = middleware.RecoverWithConfig(middleware.RecoverConfig{
	DisableStackAll: true,
	LogErrorFunc:    func(_ echo.Context, err error, stack []byte) error { return fmt.Errorf("%w\n%s", err, stack) },
})

// SecureHeaders allows this site's files only, and keeps pages out of caches.
func SecureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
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

// RefuseOtherSites refuses a post that another site's page sends.
func RefuseOtherSites(baseURL string) echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	// A proxy may not pass the public host on. No base URL is an error here, and adds nothing.
	_ = protection.AddTrustedOrigin(baseURL)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return Refuse(http.StatusForbidden, "problem.other-site")
			}
			return next(c)
		}
	}
}

// ClientAddress finds a request's address. Echo would by default believe any private network's headers.
func ClientAddress(proxies []netip.Prefix) echo.IPExtractor {
	options := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		_, network, _ := net.ParseCIDR(proxy.String()) // it has been parsed once
		options = append(options, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(options...)
}
