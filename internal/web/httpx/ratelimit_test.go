package httpx

import (
	"testing"
	"testing/synctest"
	"time"

	"mancala/internal/enginetest"
)

func TestAWholeSchoolFitsItsAllowanceAndAScriptDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, limiter := range map[string]RateLimiter{"guests": NewGuestLimiter(), "games": NewGameLimiter()} {
			taken := 0
			for limiter.Take("2001:db8::1") == nil {
				taken++
			}
			if taken < 3000 {
				t.Errorf("%s: only %d were taken", name, taken)
			}
			if limiter.Take("2001:db8::2") == nil {
				t.Errorf("%s: another address of the same network got through", name)
			}
			enginetest.Must(t, limiter.Take("192.0.2.1"))
			time.Sleep(time.Second)
			enginetest.Must(t, limiter.Take("2001:db8::1"))
		}
	})
}
