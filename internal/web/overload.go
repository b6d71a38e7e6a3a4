package web

import (
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"mancala/internal/classroom"
)

// mostUnderWay is about a second's work for two slow cores.
const mostUnderWay = 1024

var errBusy = refusal{status: http.StatusServiceUnavailable, key: "problem.busy", wait: 2}

// shedLoad refuses a request at once when too many are under way, so that no queue grows.
func (s *server) shedLoad(next echo.HandlerFunc) echo.HandlerFunc {
	next = recoverPanics(next) // on the crew's goroutine
	return func(c echo.Context) error {
		select {
		case s.underWay <- struct{}{}:
			defer func() { <-s.underWay }()
			return s.crew.run(func() error { return next(c) })
		default:
			if c.Request().Method == http.MethodGet && !partial(c) {
				c.Response().Header().Set("Refresh", "3")
			}
			return errBusy
		}
	}
}

// With more than crowded requests under way, an open report updates only every reportsLag.
const crowded, reportsLag = 16, 15 * time.Second

// reportCanWait lets children's taps go first, since a report costs as much as dozens of them.
func (s *server) reportCanWait(class int64) bool {
	latest, _ := s.reported.Find(class)
	if len(s.underWay) > crowded && s.DB.Now().Sub(latest) < reportsLag {
		return true
	}
	s.reported.Keep(class, s.DB.Now())
	return false
}

// ration bounds how fast one address can make something that is stored for good.
type ration struct {
	atOnce  int
	aSecond rate.Limit

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// A school of 3,000 shares one address, and may all begin in the same minute.
func guestRation() *ration { return &ration{atOnce: 5_000, aSecond: 10} }
func gameRation() *ration  { return &ration{atOnce: 10_000, aSecond: 100} }

func (r *ration) take(address string, now time.Time) error {
	// One IPv6 network has addresses to spare.
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.swept) > time.Minute {
		maps.DeleteFunc(r.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(r.atOnce) })
		r.swept = now
	}
	if r.buckets == nil {
		r.buckets = map[string]*rate.Limiter{}
	}
	if r.buckets[address] == nil {
		r.buckets[address] = rate.NewLimiter(r.aSecond, r.atOnce)
	}
	if !r.buckets[address].AllowN(now, 1) {
		return classroom.Wait(time.Second)
	}
	return nil
}

// rationGames guards a route that can start a game.
func (s *server) rationGames(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.newGames.take(c.RealIP(), s.DB.Now()); err != nil {
			return err
		}
		return next(c)
	}
}
