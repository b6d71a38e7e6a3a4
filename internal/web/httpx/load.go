package httpx

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// mostUnderWay is about a second's work for two slow cores.
const mostUnderWay = 1024

var errBusy = Refusal{status: http.StatusServiceUnavailable, key: "problem.busy", wait: 2}

// Load counts the requests under way.
type Load struct {
	// UnderWay holds one value for each.
	UnderWay chan struct{}
	workers  workerPool
}

// NewLoad returns one with nothing under way.
func NewLoad() *Load { return &Load{make(chan struct{}, mostUnderWay), make(workerPool)} }

// Shed refuses a request at once when too many are under way, so that no queue grows.
func (load *Load) Shed(next echo.HandlerFunc) echo.HandlerFunc {
	next = RecoverPanics(next) // on the worker's goroutine
	return func(c echo.Context) error {
		select {
		case load.UnderWay <- struct{}{}:
			defer func() { <-load.UnderWay }()
			return load.workers.run(func() error { return next(c) })
		default:
			if c.Request().Method == http.MethodGet && !IsPartial(c) {
				c.Response().Header().Set("Refresh", "3")
			}
			return errBusy
		}
	}
}
