package httpx

import (
	"net/netip"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"mancala/internal/classroom"
)

// RateLimiter bounds how fast one address can make something that is stored for good.
type RateLimiter struct{ store middleware.RateLimiterStore }

// NewRateLimiter allows a burst, and then one in each interval. An address is remembered until its allowance has refilled.
func NewRateLimiter(burst int, interval time.Duration) RateLimiter {
	config := middleware.RateLimiterMemoryStoreConfig{Rate: rate.Every(interval), Burst: burst, ExpiresIn: time.Duration(burst) * interval}
	return RateLimiter{middleware.NewRateLimiterMemoryStoreWithConfig(config)}
}

// NewGuestLimiter has room for a school of 3,000, which shares one address and may all begin in the same minute.
func NewGuestLimiter() RateLimiter { return NewRateLimiter(5_000, time.Second/10) }

// NewGameLimiter is the same for games.
func NewGameLimiter() RateLimiter { return NewRateLimiter(10_000, time.Second/100) }

// Take uses up one of an address's allowance, or says to wait.
func (r RateLimiter) Take(address string) error {
	// One IPv6 network has addresses to spare.
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String()
	}
	allowed, err := r.store.Allow(address)
	if err == nil && !allowed {
		return classroom.Wait(time.Second)
	}
	return err
}

// Guard limits a route.
func (r RateLimiter) Guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := r.Take(c.RealIP()); err != nil {
			return err
		}
		return next(c)
	}
}
