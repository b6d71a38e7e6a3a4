package web

import (
	"time"

	"github.com/labstack/echo/v4"

	"mancala/internal/metrics"
)

// measure counts every request, and lets the metrics read the server's state. It must follow the routes.
func (s *server) measure(e *echo.Echo) {
	s.Metrics.Watch(func() metrics.State {
		return metrics.State{RequestsUnderWay: len(s.load.UnderWay), Streams: s.hub.Streams(), Writes: s.DB.WriteCounts(), Health: s.Chores.Health()}
	})
	patterns := map[string]bool{}
	for _, route := range e.Routes() {
		patterns[route.Path] = true
	}
	// Pre runs around all other middleware, so their refusals are counted too.
	e.Pre(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := time.Now()
			if err := next(c); err != nil {
				c.Error(err) // which settles the status
			}
			route := c.Path()
			if !patterns[route] {
				route = metrics.Other
			}
			s.Metrics.CountRequest(route, c.Request().Method, c.Response().Status, time.Since(began))
			return nil
		}
	})
}
