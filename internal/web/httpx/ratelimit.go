package httpx

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"mancala/internal/classroom"
)

// RateLimiter bounds how fast one address can make something that is stored for good.
type RateLimiter struct {
	Burst     int
	PerSecond rate.Limit

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// NewGuestLimiter has room for a school of 3,000, which shares one address and may all begin in the same minute.
func NewGuestLimiter() *RateLimiter { return &RateLimiter{Burst: 5_000, PerSecond: 10} }

// NewGameLimiter is the same for games.
func NewGameLimiter() *RateLimiter { return &RateLimiter{Burst: 10_000, PerSecond: 100} }

// Take uses up one of an address's allowance, or says to wait.
func (r *RateLimiter) Take(address string, now time.Time) error {
	// One IPv6 network has addresses to spare.
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.swept) > time.Minute {
		maps.DeleteFunc(r.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(r.Burst) })
		r.swept = now
	}
	if r.buckets == nil {
		r.buckets = map[string]*rate.Limiter{}
	}
	if r.buckets[address] == nil {
		r.buckets[address] = rate.NewLimiter(r.PerSecond, r.Burst)
	}
	if !r.buckets[address].AllowN(now, 1) {
		return classroom.Wait(time.Second)
	}
	return nil
}

// Guard limits a route.
func (r *RateLimiter) Guard(now func() time.Time) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := r.Take(c.RealIP(), now()); err != nil {
				return err
			}
			return next(c)
		}
	}
}
